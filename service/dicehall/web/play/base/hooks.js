// How a view asks for things. None fetches while it draws.

import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { detach } from "./aborts.js";
import { patiently } from "./following.js";
import { oneAtATime, onRefresh } from "./freshness.js";

/** Work that begins after drawing, and is aborted with the view or a change of `inputs`. @param {(signal: AbortSignal) => unknown} work @param {unknown[]} inputs */
export function useTask(work, inputs) {
  useLayoutEffect(() => {
    const task = new AbortController();
    detach(work(task.signal));
    return () => task.abort();
  }, inputs);
}

/**
 * @template T
 * @typedef {{ value?: T, error?: unknown, reload: () => Promise<void> }} Loading
 */

/**
 * What `load` gives, once it has, however long the service is away. It is for what cannot change, or
 * has a stream of its own. Reloads keep the last value on screen, and those asked for meanwhile become one.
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
    reload.current = oneAtATime(async () => {
      try {
        setFound({ value: await patiently(() => latest.current(signal), signal) });
      } catch (error) {
        if (!signal.aborted) setFound({ error });
      }
    });
    setFound({});
    reload.current();
  }, inputs);
  return { ...found, reload: () => reload.current() };
}

/**
 * Like `useLoad`, for what can change: it is read again at each refresh.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load
 * @param {unknown[]} inputs
 */
export function useFresh(load, inputs) {
  const loading = useLoad(load, inputs);
  useTask((signal) => onRefresh(loading.reload, signal), []);
  return loading;
}

/** Reload whenever one of `inputs` changes. @param {Loading<unknown>} loading @param {unknown[]} inputs */
export function useReload({ reload }, inputs) {
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) reload();
    isFirst.current = false;
  }, inputs);
}

/** A value that changes at most once in so long, and ends up as the latest. @template T @param {T} value @param {number} ms */
export function useThrottled(value, ms) {
  const [shown, setShown] = useState({ value, at: 0 });
  useLayoutEffect(() => {
    if (value === shown.value) return;
    const timer = setTimeout(
      () => setShown({ value, at: Date.now() }),
      Math.max(shown.at + ms - Date.now(), 0),
    );
    return () => clearTimeout(timer);
  }, [value]);
  return shown.value;
}

/** Draws the view again each second. */
export function useTicking() {
  const [, setNow] = useState(0);
  useLayoutEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(clock);
  }, []);
}
