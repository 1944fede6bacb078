// When to try again.

import { ApiError, ConnectionFailed, DicehallError } from "./errors.js";

const MAY_PASS = [408, 429, 502, 503, 504];
// Solving rules may take a minute, after a wait in line, and is no sign of trouble.
const TIMES_AS_PATIENT_WITH_SOLVING = 4;

/** Pauses between tries, for as long as the patience that began with the first failure. */
export class Backoff {
  #ceiling = 0.05;
  #since = 0;
  #patience;

  /** @param {number} patience */
  constructor(patience) {
    this.#patience = patience;
  }

  /** Throws if trying again is pointless or out of time. @param {unknown} error */
  pauseAfter(error) {
    const isRefusal = error instanceof ApiError;
    if (isRefusal ? !MAY_PASS.includes(error.status) : error instanceof DicehallError) throw error;
    const now = Date.now() / 1000;
    const pause = (isRefusal ? error.retryAfter : 0) + this.#ceiling * (0.5 + Math.random() / 2);
    const times = isRefusal && error.code === "solving" ? TIMES_AS_PATIENT_WITH_SOLVING : 1;
    this.#since ||= now;
    this.#ceiling = Math.min(2 * this.#ceiling, 4);
    if (now + pause <= this.#since + times * this.#patience) return pause;
    throw isRefusal ? error : new ConnectionFailed("Cannot reach the service.", { cause: error });
  }
}

/** @param {number} seconds @param {AbortSignal} [signal] */
export function sleep(seconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve(undefined);
    };
    const timer = setTimeout(wake, 1000 * seconds);
    signal?.addEventListener("abort", wake);
  });
}
