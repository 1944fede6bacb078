// When the player on turn has vanished: saying so, and when the others can play on or end the game.

import { useFresh, useTicking } from "../base/hooks.js";
import { secondsUntil, timeUntil } from "../base/words.js";
import { Button } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { h } from "../vendor/preact.js";
import { turnOf } from "./shown.js";
import { seatName } from "./terms.js";

/** The name of the person on turn, if they are away from a live game. @param {Game} game */
export function absentee({ state, room, connected, scene }) {
  const { turn, seats, pace } = state;
  const isAway = turn && seats[turn.seat].player_id && connected?.includes(turn.seat) === false;
  return isAway && pace === "live" && !room.isMyTurn ? seatName(scene, turn.seat) : undefined;
}

/** @param {{ game: Game }} props */
export function Absence({ game }) {
  useTicking();
  const { room, state } = game;
  const times = useFresh(() => room.absence(), [turnOf(state), state.version]).value;
  const isPlaying = room.seats.some((seat) => !state.seats[seat].resigned);
  const [skipAt, endAt] = [isPlaying && times?.skip_at, times?.can_abandon_at];
  const [maySkip, mayEnd] = [skipAt, endAt].map((from) => from && !secondsUntil(from));
  const wait = (/** @type {string} */ deed, /** @type {string} */ from) =>
    h("p", null, `If they stay away, you can ${deed} in ${timeUntil(from)}.`);
  if (!maySkip && !mayEnd && endAt)
    return skipAt && skipAt <= endAt
      ? wait("skip their turn", skipAt)
      : wait("end the game", endAt);
  const skip = game.action(turnOf, (terms) => room.skip(terms));
  const abandon = game.action(turnOf, (terms) => room.abandon(terms));
  const ask = () => confirmFirst("End the game?", "Nobody wins it.", "End it", abandon);
  return [
    skipAt && h(Button, { class: "primary", action: Boolean(maySkip) && skip }, "Skip their turn"),
    h(Button, { action: Boolean(mayEnd) && ask }, "End the game"),
  ];
}
