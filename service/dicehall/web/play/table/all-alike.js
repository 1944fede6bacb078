// Dice that are all alike take the table for a moment. Any tap or key ends that, and still counts.

import { useTask } from "../base/hooks.js";
import { capitalised } from "../base/words.js";
import { SmallDice } from "../parts/art.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { useNewThrow } from "./dice.js";
import { areAllAlike } from "./position.js";
import { featOf, inWords } from "./terms.js";

const SHOWN_MS = 2400;

/** @param {{ scene: Scene }} props */
export function AllAlike({ scene }) {
  const { position, variant } = scene;
  const [shown, show] = useState(/** @type {{ dice: number[], text: string } | null} */ (null));
  useNewThrow(position, ({ dice, seat }) => {
    const text = featOf(scene, seat, `${capitalised(inWords(variant.dice))} of a kind`);
    show(dice && areAllAlike(dice) ? { dice, text } : null);
  });
  useTask(
    (signal) => {
      if (!shown) return;
      const end = () => show(null);
      const timer = setTimeout(end, SHOWN_MS);
      signal.addEventListener("abort", () => clearTimeout(timer));
      for (const use of ["pointerdown", "keydown"]) addEventListener(use, end, { signal });
    },
    [shown],
  );
  return h(
    "div",
    { id: "all-alike", role: "status" },
    shown &&
      h(
        "div",
        { key: shown },
        h(SmallDice, { variant, dice: shown.dice }),
        h("p", null, shown.text),
      ),
  );
}
