// An open thread: sends messages, shows the answer as it is written, and takes ratings.
import { sendingFiles } from "./attach.js";
import { composer } from "./composer.js";
import { call, parse, submit, tell } from "./server.js";

const RETRY_MILLISECONDS = 3000;
const byId = (id) => document.getElementById(id);
const [transcript, draft, lines, tail, activity] = ["transcript", "draft", "draft-lines", "draft-tail", "activity"].map(byId);
let source = null;
let again = false;
let sending = false;

function showDraft({ html, tail: text }) {
  lines.replaceChildren(parse(html));
  tail.textContent = text;
  activity.hidden = Boolean(html || text);
  activity.textContent = activity.dataset.thinking;
}

function setBusy(busy) {
  draft.hidden = byId("stop").hidden = !busy;
  byId("draft-plan").replaceChildren();
  showDraft({ html: "", tail: "" });
}

const HANDLERS = {
  busy: () => setBusy(true),
  draft: showDraft,
  plan: ({ html }) => byId("draft-plan").replaceChildren(parse(html)),
  rewound: () => location.reload(),
  token({ text }) {
    tail.append(text);
    activity.hidden = true;
  },
  activity({ text }) {
    activity.textContent = text;
    activity.hidden = false;
  },
  entry({ html, role }) {
    if (role === "assistant") {
      showDraft({ html: "", tail: "" });
      byId("draft-plan").replaceChildren();
    }
    // A typed message answers the oldest open question.
    if (role === "user") transcript.querySelector(".options")?.remove();
    const entry = parse(html);
    // The card of an operation that has come back moves down to where the reader is.
    for (const card of entry.querySelectorAll(".card")) byId(card.id)?.remove();
    transcript.append(entry);
  },
  idle() {
    setBusy(false);
    hangUp();
    if (again) listen();
  },
};

function hangUp() {
  source?.close();
  source = null;
}

// Only a tab that is in view holds a connection, and only while there is news.
function listen() {
  again = Boolean(source);
  if (source || document.hidden || !byId("signed-out").hidden) return;
  source = new EventSource(`${transcript.dataset.stream}?after=${transcript.dataset.after}`);
  for (const [name, handle] of Object.entries(HANDLERS)) {
    source.addEventListener(name, ({ data, lastEventId }) => {
      if (lastEventId) transcript.dataset.after = lastEventId;
      handle(JSON.parse(data));
    });
  }
  source.onerror = () => {
    if (source.readyState !== EventSource.CLOSED) return;
    hangUp();
    if (!draft.hidden) setTimeout(listen, RETRY_MILLISECONDS);
  };
}

async function send() {
  const { text, key } = composer.elements;
  const sent = text.value;
  const dropFiles = sendingFiles();
  composer.ariaBusy = sending = true;
  const accepted = await submit(composer);
  composer.ariaBusy = sending = false;
  if (!accepted) return;
  dropFiles();
  renew(key);
  text.value = text.value.startsWith(sent) ? text.value.slice(sent.length) : text.value;
  byId("scroller").scrollTop = 0;
  listen();
}

// The same text sent again after a lost reply has the same key, and so is stored once.
function renew(key) {
  key.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
}

async function rate(form, button) {
  if (!(await submit(form, button))) return;
  const remark = form.closest("details");
  const saving = form.contains(button);
  for (const thumb of remark.parentElement.querySelectorAll("[aria-pressed]")) {
    thumb.ariaPressed = thumb.value === button.value;
  }
  form.querySelector("button").value = button.value;
  remark.hidden = false;
  remark.open = !saving && button.value === "no";
  if (remark.open) form.elements.comment.focus();
  if (saving) tell(form.dataset.saved);
}

async function showEarlier(event) {
  event.preventDefault();
  const link = event.currentTarget;
  link.inert = true;
  const reply = await call(link.href, { headers: { "X-Fragment": "transcript" } });
  link.inert = false;
  if (!reply?.ok) return;
  const earlier = parse(await reply.text());
  for (const card of earlier.querySelectorAll(".card")) if (byId(card.id)) card.remove();
  transcript.prepend(...earlier.getElementById("transcript").children);
  if (earlier.getElementById("earlier")) link.href = earlier.getElementById("earlier").getAttribute("href");
  else link.remove();
}

byId("earlier")?.addEventListener("click", showEarlier);

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form === composer) sending || send();
  else if (form === byId("stopping")) submit(form);
  else if ("rating" in form.dataset) rate(form, event.submitter);
  else return;
  event.preventDefault();
});

if (composer) {
  composer.elements.text.addEventListener("input", () => renew(composer.elements.key));
  document.addEventListener("operations", listen);
  document.addEventListener("visibilitychange", () => document.hidden && hangUp());
  window.addEventListener("online", listen);
  listen();
}
