// What each box or hand of a variant takes, and what else its rules say.

import { optionInWords } from "../hall/hall.js";
import { SmallDice } from "../parts/art.js";
import { h } from "../vendor/preact.js";
import { BoxPicture } from "./box-picture.js";
import { labelOf } from "./terms.js";

const PLACEMENTS = {
  forced: "They must go in their upper box. Once that is filled, they fit any lower box.",
  free: "They may go in any box. Once their upper box is filled, they fit any lower box.",
  none: "They score as ordinary dice.",
};

/** @param {{ variant: Variant, options?: Api["VariantRef"]["options"] }} props */
export function RulesList({ variant, options }) {
  const { rules, boxes, hands, dice, upper_bonus: bonus } = variant;
  const entry = (/** @type {Children} */ term, /** @type {Children} */ meaning) => [
    h("dt", null, term),
    h("dd", { dir: "auto" }, meaning),
  ];
  const chosen = (/** @type {Api["OptionInfo"]} */ option) =>
    `${option.description} In this game: ${optionInWords(option, options?.[option.id] ?? option.default)}.`;
  return h(
    "dl",
    { class: "rules" },
    rules?.boxes.map((box, n) =>
      entry([h(BoxPicture, { box, dice }), h("bdi", null, box.label)], boxes?.[n].description),
    ),
    bonus &&
      entry(
        "Bonus",
        `${bonus.points} points, once the upper section adds up to ${bonus.threshold}.`,
      ),
    rules?.joker && entry("Dice that are all alike again", jokerInWords(variant, rules.joker)),
    hands?.map(({ rank, label, example }) =>
      entry(`${rank}. ${label}`, h(SmallDice, { variant, dice: example })),
    ),
    options && variant.options.map((option) => entry(option.label, chosen(option))),
  );
}

/** @param {Variant} variant @param {Api["Joker"]} joker */
function jokerInWords(variant, { box, placement, bonus }) {
  const earning = bonus ? ` They earn ${bonus} more, unless that box holds 0.` : "";
  return `This is for when ${labelOf(variant, box)} is filled.${earning} ${PLACEMENTS[placement]}`;
}
