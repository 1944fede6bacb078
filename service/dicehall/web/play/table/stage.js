// What is on screen. A room jumps to its newest state at once, so others' moves queue here, and
// each is shown for long enough to be seen.

import { isMe } from "../base/service.js";
import { after } from "./position.js";

/** @type {Record<string, number | undefined>} */
const SHOWN_MS = { rolled: 750, scored: 600, stood: 600 };
const LAST_ROLL_SHOWN_MS = 1200;
const LONGEST_QUEUE = 8;

/** @typedef {Api["Event"] | Api["SnapshotMessage"]} Cue */

export class Stage {
  /** Those of this round that have been shown, and what followed its end. @type {Api["Event"][]} */
  events = [];
  /** @type {Cue[]} */
  #queue = [];
  #pause = 0;
  #onShown;

  /** @param {Room} room @param {Variant} variant @param {(before: Position) => void} onShown */
  constructor(room, variant, onShown) {
    this.room = room;
    this.variant = variant;
    /** @type {Position} */
    this.position = room.state;
    this.#onShown = onShown;
  }

  /** @param {Cue} cue */
  add(cue) {
    this.#queue.push(cue);
    this.#advance(this.position);
  }

  /** The player's own move waits for nothing. @param {RoomState} state */
  skipTo(state) {
    const before = this.position;
    clearTimeout(this.#pause);
    this.#pause = 0;
    while (this.#queue[0]?.version <= state.version) this.#showNext();
    if (state.version > this.position.version) this.position = state;
    this.#advance(before);
  }

  /** A roll that ends the turn by itself is still seen to land. @param {Api["RolledEvent"]} rolled @param {RoomState} state */
  showLastRoll(rolled, state) {
    if (this.position.version < rolled.version) this.#queue.push(rolled);
    this.add({ type: "snapshot", version: state.version, room: state });
  }

  stop() {
    clearTimeout(this.#pause);
    this.#onShown = () => {};
  }

  /** @param {Position} before */
  #advance(before) {
    while (this.#queue.length && !this.#pause) {
      const wait = this.#showNext();
      if (wait && !document.hidden && this.#queue.length < LONGEST_QUEUE)
        this.#pause = window.setTimeout(() => {
          this.#pause = 0;
          this.#advance(this.position);
        }, wait);
    }
    this.#onShown(before);
  }

  /** Gives how long it should stay. */
  #showNext() {
    const cue = /** @type {Cue} */ (this.#queue.shift());
    if (cue.type === "snapshot") {
      // A failover can undo moves, and then the room goes back.
      const isUndone = this.room.state.version < this.position.version;
      if (isUndone || cue.version >= this.position.version)
        this.position = isUndone ? this.room.state : cue.room;
      return;
    }
    const earlier = this.events.filter((event) => event.version < cue.version);
    this.events = cue.type === "started" ? [cue] : [...earlier, cue];
    if (cue.version <= this.position.version) return;
    this.position = cue.room ?? after(this.position, cue, this.variant);
    if (cue.type === "rolled" && this.variant.hands && !cue.room) return LAST_ROLL_SHOWN_MS;
    const isOwn = "seat" in cue && isMe(this.position.seats[cue.seat]?.player_id);
    return isOwn ? 0 : SHOWN_MS[cue.type];
  }
}
