// A room's handle: everything that a player can ask of a room.

import { seedFor } from "./crypto.js";
import { verifyRound } from "./verify.js";

/** @import * as Api from "../api.js" */
/** @import { Session } from "./session.js" */

/** From a client's `createRoom`, `join` or `room`. Each command gives the room that it led to. */
export class Room {
  #session;

  /** @param {Session} session @param {Api.RoomState} state @param {string} [link] */
  constructor(session, state, link) {
    this.#session = session;
    /** The room as last seen, in an answer or on the stream. @type {Api.RoomState} */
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
    const { host_player_id, matched, tournament } = this.state;
    return host_player_id === this.#session.player?.id && !matched && !tournament;
  }

  get isMyTurn() {
    return this.seats.includes(this.state.turn?.seat ?? -1);
  }

  /** @param {{ invite?: string | null, name?: string }} [seat] @param {Api.Terms} [terms] */
  join(seat, terms) {
    return this.#seeded("/join", seat, terms);
  }

  /** @param {Api.Terms} [terms] */
  decline(terms) {
    return this.#command("POST", "/decline", {}, terms);
  }

  /** With `dropOpenSeats`, it starts with those who came. @param {Api.Terms & { dropOpenSeats?: boolean }} [terms] */
  start(terms) {
    return this.#seeded("/start", { drop_open_seats: terms?.dropOpenSeats }, terms);
  }

  /** @param {number[]} held Positions, from 0. @param {Api.Terms} [terms] */
  hold(held, terms) {
    return this.#command("POST", "/hold", { held }, terms);
  }

  /** @param {number[]} [held] Without it, the present holds stay. @param {Api.Terms} [terms] */
  roll(held, terms) {
    return this.#command("POST", "/roll", { held }, terms);
  }

  /** @param {string} category @param {Api.Terms} [terms] */
  score(category, terms) {
    return this.#command("POST", "/score", { category }, terms);
  }

  /** @param {Api.Terms} [terms] */
  stand(terms) {
    return this.#command("POST", "/stand", {}, terms);
  }

  /** @param {number} [seat] @param {Api.Terms} [terms] */
  resign(seat, terms) {
    return this.#command("POST", "/resign", { seat }, terms);
  }

  /** @param {Api.Terms} [terms] */
  abandon(terms) {
    return this.#command("POST", "/abandon", {}, terms);
  }

  /** With three or more people playing, end the turn of one who has been gone a minute. @param {Api.Terms} [terms] */
  skip(terms) {
    return this.#command("POST", "/skip", {}, terms);
  }

  /** Take the player's vote on a new round back. That is no refusal. @param {Api.Terms} [terms] */
  withdrawRematch(terms) {
    return this.#command("DELETE", "/rematch", {}, terms);
  }

  /** @param {Api.Terms} [terms] */
  rematch(agree = true, terms = undefined) {
    return this.#seeded("/rematch", { agree }, terms);
  }

  /** @param {number} seat @param {{ name?: string, difficulty?: Api.Difficulty, kind?: "computer" }} change @param {Api.Terms} [terms] */
  changeSeat(seat, change, terms) {
    return this.#command("PATCH", `/seats/${seat}`, change, terms);
  }

