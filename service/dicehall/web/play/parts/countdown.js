// The time that is left until a moment, by the service's clock.

import { useTicking } from "../base/hooks.js";
import { timeUntil } from "../base/words.js";
import { h } from "../vendor/preact.js";

/** A timer is not read aloud as it changes, even within a live region. @param {{ to: string }} props */
export function Countdown({ to }) {
  useTicking();
  return h("time", { class: "countdown", dateTime: to, "aria-live": "off" }, timeUntil(to));
}
