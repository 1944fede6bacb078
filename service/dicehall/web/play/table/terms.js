// Seats, dice and moves in words.

import { isMe } from "../base/service.js";
import { capitalised, nameOf, seatNames } from "../base/words.js";
import { whyResigned } from "../hall/notices.js";
import { isErased } from "../hall/people.js";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six"];
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @param {Position} position @param {Description} variant @param {Api["Event"][]} events @returns {Scene} */
export const sceneOf = (position, variant, events = []) => ({
  position: { ...position, seats: namedSeats(position) },
  variant,
  own: position.seats.flatMap((seat, number) => (isMe(seat.player_id) ? [number] : [])),
  events,
});

/** In a tournament, someone with no name is called what its standings call them. @param {Position} position @param {Pick<Occupant, "name" | "player_id">} seat */
export const nameAt = ({ tournament }, { name, player_id: id }) =>
  tournament && id && !isErased(id) && /^Player \d$/.test(`${name}`)
    ? nameOf({ id, name: null })
    : name;

/** @param {Position} position */
export const namedSeats = (position) =>
  position.seats.map((seat) => ({ ...seat, name: nameAt(position, seat) }));

/** So that someone's right-to-left text does not reorder the sentence around it. @param {string} text */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @param {number} count */
export const inWords = (count) => NUMBERS[count];

/** On a shared device nobody is "you". @param {Scene} scene @param {number} seat */
export const isYou = ({ own }, seat) => own.length === 1 && own[0] === seat;

/** @param {Scene} scene @param {number} seat */
export const seatName = ({ position }, seat) =>
  isolated(seatNames(position.seats)[seat] ?? nameOf());

/** For the start of a sentence. @param {Scene} scene @param {number} seat */
export const who = (scene, seat) => (isYou(scene, seat) ? "You" : seatName(scene, seat));

/** Whether the viewer's own seat was resigned for them. Nobody is told that of another. @param {Scene} scene @param {number} seat */
export function whyOut({ position, own, events }, seat) {
  const event = events.find((each) => each.type === "resigned" && each.seat === seat);
  const moment = own.includes(seat) && (event?.at ?? position.finished_at);
  return moment ? whyResigned(moment, position.tournament?.id) : undefined;
}

/** To follow "You". @param {Scene} scene @param {number} seat */
export function resignationInWords(scene, seat) {
  const [why, was] = [whyOut(scene, seat), isYou(scene, seat) ? "were" : "was"];
  return why ? `${was} ${why === "banned" ? why : "removed from the tournament"}` : "resigned";
}

/** What must be known of a seat to make sense of its score. @param {Scene} scene @param {number} number */
export function seatTags(scene, number) {
  const { bot, difficulty, left, resigned } = scene.position.seats[number];
  const gone = left ? "left" : resigned && (whyOut(scene, number) ?? "resigned");
  return [isYou(scene, number) && "you", bot && "bot", difficulty, gone].filter(Boolean).join(", ");
}

/** @param {Description} variant @param {number[]} dice */
export const faces = (variant, dice) =>
  dice.map((face) => variant.face_labels[face - 1]).join("\u00a0");

/** Of a box or a hand. @param {Description} variant @param {string} id */
export const labelOf = ({ rules, hands }, id) =>
  isolated((rules?.boxes ?? hands)?.find((item) => item.id === id)?.label ?? id);

/** @param {Api["Move"]} move @param {number[]} dice @param {Description} variant */
export function moveInWords(move, dice, variant) {
  if (move.type === "stand") return "stand";
  if (move.type === "score") return `score ${labelOf(variant, move.category)}`;
  const kept = move.held.map((position) => dice[position]);
  return kept.length ? `keep ${faces(variant, kept)}` : `roll all ${inWords(dice.length)}`;
}

/** @param {Api["Move"]} move @param {boolean} isExact @param {Scene} scene */
export function hintInWords(move, isExact, { position, variant }) {
  const advice = capitalised(moveInWords(move, position.turn?.dice ?? [], variant));
  const doubt = isExact ? "" : " This is an estimate.";
  if (position.sheets) return `${advice}: expect ${Math.round(move.value)} points in all.${doubt}`;
  return position.seats.length > 1
    ? `${advice}: ${Math.round(100 * move.value)}% to win.`
    : `${advice}.`;
}

/** What these rules call a bonus for dice that are all alike again. @param {Description} variant */
export const bonusName = ({ rules }) =>
  rules?.joker?.placement === "none" ? "bonus" : "Joker bonus";

/** @param {Scene} scene @param {number} seat @param {string} feat */
export const featOf = (scene, seat, feat) =>
  isYou(scene, seat) ? `${feat}!` : `${feat} for ${seatName(scene, seat)}!`;
