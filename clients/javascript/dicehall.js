// A client for dicehall, for browsers and Node.js. It is one file so that a page can import it as is.

/** @typedef {import("./schema.js").components["schemas"]} Schemas */
/** @typedef {Schemas["Room"]} RoomState */
/** @typedef {Record<string, string | boolean>} Options */
/** @typedef {{ getItem(key: string): string | null | undefined, setItem(key: string, value: string): void }} Storage */
/** @typedef {{ body?: object, query?: object, key?: string | number, mayRepeat?: boolean }} Sending */
/** @typedef {{ expectedVersion?: number, idempotencyKey?: string | number }} Terms */
/**
 * @typedef {object} Following
 * @property {AbortSignal} [signal] Ends the stream quietly.
 * @property {(isConnected: boolean) => void} [onConnected]
 */
/**
 * @typedef {object} Settings
 * @property {string} [token] Without one, a player is made when one is first needed.
 * @property {string} [apiKey]
 * @property {Storage} [storage] Keeps the player and the noted commitments, such as `localStorage`.
 * @property {number} [retryFor] Seconds for which a failure that may pass is retried. Default: 30.
 * @property {number} [streamTimeout] Seconds of silence that reopen a stream. Default: 35.
 * @property {(error: Error) => void} [onRetry]
 */

// Errors

export class DicehallError extends Error {
  name = this.constructor.name;
}
export class ConnectionFailed extends DicehallError {}
export class VerificationFailed extends DicehallError {}

/** The service refused. `code` is stable, and `message` says what to do. */
export class ApiError extends DicehallError {
  /** @param {number} status @param {string} code @param {string} detail */
  constructor(status, code, detail, retryAfter = 0) {
    super(detail);
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}
export class BadRequest extends ApiError {}
export class Unauthorized extends ApiError {}
export class Forbidden extends ApiError {}
export class NotFound extends ApiError {}
export class Conflict extends ApiError {}
export class RateLimited extends ApiError {}
export class Unavailable extends ApiError {}

/** @type {Record<number, typeof ApiError>} */
const ERRORS = {
  400: BadRequest,
  401: Unauthorized,
  403: Forbidden,
  404: NotFound,
  409: Conflict,
  429: RateLimited,
  502: Unavailable,
  503: Unavailable,
  504: Unavailable,
};

/** @param {Response} response */
async function errorFrom(response) {
  const { status, headers } = response;
  // A proxy's own error page is not a problem document.
  const problem = await response.json().catch(() => null);
  const { code = `http_${status}`, detail = `The service answered ${status}.` } = problem ?? {};
  return new (ERRORS[status] ?? ApiError)(
    status,
    code,
    detail,
    Number(headers.get("retry-after")) || 0,
  );
}

// Talking to a service

const ANSWER_SECONDS = 10;

/** Pauses between tries, for as long as the patience that began with the first failure. */
class Backoff {
  #ceiling = 0.05;
  #deadline = 0;
  #patience;

  /** @param {number} patience */
  constructor(patience) {
    this.#patience = patience;
  }

  /** Throws if trying again is pointless or out of time. @param {unknown} error */
  pauseAfter(error) {
    const isRefusal = error instanceof ApiError;
    if (isRefusal && ![408, 429, 502, 503, 504].includes(error.status)) throw error;
    const now = Date.now() / 1000;
    const pause = (isRefusal ? error.retryAfter : 0) + this.#ceiling * (0.5 + Math.random() / 2);
    this.#deadline ||= now + this.#patience;
    this.#ceiling = Math.min(2 * this.#ceiling, 4);
    if (now + pause <= this.#deadline) return pause;
    throw isRefusal ? error : new ConnectionFailed("Cannot reach the service.", { cause: error });
  }
}

/** @param {number} seconds @param {AbortSignal} [signal] */
function sleep(seconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve(undefined);
    };
    const timer = setTimeout(wake, 1000 * seconds);
    signal?.addEventListener("abort", wake);
  });
}

/** One player's dealings with one service. */
class Session {
  /** A token that was given, until its player is known. @type {{ token: string } | null} */
  #player;
  /** @type {Promise<string> | undefined} */
  #identifying;

  /** @param {string} url @param {Settings} settings */
  constructor(url, settings) {
    if (!/^https?:$/.test(new URL(url).protocol))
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
    this.#player = settings.token ? { token: settings.token } : null;
  }

