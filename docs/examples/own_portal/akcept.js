// A client of Akcept's HTTP API, small enough to copy into a portal of your own.

export class Problem extends Error {
  constructor({ status, code, detail }) {
    super(detail);
    Object.assign(this, { status, code });
  }
}

export class Akcept {
  // In memory only: whoever holds a session's token can sign.
  #token;

  constructor(address) {
    this.base = `${address}/api/v1`;
  }

  async signIn(username, password) {
    this.#token = (await this.call("POST", "/sessions", { username, password })).token;
  }

  async call(method, path, body) {
    return (await this.request(method, path, body)).json();
  }

  async request(method, path, body, headers = {}) {
    const response = await fetch(this.base + path, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        "Accept-Language": "ru",
        ...(body && { "Content-Type": "application/json" }),
        ...(this.#token && { Authorization: `Bearer ${this.#token}` }),
        ...headers,
      },
    });
    if (response.ok) return response;
    const fallback = { status: response.status, detail: response.statusText };
    throw new Problem(await response.json().catch(() => fallback));
  }

  // Events for as long as the session lasts. EventSource cannot send a token, so this reads the stream itself.
  async *follow(path) {
    const headers = { Accept: "text/event-stream" };
    for (;;) {
      try {
        for await (const event of eventsOf(await this.request("GET", path, undefined, headers))) {
          if (event.id) headers["Last-Event-ID"] = event.id;
          yield { name: event.event, data: JSON.parse(event.data) };
        }
      } catch (error) {
        if (error.status < 500) throw error;
      }
      // After reconnecting, the text so far comes again as one token.
      yield { name: "reset", data: {} };
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; !(piece = await reader.read()).done; ) {
    const frames = (rest + piece.value).split("\n\n");
    rest = frames.pop();
    for (const frame of frames) {
      const event = Object.fromEntries(frame.split("\n").map((line) => line.split(/: (.*)/s, 2)));
      if (event.event) yield event;
    }
  }
}
