// The rules of a game on a score sheet, read from JSON that nobody vouches for.
// A box's id may be `__proto__` or `1`, so boxes are never the keys of an object.

import { insist } from "./checks.js";
import { sha256, toHex, utf8 } from "./crypto.js";

/** @typedef {ReturnType<typeof readRules>} Rules */
/** @typedef {ReturnType<typeof readBox>} Box */

/** @param {number} first @param {number} last */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

export const FACES = span(1, 6);
const POINTS = span(0, 200);
const MOST_BOXES = 24;
const LONGEST_JSON = 100_000;
const PATTERNS = ["face", "groups", "run", "faces"];
/** Of the rules and of their parts, in the order in which a service writes them. */
const FIELDS =
  `name summary dice rolls saved_rolls order boxes upper_bonus joker id label description
  face groups same_face run faces threshold points adds box placement bonus`.split(/\s+/);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {number[]} dice @param {number} face */
export const count = (dice, face) => dice.filter((each) => each === face).length;

/** In any one order. @param {number} dice @returns {number[][]} */
export function everyThrow(dice, highest = 6) {
  if (!dice) return [[]];
  return span(1, highest).flatMap((face) =>
    everyThrow(dice - 1, face).map((rest) => [face, ...rest]),
  );
}

/** Wild dice meet any lower box, with all of them matched. @param {Box} box @param {number[]} dice */
export function pays(box, dice, isWild = false) {
  const matched = Math.max(0, ...matchedSums(box, dice)) || (isWild && !box.face ? sum(dice) : 0);
  const added = box.adds === "matched" ? matched : box.adds === "all" ? sum(dice) : 0;
  return matched && box.points + added;
}

/** For each way in which the dice meet the box. @param {Box} box @param {number[]} dice */
function matchedSums({ face, groups, sameFace, run, faces }, dice) {
  if (face) return [face * count(dice, face)];
  if (groups.length) return groupSums(groups, dice, sameFace);
  const ways = run ? FACES.map((low) => span(low, low + run - 1)) : [faces.length ? faces : dice];
  return ways.filter((way) => way.every((each) => count(way, each) <= count(dice, each))).map(sum);
}

/** @param {number[]} groups @param {number[]} dice @param {boolean} sameFace @returns {number[]} */
function groupSums([size, ...others], dice, sameFace) {
  if (!size) return [0];
  return FACES.filter((face) => count(dice, face) >= size).flatMap((face) => {
    const spare = sameFace ? dice.filter((each) => each === face).slice(size) : [];
    const rest = [...dice.filter((each) => each !== face), ...spare];
    return groupSums(others, rest, sameFace).map((more) => face * size + more);
  });
}

/** Whether they allow and pay the same, however their boxes are written. @param {Rules} own @param {Rules} other */
export function scoreAlike(own, other) {
  /** @param {unknown} a @param {unknown} b */
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  /** @param {Rules} rules */
  const inOrder = ({ boxes }) =>
    own.isTopDown ? boxes : [...boxes].sort((a, b) => (a.id < b.id ? -1 : 1));
  /** @param {Box} box */
  const payments = (box) => [
    box.id,
    box.face,
    everyThrow(own.dice).map((dice) => pays(box, dice)),
    own.joker && FACES.map((face) => pays(box, Array(own.dice).fill(face), true)),
  ];
  const others = inOrder(other);
  return (
    same({ ...own, boxes: own.boxes.length }, { ...other, boxes: others.length }) &&
    inOrder(own).every((box, n) => same(box, others[n]) || same(payments(box), payments(others[n])))
  );
}

/** @param {any} written */
export function readRules(written) {
  demand(isObject(written), "they must be an object");
  demand(JSON.stringify(written).length <= LONGEST_JSON, "they are too long");
  const listed = objects(written.boxes, "boxes");
  demand(
    listed.length && listed.length <= MOST_BOXES,
    `they must have 1 to ${MOST_BOXES} \`boxes\``,
  );
  const boxes = listed.map(readBox);
  const ids = boxes.map(({ id }) => id);
  demand(new Set(ids).size === ids.length, "two boxes have one `id`");
  const { upper_bonus: bonus, joker } = written;
  objects([bonus ?? {}, joker ?? {}], "upper_bonus` and `joker");
  return {
    dice: field(written, "dice", span(3, 6), 5),
    rolls: field(written, "rolls", span(1, 5), 3),
    savesRolls: field(written, "saved_rolls", [false, true], false),
    isTopDown: field(written, "order", ["free", "forced"], "free") === "forced",
    boxes,
    bonusThreshold: bonus ? field(bonus, "threshold", POINTS) : 0,
    bonusPoints: bonus ? field(bonus, "points", POINTS) : 0,
    joker: joker ? readJoker(joker, ids) : null,
  };
}

/** From the JSON as it was served, though whoever saved it may have sorted its fields. @param {any} written */
export function unlistedId(written) {
  const given = JSON.parse(JSON.stringify(written, (_, value) => value ?? undefined));
  const served = JSON.stringify({ upper_bonus: null, joker: null, ...given }, FIELDS);
  return `rules-${toHex(sha256(utf8(served))).slice(0, 24)}`;
}

/** @param {any} box */
function readBox(box) {
  /** @type {unknown} */
  const id = box.id;
  demand(typeof id === "string" && /^[a-z0-9_]{1,32}$/.test(id), "a box has no valid `id`");
  const patterns = PATTERNS.filter((name) => box[name]?.length ?? box[name]);
  demand(patterns.length <= 1, `\`${id}\` has two patterns`);
  const usuallyAdds = box.points == null ? "matched" : "nothing";
  return {
    id,
    face: field(box, "face", FACES, 0),
    groups: smallNumbers(box, "groups"),
    sameFace: field(box, "same_face", [false, true], false),
    run: field(box, "run", FACES, 0),
    faces: smallNumbers(box, "faces"),
    points: field(box, "points", POINTS, 0),
    adds: field(box, "adds", ["matched", "all", "nothing"], usuallyAdds),
  };
}

/** @param {any} joker @param {string[]} ids */
const readJoker = (joker, ids) => ({
  placement: field(joker, "placement", ["forced", "free", "none"]),
  box: field(joker, "box", ids),
  bonus: field(joker, "bonus", POINTS),
});

/** @template T @param {any} part @param {string} name @param {T[]} allowed @param {T} [usual] @returns {T} */
function field(part, name, allowed, usual) {
  if (part[name] == null && usual !== undefined) return usual;
  demand(allowed.includes(part[name]), `\`${name}\` has no valid value`);
  return part[name];
}

/** @param {any} box @param {string} name @returns {number[]} */
function smallNumbers(box, name) {
  const numbers = box[name] ?? [];
  const areSmall = Array.isArray(numbers) && numbers.every((each) => FACES.includes(each));
  demand(areSmall && numbers.length <= 6, `\`${name}\` has no valid value`);
  return numbers;
}

/** @param {unknown} parts @param {string} name */
function objects(parts, name) {
  demand(Array.isArray(parts) && parts.every(isObject), `\`${name}\` must be objects`);
  return parts;
}

/** @param {unknown} part */
const isObject = (part) => typeof part === "object" && part !== null && !Array.isArray(part);

/** @param {unknown} holds @param {string} complaint @returns {asserts holds} */
function demand(holds, complaint) {
  insist(holds, `The record's \`rules\` cannot be read: ${complaint}.`);
}
