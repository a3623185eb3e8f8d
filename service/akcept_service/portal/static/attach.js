// Files for the next message: chosen, dropped on the page or pasted. Each can be taken off again.
const input = document.querySelector(".attach input");
const list = document.getElementById("chosen");
let files = [];

function hold(held) {
  files = held;
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  input.files = transfer.files;
  list.replaceChildren(...files.map(chipFor));
}

function chipFor(file) {
  const chip = document.getElementById("chosen-file").content.firstElementChild.cloneNode(true);
  chip.querySelector("bdi").textContent = file.name;
  chip.ariaLabel = `${chip.title}: ${file.name}`;
  chip.addEventListener("click", () => add([], [file]));
  return chip;
}

function add(added, removed = []) {
  const names = [...added].map((file) => file.name);
  hold([...files.filter((file) => !removed.includes(file) && !names.includes(file.name)), ...added]);
  // It is now another message.
  input.form.elements.text.dispatchEvent(new Event("input"));
  input.form.elements.text.focus();
}

// Gives a function to call once the files held now have been sent.
export function sendingFiles() {
  const sent = files;
  return () => hold(files.filter((file) => !sent.includes(file)));
}

if (input) {
  hold([...input.files]);
  input.addEventListener("change", () => add([...input.files]));
  input.addEventListener("cancel", () => hold(files));
  document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  for (const [name, source] of [["drop", "dataTransfer"], ["paste", "clipboardData"]]) {
    document.addEventListener(name, (event) => {
      // Cells copied from Excel come with a picture of themselves, and are meant as text.
      if (!event[source].files.length || (name === "paste" && event[source].getData("text/plain"))) return;
      event.preventDefault();
      add([...event[source].files]);
    });
  }
}
