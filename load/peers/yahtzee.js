// Just enough Yahtzee for a peer to do the same work: check a move, throw dice, score a box.

/** @param {number[]} dice */
const sum = (dice) => dice.reduce((total, face) => total + face, 0);
/** @param {number[]} dice */
const alike = (dice) => dice.map((face) => dice.filter((each) => each === face).length);
/** @param {number[]} dice @param {number} length */
const hasRun = (dice, length) =>
  dice.some((low) =>
    Array.from({ length }, (_, n) => low + n).every((face) => dice.includes(face)),
  );

/** @type {((dice: number[]) => number)[]} */
export const BOXES = [
  ...[1, 2, 3, 4, 5, 6].map(
    (face) => (/** @type {number[]} */ dice) => sum(dice.filter((each) => each === face)),
  ),
  (dice) => (Math.max(...alike(dice)) >= 3 ? sum(dice) : 0),
  (dice) => (Math.max(...alike(dice)) >= 4 ? sum(dice) : 0),
  (dice) => (sum(alike(dice)) === 13 ? 25 : 0),
  (dice) => (hasRun(dice, 4) ? 30 : 0),
  (dice) => (hasRun(dice, 5) ? 40 : 0),
  (dice) => (alike(dice)[0] === 5 ? 50 : 0),
  sum,
];

export const NAMES =
  "ones twos threes fours fives sixes three_alike four_alike full_house small_straight large_straight yahtzee chance".split(
    " ",
  );

/** @typedef {{ seat: number, type: "roll" | "score", argument: number[] | string }} Move */

/** Three rolls and a score each turn, as in the service's own benchmark. @type {Move[]} */
export const MOVES = NAMES.flatMap((box) =>
  [0, 1].flatMap((seat) => [
    ...[[], [0, 2], [0, 2]].map(
      (argument) => /** @type {Move} */ ({ seat, type: "roll", argument }),
    ),
    { seat, type: "score", argument: box },
  ]),
);
