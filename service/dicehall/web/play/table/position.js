// How events turn into positions. It adds up what they say, and judges nothing.

import { client } from "../base/service.js";

/** A record's own rules outlast their variant. @param {Played} played @returns {Promise<Description>} */
export async function descriptionOf({ rules, variant }) {
  if (!rules) return client.variant(variant.id, variant);
  const face_labels = ["1", "2", "3", "4", "5", "6"];
  return /** @type {Description} */ ({ ...rules, rules, face_labels, hands: null });
}

/** @param {Position} position @param {Api["Event"]} event @param {Description} variant @returns {Position} */
export function after(position, event, variant) {
  const { seats, sheets, hands, turn } = position;
  const next = { ...position, version: event.version, round: event.round };
  switch (event.type) {
    case "started":
      return { ...next, ...cleared(seats, variant), turn: firstTurn(event.seat, variant) };
    case "rolled": {
      const { seat, dice, held, roll } = event;
      const roll_limit = sheets
        ? variant.rolls + sheets[seat].saved_rolls
        : (turn?.roll_limit ?? variant.rolls);
      const rolls_left = roll_limit - roll;
      return { ...next, turn: { seat, number: event.turn, dice, held, rolls_left, roll_limit } };
    }
    case "held":
      return { ...next, turn: turn && { ...turn, held: event.held } };
    case "scored":
      if (!sheets) return next;
      return { ...next, sheets: sheets.with(event.seat, filled(sheets, event, turn, variant)) };
    case "stood":
      return { ...next, hands: hands?.with(event.seat, event) ?? null };
    case "resigned":
      return { ...next, seats: seats.with(event.seat, { ...seats[event.seat], resigned: true }) };
    case "finished":
      return { ...next, turn: null, result: event.result };
    default:
      return next;
  }
}

/** The position after each of a round's events. @param {Played} played @param {Description} variant */
export function positionsOf(played, variant) {
  /** @type {Position} */
  let position = { ...played, ...cleared(played.seats, variant), version: 0, turn: null };
  return played.events.map((event) => (position = after(position, event, variant)));
}

/** What tells one throw from every other, or nothing before a turn's first. @param {Position} position */
export const throwOf = ({ round, turn }) =>
  turn?.dice ? [round, turn.seat, turn.number, turn.roll_limit - turn.rolls_left].join() : "";

/** What the latest roll left on the table. @param {Api["Event"][]} events */
export const lastDice = (events) => events.findLast((event) => event.type === "rolled")?.dice;

/** Null with no database. @param {Played} played */
export const gameIdOf = (played) => ("id" in played ? played.id : played.game_id);

/** @param {number[] | null | undefined} dice */
export const areAllAlike = (dice) => new Set(dice).size === 1;

/** A box may be called `constructor`. @param {Api["Sheet"]} sheet @param {string} box */
export const pointsIn = ({ boxes }, box) => (Object.hasOwn(boxes, box) ? boxes[box] : undefined);

/** @param {Occupant[]} seats @param {Description} variant */
function cleared(seats, { rules, hands }) {
  const empty = { boxes: {}, upper: 0, upper_bonus: 0, extra_bonus: 0, total: 0, saved_rolls: 0 };
  return {
    seats: seats.map((seat) => ({ ...seat, resigned: false })),
    sheets: rules && seats.map(() => empty),
    hands: hands && seats.map(() => null),
    result: null,
  };
}

/** @param {number} seat @param {Description} variant */
function firstTurn(seat, { rolls }) {
  return { seat, number: 1, dice: null, held: [], rolls_left: rolls, roll_limit: rolls };
}

/** @param {Api["Sheet"][]} sheets @param {Api["ScoredEvent"]} event @param {Position["turn"]} turn @param {Description} variant @returns {Api["Sheet"]} */
function filled(sheets, { seat, category, points, bonus }, turn, { rules }) {
  const [sheet, offer] = [sheets[seat], rules?.upper_bonus];
  const isUpper = rules?.boxes.some((box) => box.id === category && box.face);
  const upper = sheet.upper + (isUpper ? points : 0);
  const upper_bonus = offer && upper >= offer.threshold ? offer.points : 0;
  return {
    boxes: { ...sheet.boxes, [category]: points },
    upper,
    upper_bonus,
    extra_bonus: sheet.extra_bonus + bonus,
    total: sheet.total + points + bonus + upper_bonus - sheet.upper_bonus,
    saved_rolls: (rules?.saved_rolls && turn?.rolls_left) || 0,
  };
}
