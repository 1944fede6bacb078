// Making a tournament.

import { goAfter, replaceAddress } from "../base/address.js";
import { client } from "../base/service.js";
import { favouriteVariant } from "../hall/hall.js";
import { Choices, Form, Input, Select } from "../parts/controls.js";
import { Frame } from "../parts/frame.js";
import { HouseRules, MATCH_CLOCKS, optionsIn, VariantTiles } from "../parts/rules.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { FORMATS } from "./tournaments.js";

/** @typedef {keyof typeof FORMATS} Format */

const ENTRIES = [
  ["invite", "By link"],
  ["anyone", "Public"],
];
const ADMITTED = [
  ["anyone", "Anyone"],
  ["people", "Only people"],
  ["bots", "Only bots"],
];
const MOST_ROUNDS = { swiss: 20, same_dice: 100 };

export function NewTournament() {
  const variant = favouriteVariant();
  const [picked, setPicked] = useState("swiss");
  const formats = Object.entries(FORMATS).filter(([each]) => each !== "same_dice" || variant.boxes);
  const format = /** @type {Format} */ (
    (formats.find(([each]) => each === picked) ?? formats[0])[0]
  );
  return h(
    Frame,
    { id: "new-tournament", title: "New tournament" },
    h(
      Form,
      {
        class: "card stack",
        action: (fields) => goAfter(() => make(variant, format, fields), replaceAddress),
      },
      h(Input, { label: "Name", name: "name", maxLength: 40 }),
      h(VariantTiles, null),
      h(Choices, {
        label: "Format",
        choices: formats.map(([each, { name }]) => [each, name]),
        value: format,
        onPick: setPicked,
      }),
      h("p", { class: "faint" }, FORMATS[format].meaning),
      h(
        "div",
        { class: "fields" },
        h(Select, { label: "Entry", name: "entry", choices: ENTRIES }),
        h(Select, { label: "For", name: "admits", choices: ADMITTED }),
        format !== "same_dice" &&
          h(Select, { label: "Clock", name: "clock", choices: MATCH_CLOCKS }),
        format !== "round_robin" &&
          h(Input, {
            label: format === "swiss" ? "Rounds, at most" : "Rounds",
            name: "rounds",
            type: "number",
            min: 1,
            max: MOST_ROUNDS[format],
            placeholder: "As usual",
          }),
      ),
      h(Input, { label: "Starts (or else when you say)", name: "starts", type: "datetime-local" }),
      h(HouseRules, { variant }),
      h("button", { class: "primary big" }, "Make it"),
    ),
  );
}

/** @param {Variant} variant @param {Format} format @param {Record<string, any>} fields */
async function make(variant, format, fields) {
  const { id } = await client.createTournament(variant.id, format, {
    name: fields.name.trim() || null,
    entry: fields.entry,
    admits: fields.admits,
    rounds: +fields.rounds || null,
    pace: fields.clock === "slow" ? "correspondence" : null,
    starts_at: fields.starts ? new Date(fields.starts).toISOString() : null,
    options: optionsIn(variant, fields),
  });
  return { tournament: id };
}