  // Each service has a player of its own, so that a link to another cannot steal a token.
  get player() {
    return this.#player ?? this.recall(`player ${this.url}`);
  }

  set player(player) {
    this.#player = null;
    this.remember(`player ${this.url}`, player);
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
    if (this.player?.id) return /** @type {string} */ (this.player.id);
    this.#identifying ??= this.#findOrMakePlayer().finally(() => (this.#identifying = undefined));
    return this.#identifying;
  }

  async #findOrMakePlayer() {
    const token = this.player?.token;
    const found = await (token ? this.send("GET", "/me") : this.send("POST", "/players"));
    this.player = { id: found.id, token: token ?? found.token };
    return /** @type {string} */ (found.id);
  }

  /** For a route that needs a player. @param {string} method @param {string} path @param {Sending} [sending] */
  async ask(method, path, sending) {
    await this.identify();
    return this.send(method, path, sending);
  }

  /** @param {string} method @param {string} path @param {Sending} [sending] @returns {Promise<any>} */
  async send(method, path, { body, query, key, mayRepeat = true } = {}) {
    const headers = this.#headers();
    if (body) headers.set("Content-Type", "application/json");
    if (method !== "GET") headers.set("Idempotency-Key", encodeURIComponent(key ?? randomText()));
    const [url, json] = [this.#address(path, query), body && JSON.stringify(body)];
    for (const backoff = new Backoff(mayRepeat ? this.retryFor : 0); ; ) {
      try {
        const signal = AbortSignal.timeout(1000 * ANSWER_SECONDS);
        const response = await this.#fetch(url, { method, headers, body: json, signal });
        return response.status === 204 ? undefined : await response.json();
      } catch (error) {
        if (error instanceof SyntaxError)
          throw new ConnectionFailed(`${this.url} is not a dicehall service.`);
        const pause = backoff.pauseAfter(error);
        this.settings.onRetry?.(/** @type {Error} */ (error));
        await sleep(pause);
      }
    }
  }

  /** @param {string} path @param {object} [query] @returns {Promise<any[]>} */
  async allPages(path, query, most = Infinity) {
    const items = [];
    for (let after; after !== null && items.length < most; ) {
      /** @type {{ items: any[], next: string | null }} */
      const page = await this.send("GET", path, { query: { ...query, after } });
      items.push(...page.items);
      after = page.next;
    }
    return items.slice(0, most);
  }

  /** @param {string} path @param {Following & { after?: number | string }} following */
  async *follow(path, { signal, onConnected, after }) {
    let backoff = new Backoff(this.retryFor);
    while (!signal?.aborted) {
      try {
        for await (const { id, data } of this.#read(this.#address(path, { after }), signal)) {
          backoff = new Backoff(this.retryFor);
          after = id ?? after;
          onConnected?.(true);
          yield JSON.parse(data);
        }
        throw new Error("The stream ended.");
      } catch (error) {
        if (signal?.aborted) return;
        onConnected?.(false);
        await sleep(backoff.pauseAfter(error), signal);
      }
    }
  }

  /** An `EventSource` could send no token, and would not notice silence. @param {URL} url @param {AbortSignal} [signal] */
  async *#read(url, signal) {
    const connection = new AbortController();
    const close = () => connection.abort();
    /** @type {<T>(waiting: Promise<T>) => Promise<T>} */
    const inTime = (waiting) => {
      const timer = setTimeout(close, 1000 * (this.settings.streamTimeout ?? 35));
      return waiting.finally(() => clearTimeout(timer));
    };
    signal?.addEventListener("abort", close);
    try {
      const { body } = await inTime(
        this.#fetch(url, { headers: this.#headers(), signal: connection.signal }),
      );
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      for (let text = ""; reader; ) {
        const { done, value } = await inTime(reader.read());
        if (done) return;
        const frames = (text + value).split("\n\n");
        text = frames.pop() ?? "";
        for (const frame of frames) {
          const data = /^data: (.*)$/m.exec(frame)?.[1];
          if (data) yield { id: /^id: (.*)$/m.exec(frame)?.[1], data };
        }
      }
    } finally {
      signal?.removeEventListener("abort", close);
      close();
    }
  }

  /** @param {URL} url @param {RequestInit} request */
  async #fetch(url, request) {
    const response = await fetch(url, { cache: "no-store", ...request });
    if (response.ok) return response;
    const error = await errorFrom(response);
    // A player who was only kept in storage, and has expired, makes way for a new one.
    if (error.code === "invalid_token" && !this.settings.token) this.player = null;
    throw error;
  }

  #headers() {
    const headers = new Headers();
    if (this.player) headers.set("Authorization", `Bearer ${this.player.token}`);
    if (this.settings.apiKey) headers.set("X-API-Key", this.settings.apiKey);
    return headers;
  }

  /** @param {string} path @param {object} [query] */
  #address(path, query = {}) {
    const given = Object.entries(query).filter(([, value]) => value != null);
    return Object.assign(new URL(`${this.url}/v1${path}`), { search: new URLSearchParams(given) });
  }
}

