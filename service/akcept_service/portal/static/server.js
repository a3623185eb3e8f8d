// Calls to the server, and telling the person when one fails.
const toast = document.getElementById("toast");
let fading;

export function tell(text) {
  toast.textContent = text;
  toast.hidden = false;
  clearTimeout(fading);
  fading = setTimeout(() => (toast.hidden = true), 2000 + 60 * text.length);
}

// Gives null if there is nothing to use. What the page asks by itself does not keep the session alive.
export async function call(path, { body, headers, background = false }) {
  headers = { "Accept-Language": document.documentElement.lang, ...headers };
  if (background) headers["X-Background"] = "1";
  try {
    const reply = await fetch(path, { method: body ? "POST" : "GET", body, headers });
    document.getElementById("signed-out").hidden = reply.status !== 401;
    return reply.status === 401 ? null : reply;
  } catch {
    if (!background) tell(toast.dataset.offline);
    return null;
  }
}

export function fieldsOf(form, submitter) {
  const fields = new FormData(form, submitter);
  if ([...fields.values()].some((value) => value.name)) return fields;
  return new URLSearchParams([...fields].filter(([, value]) => typeof value === "string"));
}

// Sends a form without leaving the page, and says whether it was accepted.
export async function submit(form, submitter) {
  const body = fieldsOf(form, submitter);
  const reply = await call(form.action, { body, headers: { Accept: "application/json" } });
  if (reply && !reply.ok) {
    const problem = await reply.json().catch(() => null);
    tell(problem ? `${problem.detail} ${toast.dataset.support}: ${problem.support_id}` : toast.dataset.offline);
  }
  return Boolean(reply?.ok);
}

// Only for markup that the server has drawn and escaped.
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
