// When what is shown is read again: after anything that may have changed it, and on a slow beat.

import { detach } from "./aborts.js";

const BEAT_MS = 15_000;
// Causes come in bursts, such as a tournament's notices.
const GATHERED_MS = 150;

const refreshes = new EventTarget();
let timer = 0;

/** Read again all that is on show and can change. */
export function refresh() {
  timer ||= window.setTimeout(() => {
    timer = 0;
    refreshes.dispatchEvent(new Event("refresh"));
  }, GATHERED_MS);
}

/** @param {() => unknown} read @param {AbortSignal} [signal] */
export const onRefresh = (read, signal) =>
  refreshes.addEventListener("refresh", () => detach(read()), { signal });

/** Calls that come while `read` runs become one more, after it. @param {() => Promise<unknown>} read */
export function oneAtATime(read) {
  let [isReading, isStale] = [false, false];
  return async () => {
    isStale = true;
    if (isReading) return;
    isReading = true;
    try {
      while (isStale) {
        isStale = false;
        await read();
      }
    } finally {
      isReading = false;
    }
  };
}

const refreshIfSeen = () => document.hidden || refresh();
setInterval(refreshIfSeen, BEAT_MS);
document.addEventListener("visibilitychange", refreshIfSeen);
window.addEventListener("online", refreshIfSeen);
