// Rules while they are being changed. A draft may hold anything that the controls can set, and
// `rulesOf` makes valid rules of any draft, so that fewer dice or boxes for a moment lose nothing.

import { recall, remember } from "../base/memory.js";
import { redraw } from "../base/redraw.js";
import { confirmFirst } from "../parts/dialog.js";
import { diceNeeded, labelFor, patternOf } from "./patterns.js";

export const FACES = [1, 2, 3, 4, 5, 6];
export const MOST_BOXES = 24;
export const MOST_POINTS = 200;
export const LONGEST_NAME = 40;
export const UNNAMED = "My rules";

const KEY = "draft of rules";
const VISIBLE = /[^\p{Z}\p{Cf}\p{Mn}\u115f\u1160\u3164\uffa0\u2800]/u;

/**
 * @typedef {Omit<Api["BoxRules"], "points" | "adds"> & { allAlike?: boolean, points: number, adds: NonNullable<Api["BoxRules"]["adds"]> }} Box
 *
 * @typedef {object} Draft
 * @property {string} name
 * @property {number} dice
 * @property {number} rolls
 * @property {boolean} savesRolls
 * @property {boolean} isForced
 * @property {Box[]} boxes
 * @property {boolean} hasBonus
 * @property {Api["UpperBonus"]} bonus
 * @property {boolean} hasJoker
 * @property {Api["Joker"]} joker
 * @property {boolean} isUnsent It has changes that the service has not been given.
 */

/** Descriptions are left behind, since a change could make them untrue. The service writes new ones. @param {Variant} variant @returns {Draft} */
export function draftOf({ rules, name, dice, rolls, saved_rolls, published }) {
  const box = (/** @type {Api["BoxRules"]} */ { id, label, points, adds, ...rest }) => ({
    ...{ id, label, points: points ?? 0, adds: adds ?? (points ? "nothing" : "matched") },
    ...(rest.groups?.[0] === dice ? { allAlike: true } : patternOf(rest, dice)),
  });
  return {
    name: published ? [...`My ${name}`].slice(0, LONGEST_NAME).join("") : name,
    dice,
    rolls,
    savesRolls: saved_rolls,
    isForced: rules?.order === "forced",
    boxes: rules?.boxes.map(box) ?? [],
    hasBonus: Boolean(rules?.upper_bonus),
    bonus: rules?.upper_bonus ?? { threshold: 63, points: 35 },
    hasJoker: Boolean(rules?.joker),
    joker: rules?.joker ?? { box: "", placement: "forced", bonus: 100 },
    isUnsent: false,
  };
}

/** @returns {Draft | null} */
export const keptDraft = () => recall(KEY);

/** @param {Draft} draft */
export function keepDraft(draft) {
  remember(KEY, draft);
  redraw();
}

/** @param {Variant} variant @param {() => void} [then] */
export function startFrom(variant, then) {
  const start = () => {
    keepDraft(draftOf(variant));
    then?.();
  };
  if (!keptDraft()?.isUnsent) return start();
  const loss = "The changes that you have made in your draft will be lost.";
  confirmFirst(`Start again from ${variant.name}?`, loss, "Start again", start);
}

/** @param {Box[]} boxes @returns {Box} */
export function newBox(boxes) {
  // To the service, `box_1` and `box1` are the same.
  const taken = boxes.map(({ id }) => id.replaceAll("_", ""));
  let number = 1;
  while (taken.includes(`box${number}`)) number++;
  return { id: `box_${number}`, label: "", groups: [2], points: 0, adds: "matched" };
}

/** @param {Draft} draft @returns {Api["Rules"]} */
export function rulesOf(draft) {
  const { dice, rolls, bonus, joker } = draft;
  const [boxes, most, alike] = [boxesOf(draft), highestThreshold(draft), jokerBox(draft)];
  const threshold = Math.min(bonus.threshold, most);
  return {
    name: tidied(draft.name) || UNNAMED,
    dice,
    rolls,
    saved_rolls: draft.savesRolls && rolls > 1,
    order: draft.isForced ? "forced" : "free",
    boxes: boxes.length ? boxes : [{ id: "chance", label: "Chance" }],
    upper_bonus: draft.hasBonus && most ? { ...bonus, threshold } : null,
    joker: draft.hasJoker && alike ? { ...joker, box: alike.id } : null,
  };
}

/** Those that can be met with the draft's dice. @param {Draft} draft */
export const boxesOf = ({ boxes, dice }) =>
  boxes.filter((box) => diceNeeded(box) <= dice).map((box) => boxRules(box, dice));

/** @param {Box} box @param {number} dice */
export function boxRules(box, dice) {
  const { id, label, adds } = box;
  const points = Math.max(box.points, fewestPoints(box));
  return { id, label: tidied(label) || labelFor(box), ...patternOf(box, dice), points, adds };
}

/** A box must be able to pay something. @param {Box} box */
export const fewestPoints = ({ adds }) => (adds === "nothing" ? 1 : 0);

/** All that the upper boxes can pay, within what a threshold may be. @param {Draft} draft */
export function highestThreshold(draft) {
  const { dice } = draft;
  const most = boxesOf(draft).reduce((sum, { face, points, adds }) => {
    if (!face) return sum;
    return sum + points + { nothing: 0, matched: face * dice, all: face + 6 * (dice - 1) }[adds];
  }, 0);
  return Math.min(most, MOST_POINTS);
}

/** The box that would make Jokers, if the rest of the draft allows them. @param {Draft} draft */
export function jokerBox(draft) {
  const boxes = boxesOf(draft);
  if (draft.isForced || boxes.filter((box) => box.face).length < FACES.length) return;
  const alike = boxes.filter((box) => box.groups?.[0] === draft.dice);
  return alike.find((box) => box.id === draft.joker.box) ?? alike.at(-1);
}

/** Empty, if there is nothing in it to see. @param {string} typed */
function tidied(typed) {
  const text = typed.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
  return VISIBLE.test(text) ? [...text].slice(0, LONGEST_NAME).join("") : "";
}
