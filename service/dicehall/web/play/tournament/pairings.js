// Who plays whom in each round.

import { linkTo } from "../base/address.js";
import { useReload } from "../base/hooks.js";
import { namesApart } from "../base/words.js";
import { person } from "../hall/people.js";
import { Select } from "../parts/controls.js";
import { Card, whenLoaded } from "../parts/frame.js";
import { PlayerLink, rowsOr } from "../parts/lists.js";
import { usePages } from "../parts/pages.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @param {{ tournament: Tournament, version: number }} props */
export function Pairings({ tournament, version }) {
  const latest = tournament.state.round;
  const [picked, setPicked] = useState(0);
  const round = picked || latest;
  const pairings = usePages("pairings", (limit) => tournament.pairings(round, { limit }), [round]);
  useReload(pairings, [version]);
  return h(
    Card,
    { id: "pairings", title: "Games" },
    h(Select, {
      label: "Round",
      choices: Array.from({ length: latest }, (_, n) => [n + 1, `Round ${n + 1}`]),
      value: round,
      onPick: (value) => setPicked(+value === latest ? 0 : +value),
    }),
    whenLoaded(pairings, (found) => rowsOr(rowsOf(found), "It is being paired.")),
    pairings.more,
  );
}

/** @param {Api["Pairing"][]} pairings */
function rowsOf(pairings) {
  const ids = pairings.flatMap((each) => each.players);
  const names = namesApart(ids.map((id) => person(id) ?? { id, name: null }));
  return pairings.map((each) => pairingRow(each, (id) => names[ids.indexOf(id)]));
}

/** @param {Api["Pairing"]} pairing @param {(id: string | null) => string} nameOf */
function pairingRow({ players, points, status, room_id, game_id }, nameOf) {
  const score = points?.map((each) => (each === 0.5 ? "½" : each)).join("–");
  const text = {
    waiting: "Sitting down",
    playing: "Watch",
    finished: `${score}, review`,
    forfeit: `${score}, by forfeit`,
    bye: "A bye, worth 1",
  }[status];
  const href =
    status === "finished"
      ? game_id && linkTo({ game: game_id })
      : !points && room_id && linkTo({ room: room_id });
  return h(
    "li",
    null,
    h(
      "span",
      null,
      players.map((id) => h(PlayerLink, { id, name: nameOf(id), met: { met_in: game_id } })),
    ),
    href ? h("a", { class: "button", href }, text) : h("p", { class: "faint" }, text),
  );
}
