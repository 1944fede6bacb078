// Other players' names and avatars, looked up many at once, and again while they are on show.

import { onRefresh } from "../base/freshness.js";
import { useFresh, useTask } from "../base/hooks.js";
import { redraw } from "../base/redraw.js";
import { isMe, onlooker } from "../base/service.js";
import { me } from "./me.js";

/** @type {Map<string, Api["PublicPlayer"] | undefined>} */
const known = new Map();
/** @type {Set<string>} */
const wanted = new Set();

/** @param {string} id */
export const isErased = (id) => id.startsWith("erased-");

/** @param {string | null | undefined} id */
export const person = (id) => (isMe(id) ? me() : known.get(id ?? ""));

/** Nobody at first, and then whoever has this id. @param {string | null | undefined} id */
export function usePerson(id) {
  useTask(
    (signal) => {
      lookUp(id);
      onRefresh(() => lookUp(id), signal);
    },
    [id],
  );
  return person(id);
}

/** Whether this is a bot that would not answer a challenge now. @param {{ id: string, bot: boolean } | undefined} player */
export function useIsOffline(player) {
  const id = player?.bot && player.id;
  const online = useFresh(async () => (id ? onlooker.bots() : null), [id]).value;
  return Boolean(online && !online.some((bot) => bot.id === id));
}

/** @param {string | null | undefined} id */
export function lookUp(id) {
  if (!id || isErased(id) || isMe(id)) return;
  if (!wanted.size) queueMicrotask(fetchWanted);
  wanted.add(id);
}

async function fetchWanted() {
  const ids = [...wanted];
  wanted.clear();
  const found = await onlooker.players(ids).catch(() => null);
  if (!found) return;
  for (const id of ids) known.delete(id);
  for (const each of found) known.set(each.id, each);
  redraw();
}
