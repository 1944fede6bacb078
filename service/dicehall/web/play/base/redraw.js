// What outlives a screen is kept in plain objects. Whatever changes one of them calls `redraw`.

import { useState } from "../vendor/hooks.js";

let drawAgain = () => {};

export const redraw = () => drawAgain();

/** For the root. */
export function useRedraws() {
  const [, setMark] = useState({});
  drawAgain = () => setMark({});
}
