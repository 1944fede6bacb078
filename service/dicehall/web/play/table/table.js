// A round that is being played.

import { useTask } from "../base/hooks.js";
import { isBanned } from "../hall/me.js";
import { Button, classes } from "../parts/controls.js";
import { Toasts } from "../parts/toasts.js";
import { h } from "../vendor/preact.js";
import { Absence, absentee } from "./absence.js";
import { AllAlike } from "./all-alike.js";
import { Hands } from "./hands.js";
import { onKey } from "./keys.js";
import { turnNote } from "./note.js";
import { Ladder } from "./odds.js";
import { Players } from "./players.js";
import { Sheet } from "./sheet.js";
import { whyOut } from "./terms.js";
import { Tray } from "./tray.js";

/** @param {{ game: Game }} props */
export function Table({ game }) {
  useTask(
    (signal) => document.addEventListener("keydown", (event) => onKey(event, game), { signal }),
    [game],
  );
  const { scene, held, chosen } = game;
  const away = absentee(game);
  return [
    h(Board, { game }),
    h(AllAlike, { scene }),
    h(
      Tray,
      {
        scene,
        held,
        advised: chosen.hint,
        isUnsent: chosen.isUnsent,
        toasts: h(Toasts, null),
        onTap: game.may("hold") && ((/** @type {number} */ position) => game.toggle(position)),
        note: [away && `${away} is not connected. `, turnNote(game)],
      },
      moves(game, Boolean(away)),
    ),
  ];
}

/** The players, and their sheet or their hands. @param {{ game: Game }} props */
export function Board({ game }) {
  const { scene, viewed, chosen } = game;
  // Another's column is only to read.
  const isOwn = !scene.own.length || scene.own.includes(viewed);
  const isOnTurn = viewed === game.state.turn?.seat;
  return [
    h(Players, { scene, viewed, onView: (seat) => game.view(seat) }),
    scene.position.sheets
      ? h(Sheet, {
          scene,
          viewed,
          offers: isOnTurn ? game.offers : [],
          chosen: chosen.box,
          advised: chosen.hint,
          onChoose: (box) => (game.room.isMyTurn ? isOnTurn : isOwn) && game.choose({ box }),
        })
      : h(Hands, { scene }, h(Ladder, { scene, held: game.held })),
  ];
}

/** Scoring takes two taps, so that a slip of the thumb costs no box. @param {Game} game @param {boolean} isAway */
function moves(game, isAway) {
  const { room, state, chosen, endTurn } = game;
  if (!room.seats.length) return h("p", null, "You are watching.");
  if (isAway && !state.turn?.deadline && !isBanned()) return h(Absence, { game });
  if (room.seats.every((seat) => state.seats[seat].resigned))
    return h(
      "p",
      null,
      `You ${whyOut(game.scene, room.seats[0]) ? "are out of this game" : "have resigned"}, and the others play on.`,
    );
  const choice = game.offers.find((each) => each.category === chosen.box);
  const points = choice && ` ${choice.points}${choice.bonus ? ` + ${choice.bonus}` : ""}`;
  return [
    h(
      Button,
      {
        id: "roll",
        class: classes({ primary: !choice }),
        action: game.may("roll") && (() => game.roll()),
        "aria-keyshortcuts": "R",
      },
      room.isMyTurn ? `Roll (${state.turn?.rolls_left} left)` : "Roll",
    ),
    h(
      Button,
      {
        id: "score",
        class: classes({ primary: choice }),
        action: endTurn,
        "aria-keyshortcuts": "S",
      },
      state.sheets ? ["Score", points] : "Stand",
    ),
    state.hints &&
      h(
        Button,
        { id: "hint", action: game.mayHint && (() => game.showHint()), "aria-keyshortcuts": "H" },
        "Hint",
      ),
  ];
}
