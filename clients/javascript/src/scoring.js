// A seat's sheet or hand, written apart from the service so that it can be checked.

import { count, everyThrow, FACES, pays, sum } from "./rules.js";

/** @import { Options } from "../api.js" */
/** @import { Rules } from "./rules.js" */

/** The larger group first, then the higher face. @param {number[]} dice */
const byWeight = (dice) =>
  FACES.filter((face) => dice.includes(face)).sort(
    (a, b) => count(dice, b) - count(dice, a) || b - a,
  );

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

export class SheetCard {
  /** @readonly */
  endsWith = "scored";
  #rules;
  /** @type {Map<string, number>} */
  #filled = new Map();
  #extraBonus = 0;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
    this.dice = rules.dice;
    this.rollLimit = rules.rolls;
  }

  get turnsPlayed() {
    return this.#filled.size;
  }

  get isFull() {
    return this.#filled.size === this.#rules.boxes.length;
  }

  get score() {
    const { boxes, bonusThreshold, bonusPoints } = this.#rules;
    const upper = sum(boxes.map(({ id, face }) => (face && this.#filled.get(id)) || 0));
    const upperBonus = upper >= bonusThreshold ? bonusPoints : 0;
    return sum([...this.#filled.values()]) + upperBonus + this.#extraBonus;
  }

  /** What the dice pay in that box, if they may go there. @param {string} id @param {number[]} dice @param {number} rolls */
  fill(id, dice, rolls) {
    const [rules, { joker }] = [this.#rules, this.#rules];
    const isJoker = joker && this.#filled.has(joker.box) && new Set(dice).size === 1;
    const placement = isJoker ? joker.placement : "none";
    const empty = rules.boxes.filter((box) => !this.#filled.has(box.id));
    const ownBox = empty.filter((box) => box.face === dice[0]);
    const firstChoices = rules.isTopDown
      ? [empty.slice(0, 1)]
      : placement === "forced"
        ? [ownBox, empty.filter((box) => !box.face)]
        : [];
    const allowed = firstChoices.find((boxes) => boxes.length) ?? empty;
    const box = allowed.find((each) => each.id === id);
    if (!box) return undefined;
    const points = pays(box, dice, placement !== "none" && !ownBox.length);
    const bonus = isJoker && this.#filled.get(joker.box) ? joker.bonus : 0;
    this.#filled.set(id, points);
    this.#extraBonus += bonus;
    if (rules.savesRolls) this.rollLimit += rules.rolls - rolls;
    return { points, bonus };
  }
}

export class HandCard {
  /** @readonly */
  endsWith = "stood";
  dice = 5;
  rollLimit = 3;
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
function handOf(dice) {
  const faces = byWeight(dice);
  if (["54321", "65432"].includes(faces.join(""))) return HANDS.run;
  return HANDS[`of ${faces.map((face) => count(dice, face)).join("")}`];
}
