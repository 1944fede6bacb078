// Short messages that come and go, and whether the service can be reached.

import { redraw } from "./redraw.js";

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;
// Whatever is still trying says so again before this, and what has been given up does not.
const TROUBLE_SHOWN_MS = 12_000;

let troubleTimer = 0;

/** @type {{ isConnected: boolean, shown: { text: string }[] }} */
export const toasts = { isConnected: true, shown: [] };

/** @param {string} text */
export function toast(text) {
  const added = { text };
  toasts.shown = [...toasts.shown.filter((each) => each.text !== text), added].slice(-MOST_SHOWN);
  redraw();
  setTimeout(() => {
    toasts.shown = toasts.shown.filter((each) => each !== added);
    redraw();
  }, SHOWN_MS);
}

export function clearToasts() {
  toasts.shown = [];
}

/** @param {boolean} isConnected */
export function showConnection(isConnected) {
  clearTimeout(troubleTimer);
  if (!isConnected) troubleTimer = window.setTimeout(showConnection, TROUBLE_SHOWN_MS, true);
  if (toasts.isConnected === isConnected) return;
  toasts.isConnected = isConnected;
  redraw();
}