// A player

/** One player on one service. Bodies and answers have the API's own fields. */
export class Client {
  #session;

  /** @param {Settings} [settings] */
  constructor(url = "http://127.0.0.1:8000", settings = {}) {
    this.#session = new Session(url, settings);
  }

  get url() {
    return this.#session.url;
  }

  /** Keep this to be the same player again. @returns {string | undefined} */
  get token() {
    return this.#session.player?.token;
  }

  /** Known once the player has been made or has made a call. @returns {string | undefined} */
  get playerId() {
    return this.#session.player?.id;
  }

  /** The player's public id. This makes the player, if there is none yet. */
  identify() {
    return this.#session.identify();
  }

  /** A client for a new player or, with an app's API key, for one of its users. @param {Schemas["CreatePlayerRequest"]} [body] */
  async signIn(body = {}) {
    const { token } = await this.#session.send("POST", "/players", { body });
    return new Client(this.url, { ...this.#session.settings, storage: undefined, token });
  }

  /** @returns {Promise<Schemas["Identity"]>} */
  me() {
    return this.#session.ask("GET", "/me");
  }

  /** @param {Schemas["ChangePlayerRequest"]} body @returns {Promise<Schemas["Identity"]>} */
  changeMe(body) {
    return this.#session.ask("PATCH", "/me", { body });
  }

  /** Another token for this player. @param {string} [label] @returns {Promise<Schemas["NewToken"]>} */
  addToken(label) {
    return this.#session.ask("POST", "/me/tokens", { body: { label } });
  }

  /** @returns {Promise<Schemas["TokenInfo"][]>} */
  tokens() {
    return this.#own("/me/tokens");
  }

  /** @param {string} id @returns {Promise<void>} */
  removeToken(id) {
    return this.#session.ask("DELETE", `/me/tokens/${encodeURIComponent(id)}`);
  }

  /** End every token and get a new one, which this client then uses. It is not retried. */
  async replaceToken() {
    this.#session.player = await this.#session.ask("POST", "/me/token", { mayRepeat: false });
    return /** @type {string} */ (this.token);
  }

  async erase() {
    await this.#session.ask("DELETE", "/me");
    this.#session.player = null;
  }

  /** @param {{ variant?: string, mode?: Schemas["Mode"], status?: Schemas["Status"], turn?: "mine" }} [only] @returns {Promise<RoomState[]>} */
  savedGames(only) {
    return this.#own("/me/rooms", only);
  }

  /** @returns {Promise<RoomState[]>} */
  invitations() {
    return this.#own("/me/invitations");
  }

  /** @param {{ variant?: string, mode?: Schemas["Mode"] }} [only] @returns {Promise<Schemas["Stats"]>} */
  stats(only) {
    return this.#session.ask("GET", "/me/stats", { query: only });
  }

  /** The whole inbox and then each change; the whole again after a drop. @param {Following} [following] @returns {AsyncGenerator<Schemas["InboxMessage"], void>} */
  async *inbox(following = {}) {
    await this.identify();
    yield* this.#session.follow("/me/events", following);
  }

  /** @param {string} variant @param {Omit<Schemas["CreateRoomRequest"], "variant">} [settings] @param {Terms} [terms] */
  async createRoom(variant, settings = {}, { idempotencyKey: key } = {}) {
    const waits = settings.seats?.some((seat) => seat.kind === "open") ?? true;
    // A round that began with the room's creation could take no seed.
    const body = { ...settings, variant, auto_start: settings.auto_start && waits };
    const made = await this.#session.ask("POST", "/rooms", { body, key });
    const room = new Room(this.#session, made.room, made.access.link);
    const next = { idempotencyKey: key === undefined ? key : seedFor(key) };
    if (settings.auto_start && !waits) await room.start(next);
    else if (settings.auto_start && room.seats.length) await room.join({}, next);
    return room;
  }

  /** A room to watch, or to play on in. It is sought on this client's service. @param {string} idOrLink */
  async room(idOrLink) {
    if (this.token) await this.identify();
    const path = `/rooms/${encodeURIComponent(readLink(idOrLink).room)}`;
    const room = new Room(this.#session, await this.#session.send("GET", path));
    if (room.seats.length || room.isHost) await room.refreshLink();
    return room;
  }

  /** Take a seat by invite link, or by a room's id if invited. @param {string} link @param {{ name?: string }} [seat] @param {Terms} [terms] */
  async join(link, seat, terms) {
    const room = await this.room(link);
    if (!room.seats.length) await room.join({ ...seat, invite: readLink(link).invite }, terms);
    return room;
  }

  /** @param {string} variant @param {Omit<Schemas["SeekRequest"], "variant">} [wishes] @param {Terms} [terms] @returns {Promise<Schemas["Seek"]>} */
  seek(variant, wishes, terms) {
    return this.#session.ask("POST", "/me/seek", {
      body: { ...wishes, variant },
      key: terms?.idempotencyKey,
    });
  }

  /** @returns {Promise<Schemas["Seek"] | null>} */
  getSeek() {
    return this.#session
      .ask("GET", "/me/seek")
      .catch((error) => (error instanceof NotFound ? null : Promise.reject(error)));
  }

  /** @returns {Promise<void>} */
  endSeek() {
    return this.#session.ask("DELETE", "/me/seek");
  }

  /** @returns {Promise<Schemas["VariantInfo"][]>} */
  variants() {
    return this.#session.allPages("/variants");
  }

  /** @param {string} id @param {{ version?: number, options?: Options }} [rules] @returns {Promise<Schemas["VariantInfo"]>} */
  variant(id, { version, options } = {}) {
    return this.#session.send("GET", `/variants/${encodeURIComponent(id)}`, {
      query: { ...options, version },
    });
  }

