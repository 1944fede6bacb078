// The most useful thing to say above the dice, in two lines.

import { counted } from "../base/words.js";
import { areAllAlike, pointsIn } from "./position.js";
import { MISSES_TO_RESIGN } from "./story.js";
import { bonusName, hintInWords, isYou, labelOf, seatName } from "./terms.js";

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
  if (game.isSolving && scene.position.seats[turn.seat].kind === "computer")
    return "The computer is still working out these rules, and will move as soon as it has.";
  if (!scene.own.includes(turn.seat)) return latest;
  if (chosen.hint) return hintInWords(chosen.hint, game.variant.solver.exact, scene);
  if (chosen.isUnsent) return "The hall has not heard what you hold. Your roll will tell it.";
  if (turn.restriction) return turn.restriction;
  if (isJoker(scene)) return "These dice are a Joker. Tap a box to see what it takes.";
  if (!scene.position.sheets && turn.dice && !turn.rolls_left) return latest;
  if (turn.roll_limit < game.variant.rolls)
    return `You get ${counted(turn.roll_limit, "roll")}, since the first player used no more.`;
  if (!turn.dice) return latest;
  if (!turn.rolls_left) return "No rolls are left. Tap a box to score.";
  const saving = game.variant.saved_rolls ? ` and save ${counted(turn.rolls_left, "roll")}` : "";
  const ending = scene.position.sheets ? `tap a box to score${saving}` : "stand on this hand";
  return `Tap dice to hold them and roll again, or ${ending}.`;
}

/** @param {Game} game @param {Api["BoxInfo"]} box */
function boxNote({ scene, offers }, { id, description }) {
  const label = labelOf(scene.variant, id);
  const choice = offers.find((each) => each.category === id);
  const restriction = offers.length > 0 && scene.position.turn?.restriction;
  if (!choice) return restriction || `${label}: ${description}`;
  const bonus = choice.bonus && `, and a ${bonusName(scene.variant)} of ${choice.bonus} is added`;
  if (isJoker(scene)) return `With this Joker, ${label} takes ${choice.points}${bonus || ""}.`;
  return bonus ? `${label} takes ${choice.points}${bonus}.` : `${label}: ${description}`;
}

/** Only for the words: what a Joker is worth comes from the service. @param {Scene} scene */
function isJoker({ position: { turn, sheets }, variant: { rules } }) {
  if (!turn || !sheets || !rules?.joker || rules.joker.placement === "none") return false;
  return areAllAlike(turn.dice) && pointsIn(sheets[turn.seat], rules.joker.box) !== undefined;
}