  /** Give up all of the player's seats, resigning if a round is running. @param {Api.Terms} [terms] */
  async leave({ expectedVersion, idempotencyKey: key } = {}) {
    for (const [step, seat] of this.seats.entries())
      await this.#command(
        "DELETE",
        `/seats/${seat}`,
        {},
        {
          expectedVersion: step ? undefined : expectedVersion,
          idempotencyKey: key === undefined ? key : seedFor(`${key} ${seat}`),
        },
      );
    return this.state;
  }

  /** As host, withdraw an invitation, or empty a seat, which changes `link`. @param {number} seat @param {Api.Terms} [terms] */
  async remove(seat, terms) {
    await this.#command("DELETE", `/seats/${seat}`, {}, terms);
    await this.refreshLink();
    return this.state;
  }

  /** @param {Api.Terms} [terms] */
  close(terms) {
    return this.#command("DELETE", "", {}, terms);
  }

  /** As host, a short code that friends can join with for 15 minutes. @returns {Promise<Api.Code>} */
  code() {
    return this.#session.ask("POST", `/rooms/${this.id}/code`);
  }

  /** Show the room one of the client's `reactions`. @param {string} reaction @returns {Promise<void>} */
  react(reaction) {
    return this.#session.ask("POST", `/rooms/${this.id}/reactions`, { body: { reaction } });
  }

  /** Take the room off the player's list, until it next starts a round. @returns {Promise<void>} */
  hide() {
    return this.#session.ask("PUT", `/me/rooms/${this.id}/hidden`);
  }

  /** Read the room again. This also counts as being connected, for 30 seconds. */
  async refresh() {
    return this.#replace(await this.#get(""));
  }

  /** The room once it is no longer as `state` has it, or else after at most 20 seconds. */
  async waitForChange(seconds = 20) {
    return this.#replace(await this.#get(`?after=${this.state.version}&wait=${seconds}`));
  }

  /** The room once the player is on turn or the round is over, or else after at most 20 seconds. */
  async waitForTurn(seconds = 20) {
    return this.#replace(await this.#get(`?until=turn&wait=${seconds}`));
  }

  async refreshLink() {
    this.link = /** @type {string} */ ((await this.#get("/access")).link);
  }

  /**
   * A snapshot and then every message, until the room closes; `state` keeps up with them.
   * @param {Api.Following & { after?: number }} [following] With `after`, the events since that version come first.
   * @returns {AsyncGenerator<Api.Message, void>}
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

  /** @returns {Promise<Api.Advice>} */
  hint() {
    return this.#get("/hint");
  }

  /** @returns {Promise<Api.Presence>} */
  presence() {
    return this.#get("/presence");
  }

  /** @returns {Promise<Api.Absence>} */
  absence() {
    return this.#get("/absence");
  }

  /** @returns {Promise<Api.Event[]>} */
  log() {
    return this.#session.allPages(`/rooms/${this.id}/log`);
  }

  /** @returns {Promise<Api.RoundSummary[]>} */
  rounds() {
    return this.#session.allPages(`/rooms/${this.id}/rounds`);
  }

  /** A finished round, by default the latest. @returns {Promise<Api.RoundRecord>} */
  record(round = this.#lastFinished) {
    return this.#get(`/rounds/${round}`);
  }

  /** @returns {Promise<Api.Review>} */
  review(round = this.#lastFinished) {
    return this.#get(`/rounds/${round}/review`);
  }

  /** Check a finished round against the commitment given, or else the one noted before play. @param {string} [commitment] */
  async verify(round = this.#lastFinished, commitment = undefined) {
    const record = { ...(await this.record(round)), room_id: this.id, round };
    if (record.fairness.scheme === 2)
      Object.assign(record, await this.#session.send("GET", `/games/${record.game_id}`));
    const sent = Object.entries(this.#session.recall(`seeds ${this.id} ${round}`) ?? {});
    const own = record.seats.flatMap((seat, number) =>
      seat.player_id === this.#session.player?.id ? [number] : [],
    );
    // A seed goes with its seat, which may have been given up, or got a lower number, before the start.
    const seeds =
      record.seats.length < this.#session.recall(`table ${this.id} ${round}`)
        ? own.slice(0, sent.length).map((seat, place) => [seat, sent[place][1]])
        : sent.filter(([seat]) => own.includes(+seat));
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

  /** @param {string} part @param {object} [body] @param {Api.Terms} [terms] */
  async #seeded(part, body, terms) {
    // The coming round's commitment must be seen before a seed is sent for it.
    if (this.state.status === "playing") await this.refresh();
    const [seed, round] = [seedFor(terms?.idempotencyKey), hiddenRound(this.state)];
    const answer = await this.#command("POST", part, { ...body, seed }, terms);
    if (hiddenRound(answer) === round) {
      const seeds = Object.fromEntries(this.seats.map((seat) => [seat, seed]));
      this.#session.remember(`seeds ${this.id} ${round}`, seeds);
      this.#session.remember(`table ${this.id} ${round}`, answer.seats.length);
    }
    return answer;
  }

  /** @param {string} method @param {string} part @param {object} fields @param {Api.Terms} [terms] */
  async #command(method, part, fields, { expectedVersion, idempotencyKey: key } = {}) {
    const body = { ...fields, expected_version: expectedVersion };
    const answer = await this.#session.ask(method, `/rooms/${this.id}${part}`, { body, key });
    this.link = answer.access?.link ?? this.link;
    return this.#observe(answer.room ?? answer);
  }

  /** @param {Api.RoomState} state */
  #observe(state) {
    return state.version >= this.state.version ? this.#replace(state) : state;
  }

  /** Only a commitment whose secret is hidden proves anything, and only the first one seen. @param {Api.RoomState} state */
  #replace(state) {
    const [{ storage }, key] = [this.#session, this.#commitmentKey(hiddenRound(state))];
    if (!storage.getItem(key))
      storage.setItem(key, state.fairness.next_commitment ?? state.fairness.commitment);
    return (this.state = state);
  }
}

/** The round whose secret has not been revealed. @param {Api.RoomState} state */
const hiddenRound = (state) => state.round + (state.fairness.next_commitment ? 1 : 0);
