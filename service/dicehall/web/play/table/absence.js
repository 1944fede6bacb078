// When the player on turn has vanished: saying so, and when the others can end the game.

import { useLoad, useTicking } from "../base/hooks.js";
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
export function Abandon({ game }) {
  useTicking();
  const { room, state } = game;
  const from = useLoad(() => room.absence(), [state.version]).value?.can_abandon_at;
  const abandon = game.action(turnOf, (terms) => room.abandon(terms));
  const ask = () => confirmFirst("End the game?", "Nobody wins it.", "End it", abandon);
  return from && secondsUntil(from)
    ? h("p", null, `If they stay away, you can end the game in ${timeUntil(from)}.`)
    : h(Button, { action: Boolean(from) && ask }, "End the game");
}
