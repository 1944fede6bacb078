// The sounds and celebrations that a change of position calls for.

import { play } from "../base/sounds.js";
import { celebrate, throwConfetti } from "../parts/celebration.js";
import { areAllAlike, throwOf } from "./position.js";
import { featOf, isYou } from "./terms.js";

/** @param {Position} before @param {Scene} scene */
export function fanfare(before, scene) {
  const { position, own } = scene;
  const { turn, sheets, result } = position;
  if (turn?.dice && throwOf(position) !== throwOf(before)) {
    play("rattle");
    if (areAllAlike(turn.dice)) play("cheer");
  }
  if (position.round === before.round) {
    if (movesMade(position) > movesMade(before)) play("score");
    sheets?.forEach((sheet, seat) => {
      if (sheet.upper_bonus <= (before.sheets?.[seat]?.upper_bonus ?? Infinity)) return;
      play("cheer");
      celebrate(featOf(scene, seat, `A bonus of ${sheet.upper_bonus}`));
    });
  }
  if (result && !before.result) {
    const isAlone = result.places.length === 1 && result.reason === "completed";
    const isWon = own.includes(result.winner ?? -1) || (isAlone && sheets);
    play(isWon ? "win" : "end");
    if (isWon) throwConfetti();
  }
  if (turn && isYou(scene, turn.seat) && turn.seat !== before.turn?.seat) play("call");
}

/** @param {Position} position */
const movesMade = ({ sheets, hands }) =>
  (sheets?.flatMap((sheet) => Object.keys(sheet.boxes)) ?? hands?.filter(Boolean) ?? []).length;
