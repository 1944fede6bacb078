// What a box asks of the dice: the kinds to choose from, and their words.

import { capitalised, counted } from "../base/words.js";
import { inWords } from "../table/terms.js";

/** @typedef {Pick<import("./draft.js").Box, "face" | "groups" | "same_face" | "run" | "faces" | "allAlike">} Pattern */

const FACE_NAMES = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"];

export const KINDS = /** @type {const} */ ([
  ["face", "One number (an upper box)"],
  ["groups", "Dice that are alike"],
  ["allAlike", "All the dice alike"],
  ["run", "Numbers in a row"],
  ["faces", "Certain numbers"],
  ["any", "Any dice"],
]);

/** @param {Pattern} box */
export const kindOf = (box) => KINDS.find(([kind]) => kind !== "any" && box[kind])?.[0] ?? "any";

/** As the service takes it. @param {Pattern} box @param {number} dice @returns {Omit<Pattern, "allAlike">} */
export const patternOf = ({ face, groups, same_face, run, faces, allAlike }, dice) =>
  allAlike ? { groups: [dice] } : { face, groups, same_face, run, faces };

/** @param {Pattern} box */
export const diceNeeded = ({ groups, run, faces }) =>
  groups?.reduce((sum, size) => sum + size) ?? run ?? faces?.length ?? 1;

/** Every list of groups of two or more that so many dice can hold, each from its largest down. @param {number} dice @returns {number[][]} */
export function groupings(dice, largest = dice) {
  const sizes = Array.from({ length: Math.min(dice, largest) - 1 }, (_, n) => n + 2);
  return sizes.flatMap((size) => [
    [size],
    ...groupings(dice - size, size).map((rest) => [size, ...rest]),
  ]);
}

/** @param {number[]} groups */
export function groupsInWords(groups) {
  if (groups.every((size) => size === 2))
    return groups.length > 1 ? `${capitalised(inWords(groups.length))} pairs` : "One pair";
  return capitalised(`${groups.map(inWords).join(" and ")} of a kind`);
}

/** For a box whose maker has given it no label. @param {Pattern} box */
export function labelFor({ face, groups, run, faces, allAlike }) {
  if (face) return FACE_NAMES[face - 1];
  if (groups) return groups.length > 3 ? counted(groups.length, "group") : groupsInWords(groups);
  if (run) return `${capitalised(inWords(run))} in a row`;
  return faces?.toSorted().join("-") ?? (allAlike ? "All alike" : "Any dice");
}
