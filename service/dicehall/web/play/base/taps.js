// A double tap does one thing, whatever has appeared under the finger since its first half.

const DOUBLE_TAP_MS = 380;
const SAME_PLACE_PX = 24;
const CONTROLS = "button, a, tr, summary, .choices";

/** A control with `data-repeats`, such as a die, counts every tap on itself. */
export function ignoreDoubleTaps() {
  let last = { at: -Infinity, x: 0, y: 0, control: /** @type {Element} */ (document.body) };
  const guard = (/** @type {MouseEvent} */ event) => {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (!event.detail || !control) return;
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, control };
    const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_PLACE_PX;
    const repeats = control === last.control && control.hasAttribute("data-repeats");
    if (isNear && tap.at - last.at < DOUBLE_TAP_MS && !repeats) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  };
  document.addEventListener("click", guard, { capture: true });
}
