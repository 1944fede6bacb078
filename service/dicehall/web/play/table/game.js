// One room as this player has it: what is shown, and what they have chosen but not yet sent.

import { allowing, Explained, hasCode, mayPass } from "../base/failures.js";
import { patiently } from "../base/following.js";
import { redraw } from "../base/redraw.js";
import { play } from "../base/sounds.js";
import { clearToasts, toast } from "../base/toasts.js";
import { hall } from "../hall/hall.js";
import { lookUp } from "../hall/people.js";
import { noteCommitment } from "./fairness.js";
import { fanfare } from "./fanfare.js";
import { asShown, turnOf } from "./shown.js";
import { Stage } from "./stage.js";
import { storyOf } from "./story.js";
import { isYou, sceneOf, who } from "./terms.js";

export class Game {
  /** The seats whose person is connected, once that is known. @type {number[] | undefined} */
  connected;
  /** Whether the service has yet to work out these rules, so that computers and hints wait. */
  isSolving = false;
  /** Whose column the player has asked to see. @type {number | undefined} */
  #viewed;
  /** What lasts only until the dice or the turn change. @type {{ held?: number[], isUnsent?: boolean, box?: string, hint?: Api["Move"] }} */
  #chosen = {};
  #moment = "";
  /** A seat that has changed hands is still the former player's in the result. @type {Pick<Position, "round" | "seats"> | undefined} */
  #whoPlayed;
  /** The version up to which nothing is news. */
  #announced;
  #isMoving = false;
  #life = new AbortController();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Room} room @param {Variant} variant */
  constructor(room, variant) {
    this.room = room;
    this.variant = variant;
    this.stage = new Stage(room, variant, (before) => this.#onShown(before));
    this.#announced = room.state.version;
    this.#onShown(room.state);
  }

  /** The newest that is known, which the screen may not have reached. */
  get state() {
    return this.room.state;
  }

  get scene() {
    const { position, events } = this.stage;
    const isKnown = position.result && this.#whoPlayed?.round === position.round;
    const seats = (isKnown && this.#whoPlayed?.seats) || position.seats;
    // An earlier round may have had other seats.
    const ofThisRound = events.filter((event) => event.round === position.round);
    return sceneOf({ ...position, seats }, this.variant, ofThisRound);
  }

  get story() {
    return storyOf(this.scene);
  }

  get chosen() {
    if (this.#moment !== turnOf(this.state))
      [this.#moment, this.#chosen] = [turnOf(this.state), {}];
    return this.#chosen;
  }

  /** A tap shows at once, before the service has heard of it. */
  get held() {
    return (this.may("hold") && this.chosen.held) || this.stage.position.turn?.held || [];
  }

  /** Whose column is in view. With two players both always are. */
  get viewed() {
    const [{ position, own }, onTurn] = [this.scene, this.stage.position.turn?.seat];
    const usual = own.find((seat) => seat === onTurn) ?? own[0] ?? onTurn ?? 0;
    return (position.seats.length > 2 ? this.#viewed : undefined) ?? usual;
  }

  /** A turn's first roll depends on nothing shown, so it need not wait for the screen. @param {Api["Turn"]["actions"][0]} action @returns {boolean} */
  may(action) {
    const { turn } = this.state;
    const isShown = !turn?.dice || turnOf(this.stage.position) === turnOf(this.state);
    if (!turn || !this.room.isMyTurn || !isShown) return false;
    // The service may not have heard of the latest holds.
    if (action === "roll" && turn.actions.includes("hold"))
      return this.held.length < this.variant.dice;
    return turn.actions.includes(action);
  }

  /** @param {Api["Message"]} message */
  hear(message) {
    if (message.type === "presence") this.connected = message.connected;
    else if (message.type === "reaction") this.#react(message);
    else this.stage.add(message);
    if (message.type === "left" || message.type === "declined") lookUp(message.player_id);
    redraw();
  }

  stop() {
    this.#life.abort();
    this.stage.stop();
  }

  async refresh() {
    this.stage.skipTo(await this.room.refresh());
  }

  /** @param {Position} last Of a round that is over. */
  learnWhoPlayed(last) {
    this.#whoPlayed = last;
    redraw();
  }

  /** @param {number} seat */
  view(seat) {
    this.#viewed = seat;
    redraw();
  }

  /** @param {Game["chosen"]} choice */
  choose(choice) {
    Object.assign(this.chosen, choice);
    // They would cover the note that answers this choice.
    if (choice.box || choice.hint) clearToasts();
    this.#viewed = undefined;
    redraw();
  }

  /** @param {number} position */
  async toggle(position) {
    const { chosen, room, state } = this;
    const held = this.held.includes(position)
      ? this.held.filter((each) => each !== position)
      : [...this.held, position];
    this.choose({ held, box: undefined });
    play("hold");
    const announce = async () => {
      // A later tap, or a roll, makes this one pointless.
      if (this.chosen.held !== held || this.#isMoving) return this.state;
      try {
        const answer = await asShown(room, state, turnOf, (terms) => room.hold(held, terms));
        if (chosen.held === held) chosen.held = chosen.isUnsent = undefined;
        return answer;
      } catch (error) {
        // The roll carries the holds, so they are kept if they could not be announced.
        if (mayPass(error)) chosen.isUnsent = true;
        else if (chosen.held === held) chosen.held = chosen.isUnsent = undefined;
        if (hasCode(error, "too_many_changes")) return this.state;
        throw error;
      }
    };
    await patiently(() => this.act(announce), this.#life.signal);
  }

  roll() {
    const { held, state } = this;
    this.#viewed = undefined;
    const command = (/** @type {Parameters<Command>[0]} */ terms) =>
      this.room.roll(state.turn?.dice ? held : [], terms);
    return this.#move(command, (answer) => {
      const { turn, round } = state;
      const hand = turn && answer.hands?.[turn.seat];
      if (!hand) return this.stage.skipTo(answer);
      // The roll's own event may not have come yet. After it come the stand, and perhaps the end.
      const stamp = {
        version: answer.version - (answer.result ? 2 : 1),
        round,
        at: answer.updated_at,
      };
      const facts = { seat: turn.seat, turn: turn.number, roll: hand.rolls, dice: hand.dice, held };
      this.stage.showLastRoll({ type: "rolled", ...stamp, ...facts }, answer);
    })();
  }

  /** Score the chosen box, or stand; or nothing, if the turn cannot be ended so. */
  get endTurn() {
    const { room, chosen } = this;
    if (this.may("stand")) return this.#move((terms) => room.stand(terms));
    const choice = this.offers.find((each) => each.category === chosen.box);
    return choice && this.#move((terms) => room.score(choice.category, terms));
  }

  /** The boxes that the player can fill now. */
  get offers() {
    return (this.may("score") && this.state.turn?.choices) || [];
  }

  get mayHint() {
    return this.state.hints && (this.may("score") || this.may("stand"));
  }

  async showHint() {
    const { chosen } = this;
    if (this.isSolving)
      throw new Explained("These rules are still being worked out. Ask again soon.");
    const advice = await this.room.hint().catch(allowing("not_playing"));
    // It is for the dice that the service has, which may not be the ones shown.
    await this.refresh();
    if (chosen === this.chosen) this.choose({ hint: advice?.moves[0], box: undefined });
  }

  /** What a control does, which holds only for the room as it is drawn now. @param {Basis} basis @param {Command} command */
  action(basis, command) {
    const { room, state } = this;
    return () => this.act(() => asShown(room, state, basis, command));
  }

  /** One at a time, so that pressing again on a slow network does nothing. @param {Command} command @param {(answer: RoomState) => void} [show] */
  #move(command, show) {
    const { room, state } = this;
    const send = () => this.act(() => asShown(room, state, turnOf, command), show);
    return async () => {
      if (this.#isMoving) return;
      this.#isMoving = true;
      await send().finally(() => (this.#isMoving = false));
    };
  }

  /** Commands go in the order of their taps. @param {() => Promise<RoomState>} command */
  async act(command, show = (/** @type {RoomState} */ answer) => this.stage.skipTo(answer)) {
    const sent = this.#queue.then(command);
    this.#queue = sent.then(show, () => this.stage.skipTo(this.state));
    await this.#queue;
    await sent;
  }

  /** @param {Position} before */
  #onShown(before) {
    const { position } = this.stage;
    noteCommitment(this.state);
    const isWhole = position.turn || ("status" in position && position.status === "finished");
    if (isWhole) this.#whoPlayed = position;
    const { scene } = this;
    if (scene.own.includes(position.turn?.seat ?? -1) && position.turn?.seat !== before.turn?.seat)
      this.#viewed = undefined;
    if (position.version > before.version) fanfare(before, scene);
    this.#announce();
    redraw();
  }

  /** Between rounds the screen itself has the news. During one, the next move would sweep it away. */
  #announce() {
    const latest = this.stage.events.at(-1)?.version ?? 0;
    if (latest <= this.#announced) return;
    for (const { event, text, isNews } of this.story.lines) {
      const willPass = this.stage.position.turn || event.type === "seats_dropped";
      // The player knows whether they resigned, and a notice says if it was done for them.
      const isKnown = event.type === "resigned" && isYou(this.scene, event.seat);
      if (isNews && willPass && !isKnown && event.version > this.#announced) toast(text);
    }
    this.#announced = latest;
  }

  /** @param {Api["ReactionMessage"]} message */
  #react({ seat, reaction }) {
    const text = hall.reactions.find((each) => each.id === reaction)?.text;
    if (text) toast(`${who(sceneOf(this.state, this.variant), seat)}: ${text}`);
  }
}
