// One room as this player has it: the service's state, and what they have chosen but not yet sent.

import { RateLimited } from "../dicehall.js";
import { showConnection } from "./messages.js";
import { asShown, turnOf } from "./shown.js";
import { hintInWords, narrate } from "./words.js";

export class Game {
  onChange = () => {};
  /** The seats whose person is connected, once that is known. @type {number[] | undefined} */
  connected;
  /** The latest thing that happened, in words. */
  story = "";
  /** By seat, the box that it filled last. @type {Record<number, string>} */
  lastBoxes = {};
  /** What lasts only until the dice or the turn change. @type {{ held?: number[], box?: string, seat?: number, hint?: string }} */
  #chosen = {};
  #moment = "";
  /** @type {{ round: number, seats: Api["Occupant"][] | Api["Seat"][] } | undefined} */
  #played;
  #isMoving = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Client} client @param {import("../dicehall.js").Room} room @param {Variant} variant */
  constructor(client, room, variant) {
    this.client = client;
    this.room = room;
    this.variant = variant;
  }

  get state() {
    return this.room.state;
  }

  get chosen() {
    if (this.#moment !== turnOf(this.state))
      [this.#moment, this.#chosen] = [turnOf(this.state), {}];
    return this.#chosen;
  }

  /** A tap shows at once, before the service has heard of it. */
  get held() {
    return this.chosen.held ?? this.state.turn?.held ?? [];
  }

  /** Who is in the running round or was in the last, whoever has their seats now. */
  get players() {
    const { status, seats, result, round } = this.state;
    if (status === "playing" || status === "finished" || !result) return seats;
    return this.#played?.round === round
      ? this.#played.seats
      : seats.map((seat) => ({ ...seat, name: null }));
  }

  /** @param {Api["Turn"]["actions"][0]} action */
  may(action) {
    return this.room.isMyTurn && Boolean(this.state.turn?.actions.includes(action));
  }

  /** A seat that has changed hands is still the former player's in the result. */
  async learnWhoPlayed() {
    const { status, seats, result, round } = this.state;
    if (status === "playing") this.#played = { round, seats };
    else if (result && this.#played?.round !== round) {
      this.#played = await this.room.record(round);
      this.onChange();
    }
  }

  /** @param {Api["Message"]} message */
  hear(message) {
    if (message.type === "presence") this.connected = message.connected;
    if (message.type === "started") this.lastBoxes = {};
    if (message.type === "scored") this.lastBoxes[message.seat] = message.category;
    this.story = narrate(message, this) ?? this.story;
    this.onChange();
  }

  /** @param {Game["chosen"]} choice */
  choose(choice) {
    Object.assign(this.chosen, choice);
    this.onChange();
  }

  /** @param {number} position */
  async toggle(position) {
    const { chosen, room, state } = this;
    const held = this.held.includes(position)
      ? this.held.filter((each) => each !== position)
      : [...this.held, position];
    this.choose({ held, box: undefined });
    try {
      // A later tap, or a roll, has made this one pointless.
      await this.#inOrder(
        async () =>
          this.chosen.held === held &&
          asShown(room, state, turnOf, (terms) => room.hold(held, terms)),
      );
    } catch (error) {
      // The roll carries the holds, so it does not matter if too many were announced.
      if (error instanceof RateLimited) return;
      if (chosen.held === held) this.choose({ held: undefined });
      throw error;
    }
    if (chosen.held === held) chosen.held = undefined;
  }

  roll() {
    const { held } = this;
    return this.action(turnOf, (terms) => this.room.roll(held, terms))();
  }

  async showHint() {
    const { chosen } = this;
    const { moves } = await this.room.hint();
    // It is for the dice that the service has, which may not be the ones shown.
    await this.room.refresh();
    if (chosen === this.chosen) this.choose({ hint: hintInWords(moves[0], this), box: undefined });
    else this.onChange();
  }

  /** What a control does, which holds only for the room as it is drawn now. @param {Basis} basis @param {Command} command */
  action(basis, command) {
    const { room, state } = this;
    return () => this.act(() => asShown(room, state, basis, command));
  }

  /** One at a time, so that pressing again on a slow network does nothing. @param {() => Promise<unknown>} command */
  async act(command) {
    if (this.#isMoving) return;
    this.#isMoving = true;
    await this.#inOrder(command).finally(() => (this.#isMoving = false));
  }

  /** @param {() => Promise<unknown>} command */
  #inOrder(command) {
    const sent = this.#queue.then(command).then(() => showConnection(true));
    this.#queue = sent.catch(() => {});
    return sent.finally(() => this.onChange());
  }
}