  /** @param {string} id @param {{ faces?: number[], rolls?: number, version?: number, options?: Options }} [asked] @returns {Promise<Schemas["Odds"][]>} */
  odds(id, { faces, rolls, version, options } = {}) {
    return this.#session.allPages(`/variants/${encodeURIComponent(id)}/odds`, {
      ...options,
      faces,
      rolls,
      version,
    });
  }

  /** @param {string} id @param {Schemas["AdviceRequest"]} position @param {number} [version] @returns {Promise<Schemas["Advice"]>} */
  advice(id, position, version) {
    return this.#session.send("POST", `/variants/${encodeURIComponent(id)}/advice`, {
      body: position,
      query: { version },
    });
  }

  /** @param {string} id @returns {Promise<Schemas["PublicPlayer"]>} */
  player(id) {
    return this.#session.send("GET", `/players/${encodeURIComponent(id)}`);
  }

  /** @param {string} id @param {{ players?: "people" | "bots", limit?: number }} [which] @returns {Promise<Schemas["Standing"][]>} */
  leaderboard(id, { players, limit = 50 } = {}) {
    return this.#session.allPages(`/leaderboards/${encodeURIComponent(id)}`, { players }, limit);
  }

  /** @param {string} path @param {object} [query] */
  async #own(path, query) {
    await this.identify();
    return this.#session.allPages(path, query);
  }
}

/** @param {string} text */
function readLink(text) {
  const fields = new URLSearchParams(text.trim().split("#")[1]);
  return { room: fields.get("room") ?? text.trim(), invite: fields.get("invite") };
}

// A room

/** From a client's `createRoom`, `join` or `room`. Each command gives the room that it led to. */
export class Room {
  #session;

  /** @param {any} session @param {RoomState} state @param {string} [link] */
  constructor(session, state, link) {
    this.#session = /** @type {Session} */ (session);
    /** The room as last seen, in an answer or on the stream. */
    this.state = state;
    /** The invite link, for the host and those who are seated. */
    this.link = link;
    this.#replace(state);
  }

  get id() {
    return this.state.id;
  }

  /** The player's own seats. */
  get seats() {
    const me = this.#session.player?.id;
    return this.state.seats.flatMap((seat, number) =>
      me && seat.player_id === me && !seat.left ? [number] : [],
    );
  }

