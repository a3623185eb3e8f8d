// A chat and the queue of operations, on a page of another origin.

import { Akcept } from "./akcept.js";

const $ = (selector) => document.querySelector(selector);
const akcept = new Akcept($("meta[name=akcept]").content);
let thread;

// Always as text: messages and arguments come from people and from the model.
function add(parent, tag, text = "", properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, ...properties }));
}

function report(error) {
  $("#problem").textContent = error.message;
}

function onSubmit(form, act) {
  form.onsubmit = (event) => {
    event.preventDefault();
    $("#problem").textContent = "";
    act(new FormData(form, event.submitter)).catch(report);
  };
}

onSubmit($("#sign-in"), async (fields) => {
  await akcept.signIn(fields.get("username"), fields.get("password"));
  $("#sign-in").remove();
  $("main").hidden = false;
  await followQueue();
});

onSubmit($("#ask"), async (fields) => {
  if (!thread) {
    thread = (await akcept.call("POST", "/threads", {})).id;
    followThread().catch(report);
  }
  const sent = await akcept.request("POST", `/threads/${thread}/messages`, { text: fields.get("text") });
  $("#ask").reset();
  // The thread's own stream brings this answer, and later the outcomes of operations too.
  await sent.text();
});

async function followThread() {
  for await (const { name, data } of akcept.follow(`/threads/${thread}/events`)) {
    if (name === "token") $("#draft").textContent += data.text;
    if (name === "reset" || name === "done") $("#draft").textContent = "";
    if (name === "message") add($("#messages"), "p", data.text, { className: data.role });
    if (name === "error") report(new Error(data.text));
  }
}

async function followQueue() {
  const drawn = new Map();
  const quietly = (path) => akcept.request("GET", path, undefined, { "X-Background": "1" }).then((r) => r.json());
  for await (const { name } of akcept.follow("/operations/events")) {
    if (name !== "queue") continue;
    const { items } = await quietly("/operations?view=awaiting");
    // A card is never changed under its reader. An edited operation has a new digest, and gets a new card.
    for (const [digest, card] of drawn) {
      if (!items.some((item) => item.digest === digest)) {
        card.remove();
        drawn.delete(digest);
      }
    }
    for (const item of items.filter((each) => !drawn.has(each.digest))) {
      const card = await quietly(`/operations/${item.id}`);
      drawn.set(card.digest, drawCard(card));
    }
  }
}

function drawFacts(parent, { title, number, fields, lines, flags }) {
  add(parent, "h3", `№ ${number}. ${title}`);
  const facts = add(parent, "dl");
  for (const { label, shown, value } of [...fields, ...lines]) {
    add(facts, "dt", label);
    add(facts, "dd", shown ?? value);
  }
  for (const flag of flags) add(parent, "p", `⚠ ${flag.text}`);
}

function drawCard(card) {
  const article = add($("#queue"), "article");
  // The signature covers every item of a batch.
  for (const each of [card, ...card.items]) drawFacts(article, each);
  if (card.amount_in_figures) add(article, "p", `${card.amount_in_figures} (${card.amount_in_words})`);
  add(article, "p", `Инициатор: ${card.requester.name}. ${card.why} ${card.obstacle ?? ""}`);

  const form = add(article, "form");
  for (const { flag, text } of card.consents.filter((each) => each.needed && !each.given)) {
    add(add(form, "label", text), "input", "", { type: "checkbox", name: "consent", value: flag });
  }
  add(add(form, "label", "Комментарий "), "input", "", { name: "comment" });
  if (card.needs_code) add(add(form, "label", "Код "), "input", "", { name: "code", inputMode: "numeric" });
  // Enter in a field presses the first button, and must never sign.
  add(form, "button", "", { disabled: true, hidden: true });
  for (const [verdict, label] of [["approve", "Подписать"], ["reject", "Отклонить"]]) {
    if (card.actions.includes(verdict)) add(form, "button", label, { name: "verdict", value: verdict });
  }
  onSubmit(form, (fields) =>
    akcept.call("POST", `/operations/${card.id}/decisions`, {
      verdict: fields.get("verdict"),
      // Of the card that this person saw, and never of a fresh copy.
      digest: card.digest,
      comment: fields.get("comment"),
      code: fields.get("code") || null,
      consents: fields.getAll("consent"),
    }),
  );
  return article;
}
