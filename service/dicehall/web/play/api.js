// Calling one dicehall service. Each service gets a token of its own, so a link cannot steal one.

import { recall, remember } from "./memory.js";

const PATIENCE_MS = 30_000;

export class Problem extends Error {
  constructor({ status, code, detail }) {
    super(detail);
    Object.assign(this, { status, code });
  }
}

export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Api {
  constructor(url) {
    this.url = url.replace(/\/+$/, "");
    this.player = JSON.parse(recall(`player ${this.url}`) ?? "null");
  }

  get(path) {
    return this.#request("GET", path);
  }

  async command(method, path, body = {}) {
    if (!this.player) this.#become(await this.#request("POST", "/v1/players"));
    try {
      return await this.#request(method, path, body, { "Idempotency-Key": randomText() });
    } catch (error) {
      if (error.code !== "missing_token") throw error;
      return this.command(method, path, body);
    }
  }

  // Calls back with each message, for as long as `signal` allows.
  follow(path, ticket, signal, { onMessage, onConnected }) {
    let source, timer;
    let after = "";
    const close = () => {
      clearTimeout(timer);
      source?.close();
    };
    const open = () => {
      close();
      source = new EventSource(`${this.url}${path}?${new URLSearchParams({ ticket, after })}`);
      source.onopen = () => onConnected(true);
      source.onmessage = (event) => {
        after = event.lastEventId || after;
        onMessage(JSON.parse(event.data));
      };
      // After an HTTP error the browser never tries again by itself, so this does it in every case.
      source.onerror = () => {
        close();
        onConnected(false);
        timer = setTimeout(open, 1000 + 1000 * Math.random());
      };
    };
    signal.addEventListener("abort", close);
    // A phone that has slept may hold a dead connection without knowing.
    document.addEventListener("visibilitychange", () => document.hidden || open(), { signal });
    window.addEventListener("online", open, { signal });
    if (!signal.aborted) open();
  }

  #become(player) {
    this.player = player;
    remember(`player ${this.url}`, JSON.stringify(player));
  }

  async #request(method, path, body, headers = {}) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let pause = 250; ; pause = Math.min(2 * pause, 2000)) {
      try {
        return await this.#send(method, path, body, headers);
      } catch (error) {
        if (error.code === "invalid_token") this.#become(null);
        else if (error.status < 502) throw error;
        else if (Date.now() <= deadline) await new Promise((wake) => setTimeout(wake, pause));
        else throw new Error("The game cannot be reached. Try again.", { cause: error });
      }
    }
  }

  async #send(method, path, body, headers) {
    const response = await fetch(this.url + path, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...headers,
        ...(body && { "Content-Type": "application/json" }),
        ...(this.player && { Authorization: `Bearer ${this.player.token}` }),
      },
      signal: AbortSignal.timeout(10_000),
    });
    if (response.ok) return response.json();
    const unexplained = {
      status: response.status,
      detail: `${this.url} is not answering as dicehall.`,
    };
    throw new Problem({ ...unexplained, ...(await response.json().catch(() => ({}))) });
  }
}
