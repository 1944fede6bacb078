// The sounds and celebrations that a change of position calls for.

import { play } from "../base/sounds.js";
import { celebrate } from "../parts/celebration.js";
import { areAllAlike, throwOf } from "./position.js";
import { isYou, seatName } from "./terms.js";
import { verdict } from "./verdict.js";

/** @param {Position} before @param {Scene} scene */
export function fanfare(before, scene) {
  const { position, own } = scene;
  const { turn, sheets, hands, result } = position;
  const cheer = (/** @type {string} */ feat, /** @type {number} */ seat) => {
    play("cheer");
    celebrate(isYou(scene, seat) ? `${feat}!` : `${feat} for ${seatName(scene, seat)}!`);
  };
  if (turn?.dice && throwOf(position) !== throwOf(before)) {
    play("rattle");
    if (areAllAlike(turn.dice)) cheer("Five of a kind", turn.seat);
  }
  if (position.round === before.round) {
    if (movesMade(position) > movesMade(before)) play("score");
    sheets?.forEach((sheet, seat) => {
      if (sheet.upper_bonus > (before.sheets?.[seat]?.upper_bonus ?? Infinity))
        cheer(`A bonus of ${sheet.upper_bonus}`, seat);
    });
    // A last roll stands by itself, so it may never have been the turn's dice.
    hands?.forEach((hand, seat) => {
      const isNew = !before.hands?.[seat] && !areAllAlike(before.turn?.dice);
      if (isNew && areAllAlike(hand?.dice)) cheer("Five of a kind", seat);
    });
  }
  if (result && !before.result) {
    const isAlone = result.places.length === 1 && result.reason === "completed";
    const isWon = own.includes(result.winner ?? -1) || (isAlone && sheets);
    play(isWon ? "win" : "end");
    if (isWon) celebrate(verdict(scene, result).headline);
  }
  if (turn && isYou(scene, turn.seat) && turn.seat !== before.turn?.seat) play("call");
}

/** @param {Position} position */
const movesMade = ({ sheets, hands }) =>
  (sheets?.flatMap((sheet) => Object.keys(sheet.boxes)) ?? hands?.filter(Boolean) ?? []).length;
