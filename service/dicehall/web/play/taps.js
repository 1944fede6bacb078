// A double tap does one thing, whatever has appeared under the finger since its first half.

const DOUBLE_TAP_MS = 380;
const SAME_PLACE_PX = 24;

export function ignoreDoubleTaps() {
  let last = { at: -Infinity, x: 0, y: 0 };
  const guard = (/** @type {MouseEvent} */ event) => {
    const isControl = event.target instanceof Element && event.target.closest("button, a, tr");
    if (!event.detail || !isControl) return;
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_PLACE_PX;
    if (isNear && tap.at - last.at < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  };
  document.addEventListener("click", guard, { capture: true });
}
