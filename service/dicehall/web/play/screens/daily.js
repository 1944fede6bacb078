// The daily game: a tournament of one game, in which everyone gets the same dice.

import { linkTo, replaceAddress } from "../base/address.js";
import { useLoad } from "../base/hooks.js";
import { client } from "../base/service.js";
import { favouriteVariant, hall, variantChoices } from "../hall/hall.js";
import { Select } from "../parts/controls.js";
import { Card, Frame, whenLoaded } from "../parts/frame.js";
import { h } from "../vendor/preact.js";
import { LiveTournament } from "./tournament.js";

const DAY_MS = 86_400_000;

/** @param {{ at: Address }} props */
export function Daily({ at }) {
  const offered = hall.variants.filter((each) => each.boxes);
  const variant = at.variant ?? (favouriteVariant().boxes ? favouriteVariant() : offered[0]).id;
  const loading = useLoad(() => client.daily(variant, at.date), [variant, at.date]);
  const began = loading.value?.state.starts_at;
  const dayBefore = began && new Date(Date.parse(began) - DAY_MS).toISOString().slice(0, 10);
  return h(
    Frame,
    { id: "daily", title: "Daily game" },
    h(
      Card,
      null,
      h(Select, {
        label: "Game",
        choices: variantChoices(variant, offered),
        value: variant,
        onPick: (picked) => replaceAddress({ ...at, variant: picked }),
      }),
      !loading.value && whenLoaded(loading, () => null),
      h(
        "div",
        { class: "row" },
        dayBefore && h("a", { href: linkTo({ ...at, date: dayBefore }) }, "The day before"),
        (at.date || loading.value?.hasEnded) &&
          h("a", { href: linkTo({ ...at, date: null }), onClick: loading.reload }, "Today"),
      ),
    ),
    loading.value && h(LiveTournament, { key: loading.value.id, tournament: loading.value }),
  );
}
