// An element with `data-live` is fetched from that address when operations change. If its `data-version`
// differs it is replaced, and keeps what was typed in it.
import { call, fieldsOf, parse, tell } from "./server.js";

const PAUSE_MILLISECONDS = 700;
// A large batch is costly to draw, so it is asked for less often.
const MILLISECONDS_PER_ITEM = 10;
const SECOND_LOOK_MILLISECONDS = 2000;
const sending = new Set();
let refreshing = false;
let again = false;

const placeOf = (field) => [field.closest("[id]").id, field.name, field.type === "checkbox" && field.value].join();
const fieldsIn = (region) => [...region.querySelectorAll("input:not([type=hidden]), textarea, select")];

function carryOver(old, fresh) {
  const before = new Map(fieldsIn(old).map((field) => [placeOf(field), field]));
  const focused = old.contains(document.activeElement) && document.activeElement;
  const dialog = old.querySelector(":popover-open");
  const wasOpen = old.querySelector("details")?.open;
  old.replaceWith(fresh);
  if (wasOpen) fresh.querySelector("details")?.setAttribute("open", "");
  if (dialog) document.getElementById(dialog.id)?.showPopover();
  for (const field of fieldsIn(fresh)) {
    const earlier = before.get(placeOf(field));
    if (!earlier) continue;
    field.value = earlier.value;
    field.checked = earlier.checked;
    if (earlier === focused) field.focus({ preventScroll: true });
  }
  if (focused?.id) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

// A click that was meant for the old content must not sign the new.
function warnOfChange(old, fresh) {
  old.replaceWith(fresh);
  fresh.querySelector(".if-changed")?.removeAttribute("hidden");
  fresh.inert = true;
  setTimeout(() => (fresh.inert = false), SECOND_LOOK_MILLISECONDS);
}

async function drawnBy(reply, region) {
  return reply && parse(await reply.text()).getElementById(region.id);
}

async function refresh(region) {
  const reply = await call(region.dataset.live, { headers: { "X-Fragment": region.id }, background: true });
  const fresh = await drawnBy(reply, region);
  if (!fresh || !region.isConnected || sending.has(region.id)) return;
  if (fresh.dataset.version === region.dataset.version) return;
  (fresh.dataset.digest === region.dataset.digest ? carryOver : warnOfChange)(region, fresh);
}

export async function refreshAll() {
  again = true;
  if (refreshing) return;
  refreshing = true;
  try {
    while (again) {
      again = false;
      for (const region of document.querySelectorAll("[data-live]")) await refresh(region);
      const items = Number(document.querySelector("[data-live][data-items]:not([data-items='0'])")?.dataset.items ?? 0);
      await new Promise((later) => setTimeout(later, PAUSE_MILLISECONDS + items * MILLISECONDS_PER_ITEM));
    }
  } finally {
    refreshing = false;
  }
}

document.addEventListener("operations", refreshAll);

// The forms of a card in the chat redraw only that card.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  const region = form.closest("[data-inline]");
  if (!region || "wholePage" in form.dataset) return;
  event.preventDefault();
  if (sending.has(region.id)) return;
  sending.add(region.id);
  const body = fieldsOf(form, event.submitter);
  const reply = await call(form.action, { body, headers: { "X-Fragment": region.id } });
  const fresh = await drawnBy(reply, region).finally(() => sending.delete(region.id));
  if (!fresh) return reply && tell(document.getElementById("toast").dataset.offline);
  region.replaceWith(fresh);
  if (reply.ok) refreshAll();
});
