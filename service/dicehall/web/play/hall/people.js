// Other players' names and avatars, looked up many at once.

import { redraw } from "../base/redraw.js";
import { isMe, onlooker } from "../base/service.js";
import { useLayoutEffect } from "../vendor/hooks.js";
import { me } from "./me.js";

const FRESH_MS = 60_000;

/** @type {Map<string, Api["PublicPlayer"]>} */
const known = new Map();
/** @type {Map<string, number>} */
const askedAt = new Map();
/** @type {string[]} */
const wanted = [];

/** @param {string} id */
export const isErased = (id) => id.startsWith("erased-");

/** @param {string | null | undefined} id */
export const person = (id) => (isMe(id) ? me() : known.get(id ?? ""));

/** Nobody at first, and then whoever has this id. @param {string | null | undefined} id */
export function usePerson(id) {
  useLayoutEffect(() => lookUp(id), [id]);
  return person(id);
}

/** @param {string | null | undefined} id */
export function lookUp(id) {
  if (!id || isErased(id) || Date.now() - (askedAt.get(id) ?? 0) < FRESH_MS) return;
  askedAt.set(id, Date.now());
  if (wanted.push(id) === 1) queueMicrotask(fetchWanted);
}

async function fetchWanted() {
  const ids = wanted.splice(0);
  try {
    for (const each of await onlooker.players(ids)) known.set(each.id, each);
    redraw();
  } catch {
    for (const id of ids) askedAt.delete(id);
  }
}