  get isHost() {
    return this.state.host_player_id === this.#session.player?.id && !this.state.matched;
  }

  get isMyTurn() {
    return this.seats.includes(this.state.turn?.seat ?? -1);
  }

  /** @param {{ invite?: string | null, name?: string }} [seat] @param {Terms} [terms] */
  join(seat, terms) {
    return this.#seeded("/join", seat, terms);
  }

  /** @param {Terms} [terms] */
  decline(terms) {
    return this.#command("POST", "/decline", {}, terms);
  }

  /** @param {Terms} [terms] */
  start(terms) {
    return this.#seeded("/start", {}, terms);
  }

  /** @param {number[]} held Positions, from 0. @param {Terms} [terms] */
  hold(held, terms) {
    return this.#command("POST", "/hold", { held }, terms);
  }

  /** @param {number[]} [held] Without it, the present holds stay. @param {Terms} [terms] */
  roll(held, terms) {
    return this.#command("POST", "/roll", { held }, terms);
  }

  /** @param {string} category @param {Terms} [terms] */
  score(category, terms) {
    return this.#command("POST", "/score", { category }, terms);
  }

  /** @param {Terms} [terms] */
  stand(terms) {
    return this.#command("POST", "/stand", {}, terms);
  }

  /** @param {number} [seat] @param {Terms} [terms] */
  resign(seat, terms) {
    return this.#command("POST", "/resign", { seat }, terms);
  }

  /** @param {Terms} [terms] */
  abandon(terms) {
    return this.#command("POST", "/abandon", {}, terms);
  }

  /** @param {Terms} [terms] */
  rematch(agree = true, terms = undefined) {
    return this.#seeded("/rematch", { agree }, terms);
  }

  /** @param {number} seat @param {{ name?: string, difficulty?: string }} change @param {Terms} [terms] */
  changeSeat(seat, change, terms) {
    return this.#command("PATCH", `/seats/${seat}`, change, terms);
  }

  /** Give up all of the player's seats, resigning if a round is running. */
  async leave() {
    for (const seat of this.seats) await this.#command("DELETE", `/seats/${seat}`, {});
    return this.state;
  }

  /** As host, withdraw an invitation, or empty a seat, which changes `link`. @param {number} seat @param {Terms} [terms] */
  async remove(seat, terms) {
    await this.#command("DELETE", `/seats/${seat}`, {}, terms);
    await this.refreshLink();
    return this.state;
  }

  /** @param {Terms} [terms] */
  close(terms) {
    return this.#command("DELETE", "", {}, terms);
  }

  /** Read the room again. This also counts as being connected, for 30 seconds. */
  async refresh() {
    return this.#replace(await this.#get(""));
  }

  async refreshLink() {
    this.link = /** @type {string} */ ((await this.#get("/access")).link);
  }

  /**
   * A snapshot and then every message, until the room closes; `state` keeps up with them.
   * @param {Following & { after?: number }} [following] With `after`, the events since that version come first.
   * @returns {AsyncGenerator<Schemas["Message"], void>}
   */
  async *events(following = {}) {
    for await (const message of this.#session.follow(`/rooms/${this.id}/events`, following)) {
      if (message.room) this.#observe(message.room);
      // Either an answer has overtaken the stream, or a failover has undone that answer.
      if (message.type === "snapshot" && message.version < this.state.version) await this.refresh();
      yield message;
      if (message.room?.status === "closed") return;
    }
  }

  /** @returns {Promise<Schemas["Advice"]>} */
  hint() {
    return this.#get("/hint");
  }

  /** @returns {Promise<Schemas["Presence"]>} */
  presence() {
    return this.#get("/presence");
  }

  /** @returns {Promise<Schemas["Absence"]>} */
  absence() {
    return this.#get("/absence");
  }

  /** @returns {Promise<Schemas["Event"][]>} */
  log() {
    return this.#session.allPages(`/rooms/${this.id}/log`);
  }

  /** @returns {Promise<Schemas["RoundSummary"][]>} */
  rounds() {
    return this.#session.allPages(`/rooms/${this.id}/rounds`);
  }

  /** A finished round, by default the latest. @returns {Promise<Schemas["RoundRecord"]>} */
  record(round = this.#lastFinished) {
    return this.#get(`/rounds/${round}`);
  }

  /** @returns {Promise<Schemas["Review"]>} */
  review(round = this.#lastFinished) {
    return this.#get(`/rounds/${round}/review`);
  }

  /** Check a finished round against the commitment given, or else the one noted before play. @param {string} [commitment] */
  async verify(round = this.#lastFinished, commitment = undefined) {
    const record = { ...(await this.record(round)), room_id: this.id, round };
    const sent = this.#session.recall(`seeds ${this.id} ${round}`) ?? {};
    // A seed goes with its seat, if that is given up before the round starts.
    const seeds = Object.entries(sent).filter(
      ([seat]) => record.seats[+seat]?.player_id === this.#session.player?.id,
    );
    return verifyRound(
      record,
      commitment ?? this.#session.storage.getItem(this.#commitmentKey(round)),
      Object.fromEntries(seeds),
    );
  }

  get #lastFinished() {
    return Math.max(hiddenRound(this.state) - 1, 1);
  }

  /** @param {number} round */
  #commitmentKey(round) {
    return `dicehall commitment ${this.id} ${round}`;
  }

