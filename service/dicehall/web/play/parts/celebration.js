// Confetti. Taps go through it.

import { redraw } from "../base/redraw.js";
import { toast } from "../base/toasts.js";
import { h } from "../vendor/preact.js";

const SHOWN_MS = 2200;
const PIECES = 36;

/** @type {Record<string, number>[] | undefined} */
let confetti;
let timer = 0;

export function throwConfetti() {
  const piece = () => ({ "--across": Math.random(), "--late": Math.random() });
  confetti = Array.from({ length: PIECES }, piece);
  redraw();
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    confetti = undefined;
    redraw();
  }, SHOWN_MS);
}

/** @param {string} text */
export function celebrate(text) {
  toast(text);
  throwConfetti();
}

export const Celebration = () =>
  confetti &&
  h(
    "div",
    { id: "confetti", key: confetti },
    confetti.map((style) => h("i", { style })),
  );
