// The players at a glance. On a score sheet, choosing one shows their column.

import { button, h } from "./dom.js";
import { anyLookAlike, capitalised, givenNames } from "./words.js";

/** Whose column is shown largest. @param {Game} game */
export function seatInView({ chosen, room, state }) {
  const own = room.isMyTurn ? state.turn?.seat : room.seats[0];
  return chosen.seat ?? own ?? state.turn?.seat ?? 0;
}

/** @param {Game} game @param {number} seat */
export const isYou = ({ room }, seat) => room.seats.length === 1 && room.seats[0] === seat;

/** @param {Game} game */
export function playerStrip(game) {
  const [{ state }, names] = [game, givenNames(game.players)];
  // The number goes first, since the end of a long name is cut off.
  const isNumbered = names.length > 2 || anyLookAlike(names);
  const chip = (/** @type {Api["Seat"]} */ seat, /** @type {number} */ number) => {
    const note = seat.left
      ? "left"
      : seat.resigned
        ? "resigned"
        : seat.difficulty
          ? capitalised(seat.difficulty)
          : isYou(game, number)
            ? "you"
            : seat.bot && "bot";
    const label = [
      h("span.name", {}, isNumbered && `${number + 1}. `, names[number]),
      h(
        "span.score",
        {},
        h("b", {}, state.sheets ? state.sheets[number].total : `${seat.wins} won`),
        " ",
        h("small", {}, note && `(${note})`),
      ),
    ];
    const isOnTurn = state.turn?.seat === number;
    return button(label, () => game.choose({ seat: number }), {
      class: [isOnTurn && "on-turn"],
      "aria-current": isOnTurn,
      "aria-pressed": number === seatInView(game),
    });
  };
  return h(
    "div",
    {
      id: "players",
      role: "group",
      "aria-label": "Players",
      class: [state.seats.length > 4 && "many"],
    },
    state.seats.map(chip),
  );
}