  /** @param {string} part */
  #get(part) {
    return this.#session.send("GET", `/rooms/${this.id}${part}`);
  }

  /** @param {string} part @param {object} [body] @param {Terms} [terms] */
  async #seeded(part, body, terms) {
    // The coming round's commitment must be seen before a seed is sent for it.
    if (this.state.status === "playing") await this.refresh();
    const [seed, round] = [seedFor(terms?.idempotencyKey), hiddenRound(this.state)];
    const answer = await this.#command("POST", part, { ...body, seed }, terms);
    if (hiddenRound(answer) === round)
      this.#session.remember(
        `seeds ${this.id} ${round}`,
        Object.fromEntries(this.seats.map((seat) => [seat, seed])),
      );
    return answer;
  }

  /** @param {string} method @param {string} part @param {object} fields @param {Terms} [terms] */
  async #command(method, part, fields, { expectedVersion, idempotencyKey: key } = {}) {
    const body = { ...fields, expected_version: expectedVersion };
    const answer = await this.#session.ask(method, `/rooms/${this.id}${part}`, { body, key });
    this.link = answer.access?.link ?? this.link;
    return this.#observe(answer.room ?? answer);
  }

  /** @param {RoomState} state */
  #observe(state) {
    return state.version >= this.state.version ? this.#replace(state) : state;
  }

  /** Only a commitment whose secret is hidden proves anything, and only the first one seen. @param {RoomState} state */
  #replace(state) {
    const [{ storage }, key] = [this.#session, this.#commitmentKey(hiddenRound(state))];
    if (!storage.getItem(key))
      storage.setItem(key, state.fairness.next_commitment ?? state.fairness.commitment);
    return (this.state = state);
  }
}

/** The round whose secret has not been revealed. @param {RoomState} state */
const hiddenRound = (state) => state.round + (state.fairness.secret ? 1 : 0);

const randomText = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** A request that is repeated under its key must be the same, seed and all. @param {string | number} [key] */
const seedFor = (key) =>
  key === undefined ? randomText() : toHex(sha256(utf8(`seed ${key}`))).slice(0, 32);

// Checking dice

/**
 * Check every roll of a finished round, or throw `VerificationFailed`. Without a `commitment` that
 * was noted before play, this shows only that the record agrees with itself.
 * @param {Schemas["RoundRecord"]} record
 * @param {string | null} [commitment]
 * @param {Record<number, string>} [seeds] Those that were sent, by seat.
 */
export function verifyRound(record, commitment, seeds = {}) {
  try {
    insist(!record.test_dice, "This round had dice for tests, so it cannot be checked.");
    const rolls = checkRolls(record, checkSecret(record.fairness, commitment, seeds));
    return { rolls, commitmentWasNoted: Boolean(commitment) };
  } catch (cause) {
    if (cause instanceof VerificationFailed) throw cause;
    throw new VerificationFailed("This is not the record of a finished round.", { cause });
  }
}

/** @param {unknown} holds @param {string} complaint @returns {asserts holds} */
function insist(holds, complaint) {
  if (!holds) throw new VerificationFailed(complaint);
}

