// Poker Dice: the hands on the table.

import { SmallDice } from "../parts/art.js";
import { h } from "../vendor/preact.js";
import { labelOf, seatName, seatTags } from "./terms.js";
import { decidingPlace, grouped } from "./verdict.js";

/** @param {{ scene: Scene, children?: Children }} props */
export function Hands({ scene, children }) {
  const { position, variant } = scene;
  const row = (/** @type {Api["Hand"] | null} */ hand, /** @type {number} */ seat) => {
    if (!hand) return null;
    const [place, tags] = [position.result?.places[seat] ?? Infinity, seatTags(scene, seat)];
    const marked = place <= 2 ? decidingPlace(position) : undefined;
    return h(
      "li",
      { key: seat, class: position.result?.winner === seat ? "own" : "" },
      h(
        "span",
        null,
        h("b", null, labelOf(variant, hand.hand)),
        h("span", { class: "faint" }, seatName(scene, seat), tags && ` (${tags})`),
      ),
      h(SmallDice, { variant, dice: grouped(hand.dice), marked }),
    );
  };
  const hasAny = position.hands?.some(Boolean);
  return h(
    "div",
    { id: "hands", class: "paper", role: "group", "aria-label": "Hands", tabIndex: 0 },
    hasAny && h("ul", { "aria-label": "Played" }, position.hands?.map(row)),
    children || (!hasAny && h("p", { class: "faint" }, "No hand has been played.")),
  );
}
