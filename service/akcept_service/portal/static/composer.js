// Enter sends and Shift+Enter breaks the line. On a touch screen Enter always breaks it.
import "./attach.js";

export const composer = document.getElementById("composer");

composer?.elements.text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || matchMedia("(hover: none)").matches) return;
  event.preventDefault();
  if (event.target.value.trim()) composer.requestSubmit();
});
