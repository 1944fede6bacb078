// A long list, of which more is shown on request.

import { useLoad, useReload } from "../base/hooks.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./controls.js";

// Each request is for the list from its start, so growing by a factor keeps the whole cost in proportion.
const GROWTH = 3;

/**
 * Like `useLoad`, with the button that shows `more`.
 * @template T
 * @param {(limit: number) => Promise<T[]>} load
 * @param {unknown[]} inputs
 */
export function usePages(load, inputs, first = 20) {
  const [shown, setShown] = useState(first);
  const loading = useLoad(() => load(shown + 1), inputs);
  useReload(loading, [shown]);
  const hasMore = (loading.value?.length ?? 0) > shown;
  return {
    ...loading,
    value: loading.value?.slice(0, shown),
    more: hasMore && h(Button, { action: () => setShown(GROWTH * shown) }, "Show more"),
  };
}
