// How events turn into positions. It adds up what they say, and judges nothing.

const MOST_ROLLS = 3;

/** @param {Position} position @param {Api["Event"]} event @param {Variant} variant @returns {Position} */
export function after(position, event, variant) {
  const { seats, sheets, hands, turn } = position;
  const next = { ...position, version: event.version, round: event.round };
  switch (event.type) {
    case "started":
      return { ...next, ...cleared(seats, variant), turn: newTurn(event.seat, 1) };
    case "rolled": {
      const { seat, dice, held, roll } = event;
      const roll_limit = turn?.roll_limit ?? MOST_ROLLS;
      const rolls_left = roll_limit - roll;
      return { ...next, turn: { seat, number: event.turn, dice, held, rolls_left, roll_limit } };
    }
    case "held":
      return { ...next, turn: turn && { ...turn, held: event.held } };
    case "scored":
      return { ...next, sheets: sheets?.with(event.seat, filled(sheets, event, variant)) ?? null };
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

/** The position after each of a round's events. @param {Played} played @param {Variant} variant */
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

/** @param {Occupant[]} seats @param {Variant} variant */
function cleared(seats, variant) {
  const empty = { boxes: {}, upper: 0, upper_bonus: 0, extra_bonus: 0, total: 0 };
  return {
    seats: seats.map((seat) => ({ ...seat, resigned: false })),
    sheets: variant.boxes && seats.map(() => empty),
    hands: variant.hands && seats.map(() => null),
    result: null,
  };
}

/** @param {number} seat @param {number} number */
function newTurn(seat, number) {
  return { seat, number, dice: null, held: [], rolls_left: MOST_ROLLS, roll_limit: MOST_ROLLS };
}

/** @param {Api["Sheet"][]} sheets @param {Api["ScoredEvent"]} event @param {Variant} variant @returns {Api["Sheet"]} */
function filled(sheets, { seat, category, points, bonus }, { boxes, upper_bonus: offer }) {
  const sheet = sheets[seat];
  const isUpper = boxes?.some((box) => box.id === category && box.section === "upper");
  const upper = sheet.upper + (isUpper ? points : 0);
  const upper_bonus = offer && upper >= offer.threshold ? offer.points : 0;
  return {
    boxes: { ...sheet.boxes, [category]: points },
    upper,
    upper_bonus,
    extra_bonus: sheet.extra_bonus + bonus,
    total: sheet.total + points + bonus + upper_bonus - sheet.upper_bonus,
  };
}
