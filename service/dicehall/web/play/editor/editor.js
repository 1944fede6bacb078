// "Make your own rules". Nothing is sent until the player asks, since few variants may be made in an hour.

import { RateLimited } from "../../dicehall.js";
import { goAfter } from "../base/address.js";
import { Explained } from "../base/failures.js";
import { client } from "../base/service.js";
import { duration } from "../base/words.js";
import { hall } from "../hall/hall.js";
import { Button, Choices, Input, Select, valueOf } from "../parts/controls.js";
import { Card, Frame } from "../parts/frame.js";
import { h } from "../vendor/preact.js";
import { Boxes } from "./boxes.js";
import {
  boxesOf,
  draftOf,
  highestThreshold,
  jokerBox,
  keepDraft,
  keptDraft,
  LONGEST_NAME,
  MOST_BOXES,
  MOST_POINTS,
  rulesOf,
  startFrom,
  UNNAMED,
} from "./draft.js";
import { Amount, Check, numbers } from "./fields.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {(change: Partial<Draft>) => void} Change */

const PLACEMENTS = [
  ["forced", "In its upper box first"],
  ["free", "In any box"],
  ["none", "As ordinary dice"],
];

/** @param {{ variant: Variant }} props What to start from, if there is no draft. */
export function Editor({ variant }) {
  const draft = keptDraft() ?? draftOf(variant);
  /** @type {Change} */
  const change = (changed) => keepDraft({ ...draft, ...changed, isUnsent: true });
  const starts = hall.variants.filter((each) => each.rules);
  return h(
    Frame,
    { id: "editor", title: "Make your own rules" },
    h(
      Card,
      null,
      h(Select, {
        label: "Start from",
        choices: [["", "Choose a game…"], ...starts.map(({ name }, n) => [n, name])],
        value: "",
        onPick: (picked) => picked && startFrom(starts[+picked]),
      }),
      h(Input, {
        ...{
          label: "Name",
          value: draft.name,
          placeholder: UNNAMED,
          maxLength: LONGEST_NAME,
          dir: "auto",
        },
        onInput: (event) => change({ name: valueOf(event) }),
      }),
      turn(draft, change),
    ),
    h(
      Card,
      { title: `Boxes: ${boxesOf(draft).length}, of at most ${MOST_BOXES}` },
      h(Boxes, { draft, onChange: (boxes) => change({ boxes }) }),
      h(Check, {
        label: "Boxes are filled from the top down",
        checked: draft.isForced,
        onSet: (isForced) => change({ isForced }),
      }),
    ),
    h(Card, { title: "Bonuses" }, upperBonus(draft, change), jokers(draft, change)),
    h(
      Button,
      { class: "primary big", action: () => goAfter(() => send(draft)) },
      "Try these rules",
    ),
  );
}

/** @param {Draft} draft @param {Change} change */
const turn = ({ dice, rolls, savesRolls }, change) => [
  h(Choices, {
    label: "Dice",
    choices: numbers(3, 6),
    value: dice,
    onPick: (to) => change({ dice: +to }),
  }),
  h(Choices, {
    label: "Rolls in a turn",
    choices: numbers(1, 5),
    value: rolls,
    onPick: (to) => change({ rolls: +to }),
  }),
  rolls > 1 &&
    h(Check, {
      label: "Unused rolls are saved for later turns",
      checked: savesRolls,
      onSet: (to) => change({ savesRolls: to }),
    }),
];

/** @param {Draft} draft @param {Change} change */
function upperBonus(draft, change) {
  const [{ hasBonus, bonus }, max] = [draft, highestThreshold(draft)];
  if (!max) return h("p", { class: "faint" }, "A bonus needs an upper box, such as Sixes.");
  const set = (/** @type {Partial<Draft["bonus"]>} */ part) =>
    change({ bonus: { ...bonus, ...part } });
  return [
    h(Check, {
      label: "A bonus for the upper boxes",
      checked: hasBonus,
      onSet: (to) => change({ hasBonus: to }),
    }),
    hasBonus &&
      h(
        "div",
        { class: "row" },
        h(Amount, {
          label: "For a sum of",
          value: Math.min(bonus.threshold, max),
          min: 1,
          max,
          onSet: (threshold) => set({ threshold }),
        }),
        h(Amount, {
          label: "Bonus",
          value: bonus.points,
          min: 0,
          max: MOST_POINTS,
          onSet: (points) => set({ points }),
        }),
      ),
  ];
}

/** @param {Draft} draft @param {Change} change */
function jokers(draft, change) {
  const { hasJoker, joker } = draft;
  if (!jokerBox(draft))
    return h(
      "p",
      { class: "faint" },
      "Jokers need all six upper boxes, a box for all the dice alike, and a free order.",
    );
  const set = (/** @type {Partial<Draft["joker"]>} */ part) =>
    change({ joker: { ...joker, ...part } });
  return [
    h(Check, {
      label: "All the dice alike again are a Joker",
      checked: hasJoker,
      onSet: (to) => change({ hasJoker: to }),
    }),
    hasJoker && [
      h(Select, {
        ...{ label: "A Joker is scored", choices: PLACEMENTS, value: joker.placement },
        onPick: (to) => set({ placement: /** @type {Api["Joker"]["placement"]} */ (to) }),
      }),
      h(Amount, {
        label: "Each Joker earns",
        value: joker.bonus,
        min: 0,
        max: MOST_POINTS,
        onSet: (bonus) => set({ bonus }),
      }),
    ],
  ];
}

/** @param {Draft} draft */
async function send(draft) {
  await client.identify();
  const { id } = await client.createVariant(rulesOf(draft)).catch(explain);
  const kept = keptDraft() ?? draft;
  keepDraft({ ...kept, isUnsent: JSON.stringify(kept) !== JSON.stringify(draft) });
  return { rules: id };
}

/** @param {unknown} error @returns {never} */
function explain(error) {
  if (!(error instanceof RateLimited)) throw error;
  const wait = duration(60 * Math.ceil(error.retryAfter / 60));
  throw new Explained(
    `Too many rules have been made from your network. Your draft is kept: try again in ${wait}.`,
  );
}
