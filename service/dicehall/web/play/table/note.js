// The most useful thing to say above the dice, in two lines.

import { counted } from "../base/words.js";
import { areAllAlike } from "./position.js";
import { MISSES_TO_RESIGN } from "./story.js";
import { bonusName, hintInWords, isYou, seatName } from "./terms.js";

/** @param {Game} game */
export function turnNote(game) {
  const [{ scene, chosen }, { lines, misses }] = [game, game.story];
  const { turn } = scene.position;
  const box = game.variant.boxes?.find((each) => each.id === chosen.box);
  const latest = lines.at(-1)?.text;
  if (box) return boxNote(game, box);
  if (!turn) return latest;
  if (misses[turn.seat] === MISSES_TO_RESIGN - 1 && turn.deadline) {
    const subject = isYou(scene, turn.seat) ? "You have" : `${seatName(scene, turn.seat)} has`;
    return `${subject} missed ${misses[turn.seat]} turns in a row. Missing this one counts as resigning.`;
  }
  if (!scene.own.includes(turn.seat)) return latest;
  if (chosen.hint) return hintInWords(chosen.hint, scene);
  if (turn.restriction) return turn.restriction;
  if (isJoker(scene)) return "These dice are a Joker. Tap a box to see what it takes.";
  if (turn.roll_limit < 3)
    return `You get ${counted(turn.roll_limit, "roll")}, since the first player used no more.`;
  if (!turn.dice) return latest;
  const ending = scene.position.sheets ? "tap a box to score" : "stand on this hand";
  return turn.rolls_left
    ? `Tap dice to hold them and roll again, or ${ending}.`
    : "No rolls are left. Tap a box to score.";
}

/** @param {Game} game @param {Api["BoxInfo"]} box */
function boxNote({ scene, offers }, { id, label, description }) {
  const choice = offers.find((each) => each.category === id);
  const restriction = offers.length > 0 && scene.position.turn?.restriction;
  if (!choice) return restriction || `${label}: ${description}`;
  const bonus = choice.bonus && `, and a ${bonusName(scene.position)} of ${choice.bonus} is added`;
  if (isJoker(scene)) return `With this Joker, ${label} takes ${choice.points}${bonus || ""}.`;
  return bonus ? `${label} takes ${choice.points}${bonus}.` : `${label}: ${description}`;
}

/** Only for the words: what a Joker is worth comes from the service. @param {Scene} scene */
function isJoker({ position: { turn, sheets, variant } }) {
  const isFilled = turn && sheets?.[turn.seat].boxes.yahtzee !== undefined;
  return isFilled && areAllAlike(turn.dice) && variant.options.joker !== "none";
}
