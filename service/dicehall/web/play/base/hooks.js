// How a view asks for things. None fetches while it draws.

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { patiently } from "./following.js";

/** Work that begins after drawing, and is aborted with the view or a change of `inputs`. @param {(signal: AbortSignal) => unknown} work @param {unknown[]} inputs */
export function useTask(work, inputs) {
  useLayoutEffect(() => {
    const task = new AbortController();
    work(task.signal);
    return () => task.abort();
  }, inputs);
}

/**
 * @template T
 * @typedef {{ value?: T, error?: unknown, reload: () => Promise<void> }} Loading
 */

/**
 * What `load` gives, once it has, however long the service is away. Reloads keep the last value on
 * screen, and those asked for meanwhile become one.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {Loading<T>}
 */
export function useLoad(load, inputs) {
  const [found, setFound] = useState({});
  const reload = useRef(async () => {});
  const latest = useRef(load);
  latest.current = load;
  useTask((signal) => {
    let [isLoading, isStale] = [false, false];
    reload.current = async () => {
      isStale = true;
      if (isLoading) return;
      isLoading = true;
      try {
        while (isStale) {
          isStale = false;
          setFound({ value: await patiently(() => latest.current(signal), signal) });
        }
      } catch (error) {
        if (!signal.aborted) setFound({ error });
      }
      isLoading = false;
    };
    setFound({});
    reload.current();
  }, inputs);
  return { ...found, reload: () => reload.current() };
}

/** Reload whenever one of `inputs` changes. @param {Loading<unknown>} loading @param {unknown[]} inputs */
export function useReload({ reload }, inputs) {
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) reload();
    isFirst.current = false;
  }, inputs);
}

/** Draws the view again each second. */
export function useTicking() {
  const [, setNow] = useState(0);
  useLayoutEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(clock);
  }, []);
}
