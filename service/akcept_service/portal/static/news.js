// Hears that operations have changed. A browser keeps six connections to a host, so one tab listens for all.
import { call } from "./server.js";

const POLL_MILLISECONDS = 5000;
const tabs = new BroadcastChannel("operations");
tabs.onmessage = ({ data }) => hear(data);

function hear({ awaiting }) {
  const count = awaiting >= 1000 ? "999+" : awaiting || "";
  for (const badge of document.querySelectorAll("[data-awaiting]")) badge.textContent = count;
  document.title = (count && `(${count}) `) + document.title.replace(/^\(\d+\+?\) /, "");
  announce();
}

function announce() {
  if (!document.hidden) document.dispatchEvent(new Event("operations"));
}

function listen() {
  return new Promise((ended) => {
    const source = new EventSource("/api/v1/operations/events");
    source.addEventListener("queue", ({ data }) => {
      tabs.postMessage(JSON.parse(data));
      hear(JSON.parse(data));
    });
    source.onerror = () => source.readyState === EventSource.CLOSED && ended();
  });
}

async function poll() {
  await new Promise((later) => setTimeout(later, POLL_MILLISECONDS));
  const reply = await call("/api/v1/operations/count", { background: true });
  if (reply?.ok) hear(await reply.json());
}

async function follow() {
  while (document.getElementById("signed-out").hidden) {
    // There are no locks on a site without TLS.
    await navigator.locks?.request("operations", listen);
    await poll();
  }
}

document.addEventListener("visibilitychange", announce);
follow();
