// What dice are worth in each game, written apart from the service so that it can be checked.

import { VerificationFailed } from "./errors.js";

/** @import { Options, VariantRef } from "../api.js" */
/** @typedef {Record<string, (dice: number[]) => number>} Boxes */

const FACES = [6, 5, 4, 3, 2, 1];
const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
/** @type {Record<string, number>} */
const JOKER_POINTS = { full_house: 25, small_straight: 30, large_straight: 40 };

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {number[]} dice @param {number} face */
const count = (dice, face) => dice.filter((each) => each === face).length;
/** The faces that show at least this often, highest first. @param {number} times @param {number[]} dice */
const alike = (times, dice) => FACES.filter((face) => count(dice, face) >= times);
/** The larger group first, then the higher face. @param {number[]} dice */
const byWeight = (dice) => alike(1, dice).sort((a, b) => count(dice, b) - count(dice, a));
/** The sizes of the groups, such as "32" for a full house. @param {number[]} dice */
const shape = (dice) =>
  byWeight(dice)
    .map((face) => count(dice, face))
    .join("");
/** @param {number[]} dice @param {string[]} runs */
const hasRun = (dice, ...runs) => runs.some((run) => alike(1, dice).join("").includes(run));

/** @type {Boxes} */
const UPPER_BOXES = Object.fromEntries(
  UPPER.map((box, n) => [box, (dice) => (n + 1) * count(dice, n + 1)]),
);
/** @type {Boxes} */
const YATZY_BOXES = {
  ...UPPER_BOXES,
  one_pair: (dice) => 2 * (alike(2, dice)[0] ?? 0),
  two_pairs: (dice) => (alike(2, dice).length === 2 ? 2 * sum(alike(2, dice)) : 0),
  three_of_a_kind: (dice) => 3 * sum(alike(3, dice)),
  four_of_a_kind: (dice) => 4 * sum(alike(4, dice)),
  small_straight: (dice) => (hasRun(dice, "54321") ? 15 : 0),
  large_straight: (dice) => (hasRun(dice, "65432") ? 20 : 0),
  full_house: (dice) => (shape(dice) === "32" ? sum(dice) : 0),
  chance: sum,
  yatzy: (dice) => (shape(dice) === "5" ? 50 : 0),
};
/** @type {Boxes} */
const YAHTZEE_BOXES = {
  ...UPPER_BOXES,
  three_of_a_kind: (dice) => (alike(3, dice).length ? sum(dice) : 0),
  four_of_a_kind: (dice) => (alike(4, dice).length ? sum(dice) : 0),
  full_house: (dice) => (shape(dice) === "32" ? 25 : 0),
  small_straight: (dice) => (hasRun(dice, "4321", "5432", "6543") ? 30 : 0),
  large_straight: (dice) => (hasRun(dice, "54321", "65432") ? 40 : 0),
  yahtzee: (dice) => (shape(dice) === "5" ? 50 : 0),
  chance: sum,
};
/** By shape, the weakest first. @type {Record<string, string>} */
const HANDS = {
  "of 11111": "bust",
  "of 2111": "one_pair",
  "of 221": "two_pairs",
  "of 311": "three_of_a_kind",
  run: "straight",
  "of 32": "full_house",
  "of 41": "four_of_a_kind",
  "of 5": "five_of_a_kind",
};

/** A seat's empty sheet, or its hand to come. @param {VariantRef} variant */
export function cardFor({ id, version, options }) {
  if (id === "poker-dice" && version === 1) return new HandCard(options);
  if (id === "yahtzee" && [1, 2].includes(version))
    return new SheetCard(YAHTZEE_BOXES, { threshold: 63, points: 35 }, options);
  if (id === "yatzy" && [1, 2].includes(version)) {
    const threshold = options.order === "forced" ? 42 : 63;
    return new SheetCard(YATZY_BOXES, { threshold, points: 50 }, options);
  }
  throw new VerificationFailed(`Version ${version} of ${id} needs a later client.`);
}

class SheetCard {
  /** @readonly */
  endsWith = "scored";
  /** @type {Map<string, number>} */
  #filled = new Map();
  #extraBonus = 0;

  /** @param {Boxes} boxes @param {{ threshold: number, points: number }} upperBonus @param {Options} options */
  constructor(boxes, upperBonus, options) {
    this.boxes = boxes;
    this.upperBonus = upperBonus;
    this.options = options;
  }

  get turnsPlayed() {
    return this.#filled.size;
  }

  get isFull() {
    return this.#filled.size === Object.keys(this.boxes).length;
  }

  get score() {
    const { threshold, points } = this.upperBonus;
    const upper = sum(UPPER.map((box) => this.#filled.get(box) ?? 0));
    return sum([...this.#filled.values()]) + (upper >= threshold ? points : 0) + this.#extraBonus;
  }

  /** What the dice pay in that box, if they may go there. @param {string} box @param {number[]} dice */
  fill(box, dice) {
    const isJoker = shape(dice) === "5" && this.#filled.has("yahtzee");
    const ownBox = UPPER[dice[0] - 1];
    if (!this.#allowed(isJoker, ownBox).includes(box)) return undefined;
    const isWild = isJoker && this.options.joker !== "none" && this.#filled.has(ownBox);
    const points = (isWild && JOKER_POINTS[box]) || this.boxes[box](dice);
    const earnsBonus = isJoker && this.options.yahtzee_bonus !== false;
    const bonus = earnsBonus && this.#filled.get("yahtzee") ? 100 : 0;
    this.#filled.set(box, points);
    this.#extraBonus += bonus;
    return { points, bonus };
  }

  /** @param {boolean} isJoker @param {string} ownBox */
  #allowed(isJoker, ownBox) {
    const empty = Object.keys(this.boxes).filter((box) => !this.#filled.has(box));
    if (this.options.order === "forced") return empty.slice(0, 1);
    if (!isJoker || (this.options.joker ?? "forced") !== "forced") return empty;
    if (empty.includes(ownBox)) return [ownBox];
    const lower = empty.filter((box) => !UPPER.includes(box));
    return lower.length ? lower : empty;
  }
}

class HandCard {
  /** @readonly */
  endsWith = "stood";
  turnsPlayed = 0;
  isFull = false;
  score = 0;

  /** @param {Options} options */
  constructor(options) {
    this.ranking = Object.values(HANDS);
    if (options.straight_beats_full_house) this.ranking.splice(4, 2, "full_house", "straight");
  }

  /** A hand's strength is its place among all hands, from 1 for the weakest. @param {number[]} dice */
  keep(dice) {
    const own = this.#worth(dice);
    const strength = everyThrow(5).filter((each) => this.#worth(each) <= own).length;
    Object.assign(this, { turnsPlayed: 1, isFull: true, score: strength });
    return { hand: handOf(dice), strength };
  }

  /** Text that sorts as the hands do. @param {number[]} dice */
  #worth(dice) {
    return [this.ranking.indexOf(handOf(dice)), ...byWeight(dice)].join("");
  }
}

/** @param {number[]} dice */
const handOf = (dice) => HANDS[hasRun(dice, "54321", "65432") ? "run" : `of ${shape(dice)}`];

/** In any one order. @param {number} dice @returns {number[][]} */
function everyThrow(dice, highest = 6) {
  if (!dice) return [[]];
  return FACES.filter((face) => face <= highest).flatMap((face) =>
    everyThrow(dice - 1, face).map((rest) => [face, ...rest]),
  );
}
