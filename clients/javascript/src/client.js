// A player on one service: their account, and finding a game.

import { Admin } from "./admin.js";
import { seedFor } from "./crypto.js";
import { NotFound } from "./errors.js";
import { idIn, readLink } from "./links.js";
import { joinUntilStarted } from "./matching.js";
import { Room } from "./room.js";
import { Session } from "./session.js";
import { Tournament } from "./tournament.js";

/** @import * as Api from "../api.js" */

const LOOKED_UP_AT_ONCE = 100;

/** One player on one service. Bodies and answers have the API's own fields. */
export class Client {
  #session;

  /** @param {Api.Settings} [settings] */
  constructor(url = "http://127.0.0.1:8000", settings = {}) {
    this.#session = new Session(url, settings);
  }

  get url() {
    return this.#session.url;
  }

  /** What the API key may do, if it is an app's or a moderator's. */
  get admin() {
    return new Admin(this.#session);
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

  /** Become a new player, as after `invalid_token`, and give their id. @param {Api.CreatePlayerRequest} [body] */
  async startAfresh(body = {}) {
    return (this.#session.player = await this.#session.newPlayer(body)).id;
  }

  /** Those who have made way for another in this client's storage, the earliest first. @returns {{ id: string, token: string }[]} */
  get formerPlayers() {
    return this.#session.formerPlayers;
  }

  /** A client for a new player or, with an app's API key, for one of its users. @param {Api.CreatePlayerRequest} [body] */
  async signIn(body = {}) {
    const { token } = await this.#session.newPlayer(body);
    return new Client(this.url, { ...this.#session.settings, storage: undefined, token });
  }

  /** @returns {Promise<Api.Identity>} */
  me() {
    return this.#session.ask("GET", "/me");
  }

  /** @param {Api.ChangePlayerRequest} body @returns {Promise<Api.Identity>} */
  changeMe(body) {
    return this.#session.ask("PATCH", "/me", { body });
  }

  /** Another token for this player. @param {string} [label] @returns {Promise<Api.NewToken>} */
  addToken(label) {
    return this.#session.ask("POST", "/me/tokens", { body: { label } });
  }

  /** @returns {Promise<Api.TokenInfo[]>} */
  tokens() {
    return this.#own("/me/tokens");
  }

  /** @param {string} id @returns {Promise<void>} */
  removeToken(id) {
    return this.#session.ask("DELETE", `/me/tokens/${encodeURIComponent(id)}`);
  }

  /** End every token and get a new one, which this client then uses. */
  async replaceToken() {
    await this.#session.replaceToken();
    return /** @type {string} */ (this.token);
  }

  async erase() {
    await this.#session.ask("DELETE", "/me");
    this.#session.player = null;
  }

  /** @param {{ variant?: string, mode?: Api.Mode, status?: Api.Status | Api.Status[], turn?: "mine", wait?: number, limit?: number }} [only] @returns {Promise<Api.RoomState[]>} */
  savedGames(only) {
    return this.#own("/me/rooms", only);
  }

  /** @returns {Promise<Api.RoomState[]>} */
  invitations() {
    return this.#own("/me/invitations");
  }

  /** The latest first. @param {{ unread?: boolean, limit?: number }} [only] @returns {Promise<Api.Notice[]>} */
  notices(only) {
    return this.#own("/me/notices", only);
  }

  /** Mark this notice and all before it as read. Gives how many are still unread. @param {string} through @returns {Promise<number>} */
  async readNotices(through) {
    const left = await this.#session.ask("POST", "/me/notices/read", { body: { through } });
    return left.unread_notices;
  }

  /** @param {{ variant?: string, mode?: Api.Mode }} [only] @returns {Promise<Api.Stats>} */
  stats(only) {
    return this.#session.ask("GET", "/me/stats", { query: only });
  }

  /** The player's games, the latest first. Each page is fetched when it is reached. @param {Api.HistoryFilters} [only] @returns {AsyncGenerator<Api.Game, void>} */
  async *history(only) {
    await this.identify();
    yield* this.#session.items("/me/history", only);
  }

  /** @param {{ variant?: string, limit?: number }} [only] @returns {Promise<Api.Opponent[]>} */
  opponents(only) {
    return this.#own("/me/opponents", only);
  }

  /** Anyone's game, with its events. `verifyRound` checks it. @param {string} id @returns {Promise<Api.GameRecord>} */
  game(id) {
    return this.#session.send("GET", `/games/${encodeURIComponent(id)}`);
  }

  /** @param {string} id @returns {Promise<Api.Review>} */
  reviewGame(id) {
    return this.#session.send("GET", `/games/${encodeURIComponent(id)}/review`);
  }

  /** Each line of the player's export as it arrives. Throws if it is cut short. @returns {AsyncGenerator<Api.ExportLine, void>} */
  async *export() {
    await this.identify();
    yield* this.#session.export("/me/export");
  }

  /** The whole inbox and then each change; the whole again after a drop. @param {Api.Following} [following] @returns {AsyncGenerator<Api.InboxMessage, void>} */
  async *inbox(following = {}) {
    await this.identify();
    yield* this.#session.follow("/me/events", following);
  }

  /** @param {string} variant @param {Omit<Api.CreateRoomRequest, "variant">} [settings] @param {Api.Terms} [terms] */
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
    const path = `/rooms/${idIn(idOrLink, "room")}`;
    const room = new Room(this.#session, await this.#session.send("GET", path));
    if (room.seats.length || room.isHost) await room.refreshLink();
    return room;
  }

  /** A room to watch, by its short code. @param {string} code */
  async roomByCode(code) {
    return this.room((await this.#session.ask("GET", `/codes/${encodeURIComponent(code)}`)).id);
  }

  /** Take a seat by invite link, or by a room's id if invited. @param {string} link @param {{ name?: string }} [seat] @param {Api.Terms} [terms] */
  async join(link, seat, terms) {
    const room = await this.room(link);
    if (!room.seats.length) await room.join({ ...seat, invite: readLink(link).invite }, terms);
    return room;
  }

  /** Take a seat with the short code that the host has. @param {string} code @param {{ name?: string }} [seat] @param {Api.Terms} [terms] */
  async joinByCode(code, seat = {}, { idempotencyKey: key } = {}) {
    const path = `/codes/${encodeURIComponent(code)}/join`;
    const joined = await this.#session.ask("POST", path, { body: seat, key });
    const room = new Room(this.#session, joined.room, joined.access.link);
    // Only now has the commitment been seen, which must come before a seed.
    if (room.state.status === "lobby")
      await room.join({}, { idempotencyKey: key === undefined ? key : seedFor(key) });
    return room;
  }

  /** @param {string} variant @param {Omit<Api.SeekRequest, "variant">} [wishes] @param {Api.Terms} [terms] @returns {Promise<Api.Seek>} */
  seek(variant, wishes, terms) {
    return this.#session.ask("POST", "/me/seek", {
      body: { ...wishes, variant },
      key: terms?.idempotencyKey,
    });
  }

  /** @param {{ wait?: number }} [query] @returns {Promise<Api.Seek | null>} */
  getSeek(query) {
    return this.#session
      .ask("GET", "/me/seek", { query })
      .catch((error) => (error instanceof NotFound ? null : Promise.reject(error)));
  }

  /** @returns {Promise<void>} */
  endSeek() {
    return this.#session.ask("DELETE", "/me/seek");
  }

  /**
   * Seek, wait and join, until a round has started. If it fails or is aborted, it ends the seek.
   * @param {string} variant
   * @param {Omit<Api.SeekRequest, "variant">} [wishes]
   * @param {{ name?: string, signal?: AbortSignal }} [finding]
   * @returns {Promise<Room>}
   */
  async findMatch(variant, wishes, finding = {}) {
    await this.seek(variant, wishes);
    try {
      return await joinUntilStarted(this, finding);
    } catch (error) {
      await this.endSeek();
      throw error;
    }
  }

  /** @param {string} variant @param {Api.TournamentState["format"]} format @param {Partial<Api.CreateTournamentRequest>} [settings] @param {Api.Terms} [terms] */
  async createTournament(variant, format, settings, { idempotencyKey: key } = {}) {
    const body = { ...settings, variant, format };
    const made = await this.#session.ask("POST", "/tournaments", { body, key });
    return new Tournament(this.#session, made.tournament, made.access);
  }

  /** @param {string} idOrLink */
  async tournament(idOrLink) {
    const state = await this.#session.send("GET", `/tournaments/${idIn(idOrLink, "tournament")}`);
    return new Tournament(this.#session, state, { invite: readLink(idOrLink).invite });
  }

  /** Today's game on the same dice, or an earlier day's. @param {string} variant @param {string} [date] */
  async daily(variant, date) {
    const path = `/daily/${encodeURIComponent(variant)}`;
    const state = await this.#session.send("GET", path, { query: { date } });
    return new Tournament(this.#session, state);
  }

  /** Those that need no invite, or else the player's own. @param {{ mine?: boolean, status?: Api.TournamentState["status"], variant?: string, limit?: number }} [only] @returns {Promise<Api.TournamentState[]>} */
  tournaments({ mine, ...only } = {}) {
    return mine ? this.#own("/me/tournaments", only) : this.#session.allPages("/tournaments", only);
  }

  /** The published games with five dice, three rolls and an upper bonus, or else `all`. @param {{ all?: boolean }} [which] @returns {Promise<Api.VariantInfo[]>} */
  variants(which) {
    return this.#session.allPages("/variants", which);
  }

  /** An unlisted variant of these rules. @param {Api.Rules} rules @returns {Promise<Api.VariantInfo>} */
  createVariant(rules) {
    return this.#session.send("POST", "/variants", { body: rules });
  }

  /** @param {string} id @param {{ version?: number, options?: Api.Options }} [rules] @returns {Promise<Api.VariantInfo>} */
  variant(id, { version, options } = {}) {
    return this.#session.send("GET", `/variants/${encodeURIComponent(id)}`, {
      query: { ...options, version },
    });
  }

  /** @param {string} id @param {{ faces?: number[], rolls?: number, version?: number, options?: Api.Options }} [asked] @returns {Promise<Api.Odds[]>} */
  odds(id, { faces, rolls, version, options } = {}) {
    return this.#session.allPages(`/variants/${encodeURIComponent(id)}/odds`, {
      ...options,
      faces,
      rolls,
      version,
    });
  }

  /** @param {string} id @param {Api.AdviceRequest} position @param {number} [version] @returns {Promise<Api.Advice>} */
  advice(id, position, version) {
    return this.#session.send("POST", `/variants/${encodeURIComponent(id)}/advice`, {
      body: position,
      query: { version },
    });
  }

  /** @param {string} id @returns {Promise<Api.PublicPlayer>} */
  player(id) {
    return this.#session.send("GET", `/players/${encodeURIComponent(id)}`);
  }

  /** Many at once, in this order, leaving out the unknown. @param {string[]} ids @returns {Promise<Api.PublicPlayer[]>} */
  async players(ids) {
    const found = [];
    for (const asked = [...new Set(ids)]; asked.length; )
      found.push(
        ...(await this.#session.allPages("/players", { ids: asked.splice(0, LOOKED_UP_AT_ONCE) })),
      );
    return found;
  }

  /** The bots that are online, and accept invitations. @returns {Promise<Api.PublicPlayer[]>} */
  bots() {
    return this.#session.allPages("/bots");
  }

  /** What a room's `react` may send. @returns {Promise<Api.ReactionInfo[]>} */
  reactions() {
    return this.#session.allPages("/reactions");
  }

  /** @param {string} id @param {{ players?: "people" | "bots", limit?: number, around?: string }} [which] @returns {Promise<Api.Standing[]>} */
  leaderboard(id, { players, limit = 50, around } = {}) {
    const query = { players, around, limit };
    return this.#session.allPages(`/leaderboards/${encodeURIComponent(id)}`, query);
  }

  /** Keep a player away. They are not told. @param {string} id @returns {Promise<void>} */
  block(id) {
    return this.#session.ask("PUT", `/me/blocks/${encodeURIComponent(id)}`);
  }

  /** @param {string} id @returns {Promise<void>} */
  unblock(id) {
    return this.#session.ask("DELETE", `/me/blocks/${encodeURIComponent(id)}`);
  }

  /** @returns {Promise<Api.Block[]>} */
  blocks() {
    return this.#own("/me/blocks");
  }

  /** @param {string} id @param {Api.ReportRequest["reason"]} reason @param {{ game_id?: string, note?: string }} [facts] @returns {Promise<Api.Report>} */
  report(id, reason, facts) {
    return this.#session.ask("POST", "/reports", { body: { ...facts, player_id: id, reason } });
  }

  /** The table of the API key's app, or else of the player's. @param {string} variant @param {{ order?: "wins" | "mean" | "best", since?: Date | string, until?: Date | string }} [terms] @returns {Promise<Api.ClubStanding[]>} */
  clubStandings(variant, terms) {
    return this.#session.allPages("/app/standings", { ...terms, variant, limit: Infinity });
  }

  /** Make this guest a user of the API key's app. @param {string} id @returns {Promise<Api.Identity>} */
  setExternalId(id) {
    return this.#session.ask("PUT", "/me/external-id", { body: { external_id: id } });
  }

  /** @param {string} path @param {object} [query] */
  async #own(path, query) {
    await this.identify();
    return this.#session.allPages(path, query);
  }
}
