// The keyboard. Keys go by their place, so they work in the Russian layout too. No key signs by itself.
const KEYS = { Slash: "/" };

function step(by) {
  const rows = [...document.querySelectorAll("[data-row]")];
  const at = rows.findIndex((row) => row.closest("tr").contains(document.activeElement));
  rows[Math.max(0, Math.min(rows.length - 1, at + by))]?.focus();
}

function press(control) {
  if (control.form && control.type === "submit") {
    (control.form.querySelector("input:not([type=hidden])") ?? control).focus();
  } else if (control.matches("input")) control.focus();
  else control.click();
}

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox]), textarea, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector(":popover-open")) return;
  const key = KEYS[event.code] ?? event.code.replace("Key", "").toLowerCase();
  const control = document.querySelector(`.page [data-key="${CSS.escape(key)}"]`);
  if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
  else if (key === "x") event.target.closest("tr")?.querySelector("[type=checkbox]")?.click();
  else if (control) press(control);
  else return;
  event.preventDefault();
});
