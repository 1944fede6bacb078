// One player's dealings with one service: their token, idempotency keys, retries and lists.

import { randomUuid } from "./crypto.js";
import { ConnectionFailed, Unauthorized } from "./errors.js";
import { fetchJson, fetchMessages, fetchPieces } from "./http.js";
import { Backoff, sleep } from "./retries.js";

/** @import { ExportLine, Following, Settings, Storage } from "../api.js" */
/** @typedef {{ body?: object, query?: object, key?: string | number, token?: string | null }} Sending */
/** @typedef {{ id?: string, token: string }} Player */

const LARGEST_PAGE = 1000;

export class Session {
  /** A token that was given, until its player is known. @type {Player | null} */
  #given;
  /** @type {Promise<string> | undefined} */
  #identifying;
  /** @type {Promise<unknown> | undefined} */
  #replacing;

  /** @param {string} url @param {Settings} settings */
  constructor(url, settings) {
    if (!/^https?:\/\/[^/]/i.test(url))
      throw new TypeError("The service's URL must begin with http:// or https://.");
    this.url = url.replace(/\/+$/, "");
    this.settings = settings;
    this.retryFor = settings.retryFor ?? 30;
    const kept = new Map();
    /** @type {Storage} */
    this.storage = settings.storage ?? {
      getItem: (key) => kept.get(key),
      setItem: (key, value) => kept.set(key, value),
    };
    this.#given = settings.token ? { token: settings.token } : null;
  }

  /** Each service has a player of its own, so that a link to another cannot steal a token. @returns {Player | null} */
  get player() {
    return this.#given ?? this.recall(`player ${this.url}`);
  }

  /** A player who makes way for another is set aside, since a token is their only way in. */
  set player(player) {
    const before = this.recall(`player ${this.url}`);
    if (player && before && before.id !== player.id)
      this.remember(`former players ${this.url}`, [...this.formerPlayers, before]);
    this.#given = null;
    this.remember(`player ${this.url}`, player);
  }

  /** @returns {Required<Player>[]} */
  get formerPlayers() {
    return this.recall(`former players ${this.url}`) ?? [];
  }

  /** @param {string} key */
  recall(key) {
    return JSON.parse(this.storage.getItem(`dicehall ${key}`) ?? "null");
  }

  /** @param {string} key @param {unknown} value */
  remember(key, value) {
    this.storage.setItem(`dicehall ${key}`, JSON.stringify(value));
  }

  async identify() {
    if (this.player?.id) return this.player.id;
    this.#identifying ??= this.#findOrMakePlayer().finally(() => (this.#identifying = undefined));
    return this.#identifying;
  }

  async #findOrMakePlayer() {
    const token = this.player?.token;
    const found = token
      ? { id: (await this.send("GET", "/me")).id, token }
      : await this.newPlayer();
    // Another tab may have made one meanwhile, and be using it.
    return this.player?.id ?? (this.player = found).id;
  }

  /** @param {object} [body] @returns {Promise<Required<Player>>} */
  async newPlayer(body) {
    const { id, token } = await this.send("POST", "/players", { body, token: null });
    return { id, token };
  }

  async replaceToken() {
    await (this.#replacing = this.ask("POST", "/me/token").then((made) => (this.player = made)));
  }

  /** For a route that needs a player. @param {string} method @param {string} path @param {Sending} [sending] */
  async ask(method, path, sending) {
    await this.identify();
    return this.send(method, path, sending);
  }

  /** Every try has the same key. @param {string} method @param {string} path @param {Sending} [sending] @returns {Promise<any>} */
  async send(method, path, { body, query, key, token = this.player?.token } = {}) {
    const headers = this.#headers(token);
    if (body) headers["Content-Type"] = "application/json";
    if (method !== "GET") headers["Idempotency-Key"] = encodeURIComponent(key ?? randomUuid());
    const request = { method, headers, body: body && JSON.stringify(body) };
    for (const backoff = new Backoff(this.retryFor); ; ) {
      try {
        return await fetchJson(this.settings, this.#address(path, query), request);
      } catch (error) {
        if (error instanceof SyntaxError)
          throw new ConnectionFailed(`${this.url} is not a dicehall service.`);
        const pause = backoff.pauseAfter(error);
        this.settings.onRetry?.(/** @type {Error} */ (error));
        await sleep(pause);
      }
    }
  }

  /** Every item of a list, or the first `limit`. @param {string} path @param {Record<string, any>} [query] @returns {Promise<any[]>} */
  async allPages(path, { limit: most, ...query } = {}) {
    const [items, limit] = [/** @type {any[]} */ ([]), most && Math.min(most, LARGEST_PAGE)];
    for await (const item of most <= 0 ? [] : this.items(path, { ...query, limit }))
      if (items.push(item) >= most) break;
    return items;
  }

  /** @param {string} path @param {object} [query] @returns {AsyncGenerator<any, void>} */
  async *items(path, query) {
    for (let after; after !== null; ) {
      /** @type {{ items: any[], next: string | null }} */
      const page = await this.send("GET", path, { query: { ...query, after } });
      yield* page.items;
      after = page.next;
    }
  }

  /** @template [Line=ExportLine] @param {string} path @returns {AsyncGenerator<Line, void>} */
  async *export(path) {
    for await (const line of this.#lines(path)) {
      yield line;
      if (line.type === "end") return;
    }
    throw new ConnectionFailed("The export was cut short. Ask for it again.");
  }

  /** Each JSON line of an answer. Once one has been given, a failure only ends them. @param {string} path */
  async *#lines(path) {
    const request = { headers: this.#headers(this.player?.token) };
    for (let backoff = new Backoff(this.retryFor), hasBegun = false; !hasBegun; ) {
      try {
        for await (const line of fetchPieces(this.settings, this.#address(path), request, "\n")) {
          hasBegun = true;
          yield JSON.parse(line);
        }
        return;
      } catch (error) {
        if (!hasBegun) await sleep(backoff.pauseAfter(error));
      }
    }
  }

  /** @param {string} path @param {Following & { after?: number | string }} following */
  async *follow(path, { signal, onConnected, after }) {
    let backoff = new Backoff(this.retryFor);
    while (!signal?.aborted) {
      const [url, token] = [this.#address(path, { after }), this.player?.token];
      const request = { headers: this.#headers(token), signal };
      try {
        for await (const { id, data } of fetchMessages(this.settings, url, request)) {
          backoff = new Backoff(this.retryFor);
          after = id ?? after;
          onConnected?.(true);
          yield JSON.parse(data);
        }
        throw new Error("The stream ended.");
      } catch (error) {
        if (signal?.aborted) return;
        if (error instanceof Unauthorized && (await this.#hasReplaced(token))) continue;
        onConnected?.(false);
        await sleep(backoff.pauseAfter(error), signal);
      }
    }
  }

  /** A stream ends with its token, which may be before the next one has arrived. @param {string} [token] */
  async #hasReplaced(token) {
    await this.#replacing?.catch(() => {});
    return Boolean(this.player) && this.player?.token !== token;
  }

  /** @param {string | null} [token] */
  #headers(token) {
    /** @type {Record<string, string>} */
    const headers = {};
    if (token) headers.Authorization = `Bearer ${token}`;
    if (this.settings.apiKey) headers["X-API-Key"] = this.settings.apiKey;
    return headers;
  }

  /** @param {string} path @param {object} [query] */
  #address(path, query = {}) {
    const given = Object.entries(query).filter(([, value]) => value != null);
    for (const pair of given) if (pair[1] instanceof Date) pair[1] = pair[1].toISOString();
    return `${this.url}/v1${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
  }
}
