// The way to the editor of rules, which few open, and so is loaded only when it is wanted.

import { useLoad } from "../base/hooks.js";
import { client } from "../base/service.js";
import { favouriteVariant, hall } from "../hall/hall.js";
import { Pending } from "../parts/frame.js";
import { h } from "../vendor/preact.js";

/** @param {{ at: Address }} props */
export function OwnRules({ at }) {
  const loading = useLoad(async () => {
    const usual = [favouriteVariant(), ...hall.variants].find((each) => each.rules);
    // This waits out a cut. A browser may never try again for a module that it once failed to load.
    const variant = await client.variant(at.rules ?? `${usual?.id}`);
    const Screen = at.rules
      ? (await import("../editor/made.js")).Made
      : (await import("../editor/editor.js")).Editor;
    return { Screen, variant };
  }, []);
  const { value } = loading;
  return value ? h(value.Screen, { variant: value.variant }) : h(Pending, loading);
}
