// The reader's place in a screen, kept in its step of the browser's history so that Back returns to it.

history.scrollRestoration = "manual";

/** @param {string} name @returns {number | undefined} */
export const recallPlace = (name) => history.state?.place?.[name];

/** @param {string} name @param {number} value */
export const keepPlace = (name, value) =>
  history.replaceState({ ...history.state, place: { ...history.state?.place, [name]: value } }, "");

/** Scroll to where the reader left this screen, as soon as it has grown that long. @param {AbortSignal} signal */
export function returnToPlace(signal) {
  const top = recallPlace("scroll") ?? 0;
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= Math.floor(top)) stop();
  });
  const stop = () => growth.disconnect();
  scrollTo(0, top);
  if (top) growth.observe(document.body);
  signal.addEventListener("abort", stop);
  for (const use of ["pointerdown", "wheel", "keydown"]) addEventListener(use, stop, { signal });
  const leave = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("a") && keepPlace("scroll", scrollY);
  addEventListener("click", leave, { signal });
}
