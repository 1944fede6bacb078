// Work is aborted when the view that wanted it is left. That is no failure.

/** @param {any} error */
export const isAbort = (error) => error?.name === "AbortError";

/** For work that nobody awaits. Firefox reports its abort, whatever the page's own handler says. @param {unknown} work */
export const detach = (work) =>
  void Promise.resolve(work).catch((error) => isAbort(error) || Promise.reject(error));