/** @param {Schemas["Fairness"]} fairness @param {string | null | undefined} noted @param {Record<number, string>} seeds */
function checkSecret(fairness, noted, seeds) {
  insist(fairness.scheme === 1, `Dice scheme ${fairness.scheme} needs a later client.`);
  const secret = (fairness.secret?.match(/../g) ?? []).map((pair) => parseInt(pair, 16) & 255);
  const actual = toHex(sha256(secret));
  insist(actual === fairness.commitment, "The secret does not match the record's commitment.");
  insist(
    !noted || actual === noted.trim().toLowerCase(),
    "The secret does not match the commitment noted before play.",
  );
  for (const [seat, seed] of Object.entries(seeds))
    insist(
      fairness.seeds[+seat] === seed,
      `The seed of seat ${seat} is not the one that was sent.`,
    );
  return secret;
}

/** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
function checkRolls({ events, room_id, round, fairness }, secret) {
  const isWhole = events[0].type === "started" && events.at(-1)?.type === "finished";
  insist(isWhole, "The record does not run from the round's start to its end.");
  const mix = toHex(sha256(utf8(fairness.seeds.join("\n"))));
  /** @type {Map<number, Schemas["RolledEvent"]>} */
  const latest = new Map();
  events.forEach((event, place) => {
    insist(
      event.version === events[0].version + place,
      `Event ${events[0].version + place} is missing or out of place.`,
    );
    if (event.type === "stood")
      insist(
        `${event.dice}` === `${latest.get(event.seat)?.dice}`,
        `Seat ${event.seat} stood on dice that it had not rolled.`,
      );
    if (event.type !== "rolled") return;
    const { seat, turn, roll, held, dice } = event;
    const name = `Roll ${roll} of turn ${turn} by seat ${seat} (event ${event.version})`;
    const before = latest.get(seat) ?? { turn: 0, roll: 0, dice };
    // A service that could skip a number, or write one in two ways, could choose among throws.
    const continues = before.roll > 0 && turn === before.turn && roll === before.roll + 1;
    const opens = turn === before.turn + 1 && roll === 1 && !held.length;
    insist(
      Number.isInteger(seat) && Number.isInteger(round) && (continues || opens),
      `${name} is out of order.`,
    );
    const thrown = faces(secret, `${room_id}:${round}:${mix}:${seat}:${turn}:${roll}`);
    const expected = thrown.map((face, position) =>
      held.includes(position) ? before.dice[position] : face,
    );
    insist(`${dice}` === `${expected}`, `${name} shows ${dice}, but should show ${expected}.`);
    latest.set(seat, event);
  });
  return events.filter((event) => event.type === "rolled").length;
}

/** @param {number[]} secret @param {string} message */
function faces(secret, message) {
  const usable = [];
  for (let block = 0; usable.length < 5; block++)
    usable.push(...hmac(secret, utf8(`${message}:${block}`)).filter((byte) => byte < 252));
  return usable.slice(0, 5).map((byte) => (byte % 6) + 1);
}

// Hashing is done here because browsers withhold `crypto.subtle` from a page on plain HTTP, which is
// how a phone reaches a service on the home network.

/** @param {string} text */
const utf8 = (text) => [...new TextEncoder().encode(text)];

/** @param {Iterable<number>} bytes */
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {number[]} key Of at most 64 bytes. @param {number[]} message */
function hmac(key, message) {
  /** @param {number} mask */
  const padded = (mask) => Array.from({ length: 64 }, (_, place) => (key[place] ?? 0) ^ mask);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...message])]);
}

const PRIMES = Array.from({ length: 310 }, (_, n) => n + 2).filter((n, _, all) =>
  all.every((d) => d >= n || n % d),
);

/** The first 32 bits of a root's fraction. @param {number} root */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number[]} message */
function sha256(message) {
  const padded = new Uint8Array(64 * Math.ceil((message.length + 9) / 64));
  const view = new DataView(padded.buffer);
  padded.set([...message, 0x80]);
  view.setUint32(padded.length - 4, 8 * message.length);
  let state = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  for (let start = 0; start < padded.length; start += 64) {
    const words = Array.from({ length: 16 }, (_, n) => view.getInt32(start + 4 * n));
    let [a, b, c, d, e, f, g, h] = state;
    PRIMES.forEach((prime, n) => {
      if (n >= 16) {
        const [far, near] = [words[n - 15], words[n - 2]];
        const mixed =
          (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) +
          (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
        words[n] = (words[n - 16] + words[n - 7] + mixed) | 0;
      }
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority =
        (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + fraction(Math.cbrt(prime)) + words[n];
      [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
    });
    state = [a, b, c, d, e, f, g, h].map((word, n) => (word + state[n]) | 0);
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
}
