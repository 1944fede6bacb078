// A banner and confetti. Taps go through them.

import { redraw } from "../base/redraw.js";
import { h } from "../vendor/preact.js";

const SHOWN_MS = 2200;
const PIECES = 36;

/** @type {{ text: string, confetti: Record<string, number>[] } | undefined} */
let shown;
let timer = 0;

/** @param {string} text */
export function celebrate(text) {
  const piece = () => ({ "--across": Math.random(), "--late": Math.random() });
  shown = { text, confetti: Array.from({ length: PIECES }, piece) };
  redraw();
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    shown = undefined;
    redraw();
  }, SHOWN_MS);
}

export const Celebration = () =>
  h(
    "div",
    { id: "celebration", role: "status" },
    shown &&
      h(
        "div",
        { key: shown },
        shown.confetti.map((style) => h("i", { style })),
        h("p", null, shown.text),
      ),
  );
