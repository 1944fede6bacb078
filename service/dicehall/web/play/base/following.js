// Staying in touch: through outages, sleep, and more tabs than a browser has connections.

import { ApiError, RateLimited } from "../../dicehall.js";
import { checkToken, failureInWords, hasCode, mayPass } from "./failures.js";
import { isPartlyAway } from "./service.js";
import { toast, showConnection } from "./toasts.js";

// Over HTTP/1.1 a browser has six connections to a host, for all its tabs, and a tab may want two
// streams. So only the tabs that were last used keep theirs open, and the others look in now and then.
const STREAMING_TABS = 2;
const PAUSE_MS = 2000;

const tabs = new BroadcastChannel("dicehall tabs");
const thisTab = Math.random();
const usedSince = new Set();
const restarts = new EventTarget();

const isCrowded = () => usedSince.size >= STREAMING_TABS;
const restart = () => restarts.dispatchEvent(new Event("restart"));
export const pause = (ms = PAUSE_MS) => new Promise((wake) => setTimeout(wake, ms));

function claim() {
  usedSince.clear();
  tabs.postMessage({ tab: thisTab });
}

tabs.onmessage = (/** @type {MessageEvent} */ { data }) => {
  const wasCrowded = isCrowded();
  if (data.isClosing) usedSince.delete(data.tab);
  else usedSince.add(data.tab);
  if (isCrowded() && !wasCrowded) restart();
};
for (const use of ["focus", "pointerdown", "keydown"]) window.addEventListener(use, claim);
window.addEventListener("pagehide", () => tabs.postMessage({ tab: thisTab, isClosing: true }));
// A phone that has slept may hold a dead connection without knowing.
window.addEventListener("online", restart);
document.addEventListener("visibilitychange", () => document.hidden || restart());
claim();

/** For when the player has changed, since a stream says who is connected. */
export const reconnect = restart;

/**
 * Try for as long as the service is away, and this view is wanted.
 * @template T
 * @param {() => Promise<T>} work
 * @param {AbortSignal} signal
 */
export async function patiently(work, signal) {
  for (;;) {
    signal.throwIfAborted();
    try {
      const result = await work();
      signal.throwIfAborted();
      return result;
    } catch (error) {
      if (hasCode(error, "invalid_token")) checkToken();
      if (!mayPass(error)) throw error;
      const isExplained = error instanceof RateLimited || isPartlyAway(error);
      if (isExplained && !signal.aborted) toast(failureInWords(error));
      else showConnection(false);
      await pause(Math.max(PAUSE_MS, error instanceof ApiError ? 1000 * error.retryAfter : 0));
    }
  }
}

/**
 * Hear a stream's messages until it ends by itself, or the view is left.
 * @template Message
 * @param {object} stream
 * @param {(following: import("../../dicehall.js").Following) => AsyncIterable<Message>} stream.open
 * @param {(message: Message) => void} stream.hear
 * @param {(message: Message) => boolean} stream.isCaughtUpAt Whether nothing is missed by stopping there.
 * @param {() => Promise<unknown>} [stream.beforePause]
 * @param {AbortSignal} signal
 */
export async function follow({ open, hear, isCaughtUpAt, beforePause }, signal) {
  const listen = async () => {
    const connection = new AbortController();
    const close = () => connection.abort();
    restarts.addEventListener("restart", close, { signal: connection.signal });
    signal.addEventListener("abort", close, { signal: connection.signal });
    try {
      for await (const message of open({
        signal: connection.signal,
        onConnected: showConnection,
      })) {
        hear(message);
        if (isCrowded() && isCaughtUpAt(message)) close();
      }
      if (isCrowded()) await beforePause?.();
      return connection.signal.aborted;
    } finally {
      close();
    }
  };
  while (await patiently(listen, signal)) if (isCrowded()) await pause();
}
