// Poker Dice: the hands from the best down, as pictures or with their chances.

import { pause } from "../base/following.js";
import { useLoad, useTask } from "../base/hooks.js";
import { recall, remember } from "../base/memory.js";
import { client } from "../base/service.js";
import { SmallDice } from "../parts/art.js";
import { Button, classes } from "../parts/controls.js";
import { h } from "../vendor/preact.js";

const PERCENT = new Intl.NumberFormat("en", { style: "percent", minimumFractionDigits: 2 });
// Statistics follow a moment after the hand.
const RECOUNT_AFTER_MS = [500, 2500];

/** @type {Map<string, Api["Odds"][]>} */
const known = new Map();

/** @param {{ scene: Scene, held: number[] }} props */
export function Ladder({ scene, held }) {
  const { position, variant } = scene;
  const showsOdds = Boolean(recall("shows odds"));
  const row = (/** @type {Api["HandInfo"]} */ { id, label, example }) =>
    h(
      "tr",
      { class: classes({ chosen: position.turn?.hand === id }) },
      h("th", { scope: "row" }, label),
      h("td", null, h(SmallDice, { variant, dice: example })),
    );
  return [
    showsOdds
      ? h(Odds, { scene, held })
      : h(
          "table",
          { class: "list" },
          h("caption", null, "Examples of each hand, the best first"),
          h("tbody", null, variant.hands?.map(row)),
        ),
    h(
      Button,
      { class: "quiet", action: () => remember("shows odds", !showsOdds) },
      showsOdds ? "Show the hands" : "Show the chances",
    ),
  ];
}

/** @param {{ scene: Scene, held: number[] }} props */
function Odds({ scene: { position, variant, own }, held }) {
  const { turn } = position;
  const kept = held.map((n) => turn?.dice?.[n] ?? 0).sort();
  const oneThrow = useLoad(() => oddsOf(position.variant, []), []).value;
  const nextRoll = useLoad(() => oddsOf(position.variant, kept), [kept.join()]).value;
  // On a shared device nobody can say whose hands they are.
  const hasCounts = own.length === 1;
  const counts = useLoad(
    async () => (hasCounts ? countsOf(position.variant) : undefined),
    [hasCounts],
  );
  useTask(
    async (signal) => {
      for (const wait of RECOUNT_AFTER_MS) {
        await pause(wait);
        if (!signal.aborted) counts.reload();
      }
    },
    [position.round, Boolean(position.result)],
  );
  const chance = (/** @type {Api["Odds"][] | undefined} */ odds, /** @type {string} */ id) => {
    const found = odds?.find((each) => each.id === id);
    return h("td", null, found && PERCENT.format(found.probability));
  };
  const row = (/** @type {Api["HandInfo"]} */ { id, label }) =>
    h(
      "tr",
      { class: classes({ chosen: turn?.hand === id }) },
      h("th", { scope: "row" }, label),
      chance(oneThrow, id),
      turn && chance(nextRoll, id),
      hasCounts && h("td", null, counts.value && (counts.value[id] ?? 0)),
    );
  const headings = ["Best first", "One throw", turn && "Next roll", hasCounts && "You made"];
  const head = headings.map((text) => text && h("th", { scope: "col" }, text));
  return h(
    "table",
    { class: "list", "aria-label": "Odds" },
    h("thead", null, h("tr", null, head)),
    h("tbody", null, variant.hands?.map(row)),
  );
}

/** @param {Api["VariantRef"]} rules @param {number[]} kept */
async function oddsOf(rules, kept) {
  const key = JSON.stringify([rules, kept]);
  if (!known.has(key)) known.set(key, await client.odds(rules.id, { ...rules, faces: kept }));
  return known.get(key);
}

/** @param {Api["VariantRef"]} rules @returns {Promise<Record<string, number>>} */
async function countsOf({ id: variant }) {
  const [all, shared] = await Promise.all([
    client.stats({ variant }),
    client.stats({ variant, mode: "local" }),
  ]);
  const own = Object.entries(all.hands ?? {});
  return Object.fromEntries(own.map(([id, count]) => [id, count - (shared.hands?.[id] ?? 0)]));
}
