// Comparing what a record says with what is due.

import { VerificationFailed } from "./errors.js";

/** @param {unknown} holds @param {string} complaint @returns {asserts holds} */
export function insist(holds, complaint) {
  if (!holds) throw new VerificationFailed(complaint);
}

/** @param {any} given @param {object} due */
export function insistOn(given, due, name = nameOf(given)) {
  for (const [field, value] of Object.entries(due)) {
    const [has, should] = [JSON.stringify(given[field]), JSON.stringify(value)];
    insist(has === should, `${name} has \`${field}\` ${has}, but should have ${should}.`);
  }
}

/** @param {{ version: number, type: string }} event */
export const nameOf = ({ version, type }) => `Event ${version} (${type})`;
