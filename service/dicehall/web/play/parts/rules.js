// Fields for choosing a game and its rules.

import { favouriteVariant, hall, optionInWords, setFavouriteVariant } from "../hall/hall.js";
import { h } from "../vendor/preact.js";
import { SmallDice } from "./art.js";
import { Choices, Select } from "./controls.js";

export const MATCH_CLOCKS = [
  ["", "1 minute a turn"],
  ["slow", "Slow: 3 days a turn"],
];

/** The choice is remembered, for every screen that has it. */
export function VariantTiles() {
  const [value, onPick] = [favouriteVariant().id, setFavouriteVariant];
  const tile = (/** @type {Variant} */ variant, /** @type {number} */ place) => {
    const dice = variant.hands ? [6, 5, 4] : place % 2 ? [6, 6, 6] : [3, 4, 5];
    const picture = h("span", { "aria-hidden": true }, h(SmallDice, { variant, dice }));
    return [variant.id, [picture, variant.name]];
  };
  const choices = hall.variants.map(tile);
  return h(Choices, { label: "Game", name: "variant", class: "tiles", choices, value, onPick });
}

/** @param {{ variant: Variant }} props */
export function HouseRules({ variant }) {
  const field = (/** @type {Api["OptionInfo"]} */ option) =>
    h(
      "div",
      { key: `${variant.id} ${option.id}` },
      h(Select, {
        label: option.label ?? option.id,
        name: `option ${option.id}`,
        choices: option.values.map((value) => [value, optionInWords(option, value)]),
        value: option.default,
      }),
      h("p", { class: "faint" }, option.description),
    );
  return h("details", null, h("summary", null, "House rules"), variant.options.map(field));
}

/** @param {Variant} variant @param {Record<string, string>} fields */
export const optionsIn = (variant, fields) =>
  Object.fromEntries(variant.options.map(({ id }) => [id, fields[`option ${id}`]]));
