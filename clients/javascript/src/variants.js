// Which rules a record is checked by. The client has its own copy of each built-in variant.

import { insist } from "./checks.js";
import { readRules, scoreAlike, unlistedId } from "./rules.js";

/** @import { GameRecord, Options, RoundRecord } from "../api.js" */

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"].map((id, n) => ({
  id,
  face: n + 1,
}));

/** @param {Options} options */
const yatzy = ({ order }) => ({
  order,
  upper_bonus: { threshold: order === "forced" ? 42 : 63, points: 50 },
  boxes: [
    ...UPPER,
    { id: "one_pair", groups: [2] },
    { id: "two_pairs", groups: [2, 2] },
    { id: "three_of_a_kind", groups: [3] },
    { id: "four_of_a_kind", groups: [4] },
    { id: "small_straight", faces: [1, 2, 3, 4, 5], points: 15 },
    { id: "large_straight", faces: [2, 3, 4, 5, 6], points: 20 },
    { id: "full_house", groups: [3, 2] },
    { id: "chance" },
    { id: "yatzy", groups: [5], points: 50 },
  ],
});

/** @param {Options} options */
const yahtzee = ({ joker = "forced", yahtzee_bonus = true }) => ({
  upper_bonus: { threshold: 63, points: 35 },
  joker: { box: "yahtzee", placement: joker, bonus: yahtzee_bonus ? 100 : 0 },
  boxes: [
    ...UPPER,
    { id: "three_of_a_kind", groups: [3], adds: "all" },
    { id: "four_of_a_kind", groups: [4], adds: "all" },
    { id: "full_house", groups: [3, 2], points: 25 },
    { id: "small_straight", run: 4, points: 30 },
    { id: "large_straight", run: 5, points: 40 },
    { id: "yahtzee", groups: [5], points: 50 },
    { id: "chance" },
  ],
});

const yacht = () => ({
  upper_bonus: { threshold: 63, points: 35 },
  boxes: [
    ...UPPER,
    { id: "four_of_a_kind", groups: [4], adds: "all" },
    { id: "full_house", groups: [3, 2], same_face: true },
    { id: "small_straight", run: 4, points: 15 },
    { id: "large_straight", run: 5, points: 30 },
    { id: "chance" },
    { id: "yacht", groups: [5], points: 50 },
  ],
});

/** @param {Options} options */
const maxiYatzy = ({ bonus, saved_rolls = true }) => ({
  dice: 6,
  saved_rolls,
  upper_bonus: bonus === "finnish" ? { threshold: 75, points: 50 } : { threshold: 84, points: 100 },
  boxes: [
    ...UPPER,
    { id: "one_pair", groups: [2] },
    { id: "two_pairs", groups: [2, 2] },
    { id: "three_pairs", groups: [2, 2, 2] },
    { id: "three_of_a_kind", groups: [3] },
    { id: "four_of_a_kind", groups: [4] },
    { id: "five_of_a_kind", groups: [5] },
    { id: "small_straight", faces: [1, 2, 3, 4, 5], points: 15 },
    { id: "large_straight", faces: [2, 3, 4, 5, 6], points: 20 },
    { id: "full_straight", faces: [1, 2, 3, 4, 5, 6], points: 21 },
    { id: "full_house", groups: [3, 2] },
    { id: "castle", groups: [3, 3] },
    { id: "tower", groups: [4, 2] },
    { id: "chance" },
    { id: "maxi_yatzy", groups: [6], points: 100 },
  ],
});

/** @type {{ id: string, versions: number[], sheet?: (options: Options) => object }[]} */
const BUILT_IN = [
  { id: "yatzy", versions: [1, 2], sheet: yatzy },
  { id: "yahtzee", versions: [1, 2], sheet: yahtzee },
  { id: "yacht", versions: [1], sheet: yacht },
  { id: "maxi-yatzy", versions: [1], sheet: maxiYatzy },
  { id: "poker-dice", versions: [1] },
];

/** @param {string} id */
export const isBuiltIn = (id) => BUILT_IN.some((each) => each.id === id);

/** None in Poker Dice, which has no sheet. @param {RoundRecord | GameRecord} record */
export function rulesFor({ variant: { id, version, options }, rules: written }) {
  const builtIn = BUILT_IN.find((each) => each.id === id);
  if (!builtIn) {
    insist(written != null, `The record has no \`rules\`, and '${id}' is not built in.`);
    const rules = readRules(written);
    insist(
      !id.match(/^rules-[0-9a-f]{24}$/) || id === unlistedId(written),
      `The record's \`rules\` are not those from which the id ${id} follows.`,
    );
    return rules;
  }
  insist(builtIn.versions.includes(version), `Version ${version} of ${id} needs a later client.`);
  const own = builtIn.sheet && readRules(builtIn.sheet(options));
  insist(
    written == null || (own && scoreAlike(own, readRules(written))),
    `The record's \`rules\` do not score as ${id} does.`,
  );
  return own;
}
