// Seats, dice and moves in words.

import { isMe } from "../base/service.js";
import { capitalised, nameOf, seatNames } from "../base/words.js";

/** @param {Position} position @param {Variant} variant @returns {Scene} */
export const sceneOf = (position, variant) => ({
  position,
  variant,
  own: position.seats.flatMap((seat, number) => (isMe(seat.player_id) ? [number] : [])),
});

/** On a shared device nobody is "you". @param {Scene} scene @param {number} seat */
export const isYou = ({ own }, seat) => own.length === 1 && own[0] === seat;

/** @param {Scene} scene @param {number} seat */
export const seatName = ({ position }, seat) => seatNames(position.seats)[seat] ?? nameOf();

/** For the start of a sentence. @param {Scene} scene @param {number} seat */
export const who = (scene, seat) => (isYou(scene, seat) ? "You" : seatName(scene, seat));

/** What must be known of a seat to make sense of its score. @param {Scene} scene @param {number} number */
export function seatTags(scene, number) {
  const { bot, difficulty, left, resigned } = scene.position.seats[number];
  const gone = left ? "left" : resigned && "resigned";
  return [isYou(scene, number) && "you", bot && "bot", difficulty, gone].filter(Boolean).join(", ");
}

/** @param {Variant} variant @param {number[]} dice */
export const faces = (variant, dice) =>
  dice.map((face) => variant.face_labels[face - 1]).join("\u00a0");

/** Of a box or a hand. @param {Variant} variant @param {string} id */
export const labelOf = (variant, id) =>
  (variant.boxes ?? variant.hands)?.find((item) => item.id === id)?.label ?? id;

/** @param {Api["Move"]} move @param {number[]} dice @param {Variant} variant */
export function moveInWords(move, dice, variant) {
  if (move.type === "stand") return "stand";
  if (move.type === "score") return `score ${labelOf(variant, move.category)}`;
  const kept = move.held.map((position) => dice[position]);
  return kept.length ? `keep ${faces(variant, kept)}` : "roll all five";
}

/** @param {Api["Move"]} move @param {Scene} scene */
export function hintInWords(move, { position, variant }) {
  const advice = capitalised(moveInWords(move, position.turn?.dice ?? [], variant));
  if (position.sheets) return `${advice}: expect ${Math.round(move.value)} points in all.`;
  return position.seats.length > 1
    ? `${advice}: ${Math.round(100 * move.value)}% to win.`
    : `${advice}.`;
}

/** What a bonus for a further five alike is called under these rules. @param {Position} position */
export const bonusName = ({ variant }) =>
  variant.options.joker === "none" ? "bonus" : "Joker bonus";
