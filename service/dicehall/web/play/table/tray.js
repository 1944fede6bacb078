// Under the sheet: whose turn it is, the dice, and what can be done now.

import { useTicking } from "../base/hooks.js";
import { secondsUntil, timeUntil } from "../base/words.js";
import { classes } from "../parts/controls.js";
import { h } from "../vendor/preact.js";
import { Dice } from "./dice.js";
import { faces, isYou, labelOf, seatName } from "./terms.js";
import { grouped } from "./verdict.js";

const URGENT_SECONDS = 10;

/** @param {Parameters<typeof Dice>[0] & { note: Children, progress?: string, toasts?: Children, children?: Children }} props */
export function Tray({ note, progress, toasts, children, ...dice }) {
  const deadline = dice.scene.position.turn?.deadline;
  return h(
    "section",
    { id: "tray", "aria-label": "Dice and moves" },
    h(
      "div",
      { class: "headline" },
      h("p", { id: "status", role: "status" }, whoseTurn(dice.scene)),
      progress && h("p", { id: "progress" }, progress),
      deadline && h(Clock, { deadline }),
    ),
    h("div", { class: "under-toasts" }, h("p", { id: "note", role: "log" }, note), toasts),
    h(Dice, dice),
    h("div", { id: "moves", class: "row" }, children),
  );
}

/** @param {Scene} scene */
function whoseTurn(scene) {
  const { turn } = scene.position;
  if (!turn) return "The end";
  return [
    isYou(scene, turn.seat)
      ? "Your turn"
      : [h("span", { class: "name" }, seatName(scene, turn.seat)), "’s turn"],
    turn.hand && ` · ${labelOf(scene.variant, turn.hand)}`,
    turn.to_beat && ` · beat\u00a0${faces(scene.variant, grouped(turn.to_beat))}`,
  ];
}

/** @param {{ deadline: string }} props */
function Clock({ deadline }) {
  useTicking();
  const urgent = secondsUntil(deadline) <= URGENT_SECONDS;
  return h("p", { role: "timer", class: classes({ urgent }) }, `${timeUntil(deadline)} left`);
}
