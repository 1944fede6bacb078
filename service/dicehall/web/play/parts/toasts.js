// Where the short messages are drawn.

import { useTask } from "../base/hooks.js";
import { redraw } from "../base/redraw.js";
import { toasts } from "../base/toasts.js";
import { h } from "../vendor/preact.js";

/** The first of these that is on the page gets them. */
const PLACES = /** @type {const} */ (["dialog", "screen", "page"]);

/** @type {Record<string, number>} */
const mounted = { dialog: 0, screen: 0, page: 0 };

/** They are below the page, unless a screen has a better place for them. @param {{ place?: (typeof PLACES)[number] }} props */
export function Toasts({ place = "screen" }) {
  useTask((signal) => {
    const count = (/** @type {number} */ change) => {
      mounted[place] += change;
      redraw();
    };
    count(1);
    signal.addEventListener("abort", () => count(-1));
  }, []);
  if (PLACES.find((each) => mounted[each]) !== place) return null;
  return h(
    "div",
    { id: "notices", class: "toasts", role: "log", "aria-label": "Messages" },
    !toasts.isConnected && h("p", { id: "connection" }, "Reconnecting…"),
    toasts.shown.map(({ text }) => h("p", { key: text }, text)),
  );
}
