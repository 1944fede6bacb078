// When the player on turn has vanished: saying so, and when the others can end the game.

import { button } from "./dom.js";
import { confirmFirst } from "./panel.js";
import { turnOf } from "./shown.js";
import { seatName, timeUntil } from "./words.js";

export class Absence {
  /** @type {{ turn?: string, endableAt?: string }} */
  #known = {};

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @returns {{ text: string, control?: Child } | undefined} */
  view() {
    const { state, room, connected } = this.game;
    const { turn } = state;
    const isAway =
      turn &&
      state.seats[turn.seat].player_id &&
      !room.isMyTurn &&
      connected?.includes(turn.seat) === false;
    if (!isAway || state.pace !== "live") return void (this.#known = {});
    const fact = `${seatName(state.seats, turn.seat)} is not connected.`;
    if (turn.deadline)
      return { text: `${fact} The clock will play for them, and resigns them the third time.` };
    const endableAt = room.seats.length ? this.#endableAt(`${state.version}`) : undefined;
    if (!endableAt) return { text: fact };
    const isDue = Date.parse(endableAt) <= Date.now();
    const abandon = this.game.action(turnOf, (terms) => room.abandon(terms));
    const end = () => confirmFirst("End the game?", "Nobody wins it.", "End it", abandon);
    return {
      text: `${fact} ${isDue ? "You can end the game, with no winner." : `If they stay away, you can end the game in ${timeUntil(endableAt)}.`}`,
      control: button("End the game", isDue && end),
    };
  }

  /** @param {string} turn */
  #endableAt(turn) {
    if (this.#known.turn !== turn) {
      /** @type {{ turn?: string, endableAt?: string }} */
      const known = (this.#known = { turn });
      this.game.room.absence().then(
        (absence) => (known.endableAt = absence.can_abandon_at ?? undefined),
        () => (known.turn = undefined),
      );
    }
    return this.#known.endableAt;
  }
}
