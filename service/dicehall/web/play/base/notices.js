// Short messages that come and go, and whether the service can be reached.

import { redraw } from "./redraw.js";

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

/** @type {{ isConnected: boolean, shown: { text: string }[] }} */
export const notices = { isConnected: true, shown: [] };

/** @param {string} text */
export function notice(text) {
  const added = { text };
  notices.shown = [...notices.shown.filter((each) => each.text !== text), added].slice(-MOST_SHOWN);
  redraw();
  setTimeout(() => {
    notices.shown = notices.shown.filter((each) => each !== added);
    redraw();
  }, SHOWN_MS);
}

/** @param {boolean} isConnected */
export function showConnection(isConnected) {
  if (notices.isConnected === isConnected) return;
  notices.isConnected = isConnected;
  redraw();
}
