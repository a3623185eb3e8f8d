import "./keys.js";
import "./live.js";
import "./news.js";
import { tell } from "./server.js";

// A site without TLS has no clipboard, and there the text is only selected.
document.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.closest("[data-copy]")?.dataset.copy);
  if (!source) return;
  if (!navigator.clipboard) return getSelection().selectAllChildren(source);
  await navigator.clipboard.writeText(source.innerText);
  tell(document.getElementById("toast").dataset.copied);
});

// A double click must not send a form twice.
const sentAt = new WeakMap();
window.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - (sentAt.get(event.target) ?? -Infinity) < 2000) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});
