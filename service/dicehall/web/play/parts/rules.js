// Fields for choosing a game and its rules.

import { favouriteVariant, hall, optionInWords, setFavouriteVariant } from "../hall/hall.js";
import { h } from "../vendor/preact.js";
import { SmallDice } from "./art.js";
import { Choices, Select } from "./controls.js";

const MOST_TILES = 6;

export const MATCH_CLOCKS = [
  ["", "1 minute a turn"],
  ["slow", "Slow: 3 days a turn"],
];

/** The choice is remembered, for every screen that has it. */
export function VariantTiles() {
  const { variants } = hall;
  const chosen = favouriteVariant();
  const picking = { value: chosen.id, onPick: setFavouriteVariant };
  const first = variants.slice(0, MOST_TILES);
  const tiles = first.includes(chosen) ? first : first.with(-1, chosen);
  const tile = (/** @type {Variant} */ variant, /** @type {number} */ place) => {
    const faces = [0, 1, 2].map((n) => 6 - ((n * place) % 6));
    const picture = h("span", { "aria-hidden": true }, h(SmallDice, { variant, dice: faces }));
    return [variant.id, [picture, h("bdi", null, variant.name)]];
  };
  const all = variants.map(({ id, name }) => [id, name]);
  return [
    h(Choices, { label: "Game", class: "games", choices: tiles.map(tile), ...picking }),
    variants.length > MOST_TILES &&
      h(Select, { label: `All ${all.length} games`, choices: all, ...picking }),
  ];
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
  const fields = variant.options.map(field);
  return fields.length > 0 && h("details", null, h("summary", null, "House rules"), fields);
}

/** @param {Variant} variant @param {Record<string, string>} fields */
export const optionsIn = (variant, fields) =>
  Object.fromEntries(variant.options.map(({ id }) => [id, fields[`option ${id}`]]));
