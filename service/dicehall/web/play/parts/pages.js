// A long list, of which more is shown on request.

import { useFresh, useReload } from "../base/hooks.js";
import { keepPlace, recallPlace } from "../base/place.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./controls.js";

// Each request is for the list from its start, so growing by a factor keeps the whole cost in proportion.
const GROWTH = 3;

/**
 * Like `useFresh`, with the button that shows `more`.
 * @template T
 * @param {string} name Of the list, among those of its screen.
 * @param {(limit: number) => Promise<T[]>} load
 * @param {unknown[]} inputs
 */
export function usePages(name, load, inputs, first = 20) {
  const [shown, setShown] = useState(recallPlace(name) ?? first);
  const loading = useFresh(() => load(shown + 1), inputs);
  useReload(loading, [shown]);
  const showMore = () => {
    keepPlace(name, GROWTH * shown);
    setShown(GROWTH * shown);
  };
  const hasMore = (loading.value?.length ?? 0) > shown;
  return {
    ...loading,
    value: loading.value?.slice(0, shown),
    more: hasMore && h(Button, { action: showMore }, "Show more"),
  };
}
