// A tournament's table, and who plays whom.

import { VerificationFailed } from "../../dicehall.js";
import { linkTo } from "../base/address.js";
import { useReload } from "../base/hooks.js";
import { isMe } from "../base/service.js";
import { counted, nameOf, signed } from "../base/words.js";
import { Button, Select } from "../parts/controls.js";
import { confirmFirst, openDialog } from "../parts/dialog.js";
import { Card, whenLoaded } from "../parts/frame.js";
import { PlayerLink, rowsOr } from "../parts/lists.js";
import { usePages } from "../parts/pages.js";
import { Ranking } from "../parts/ranking.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** It is read again for each `version`. @param {{ tournament: Tournament, version: number, own?: Api["TournamentStanding"] | null }} props */
export function Standings({ tournament, version, own }) {
  const { players, format, status, organiser_id } = tournament.state;
  const top = usePages("standings", (limit) => tournament.standings({ limit }), []);
  useReload(top, [version]);
  const hasSkill = status === "finished" && format === "same_dice";
  const mayRemove = isMe(organiser_id) && !tournament.hasEnded;
  const row = (/** @type {Api["TournamentStanding"]} */ each, /** @type {number} */ place) => {
    const { player_id: id, name, game_ids: games } = each;
    const tags = [each.bot && "bot", each.withdrawn && "withdrawn"].filter(Boolean).join(", ");
    const player = [
      h(PlayerLink, { id, name }),
      tags && h("small", { class: "faint" }, tags),
      mayRemove && id && !each.withdrawn && !isMe(id) && removing(tournament, id, nameOf(each)),
      hasSkill && games?.[0] && h("a", { href: linkTo({ game: games[0] }) }, "Review"),
    ];
    const last = hasSkill
      ? each.skill === null
        ? ""
        : signed(each.skill)
      : each.tie_breaks.join(" · ");
    const cells = [
      each.rank,
      h("div", { class: "entrant" }, player),
      each.points,
      format === "same_dice" && !hasSkill ? each.played : last,
    ];
    return { key: id ?? place, isOwn: isMe(id), cells };
  };
  const columns = ["Points", hasSkill ? "Skill" : format === "same_dice" ? "Games" : "Tie-break"];
  const withOwn = (/** @type {Api["TournamentStanding"][]} */ rows) =>
    own && !rows.some((each) => isMe(each.player_id)) ? [...rows, own] : rows;
  return h(
    Card,
    { id: "standings", title: counted(players, "player") },
    whenLoaded(top, (found) =>
      found.length
        ? h(Ranking, { label: "Standings", columns, rows: withOwn(found).map(row) })
        : h(
            "p",
            { class: "faint" },
            tournament.hasEnded ? "Nobody entered." : "Nobody has entered yet.",
          ),
    ),
    top.more,
    format !== "same_dice" &&
      status !== "open" &&
      h(
        "p",
        { class: "faint" },
        "Equal points are parted by how well one’s opponents did, and then by one’s own totals.",
      ),
    status === "finished" &&
      organiser_id &&
      h(Button, { action: () => check(tournament) }, "Check every game"),
  );
}

/** @param {Tournament} tournament @param {string} id @param {string} name */
function removing(tournament, id, name) {
  const remove = () => tournament.remove(id);
  const ask = () => confirmFirst(`Remove ${name}?`, "They cannot enter again.", "Remove", remove);
  return h(Button, { class: "quiet", action: ask, "aria-label": `Remove ${name}` }, "✕");
}

/** @param {Tournament} tournament */
async function check(tournament) {
  try {
    const text = `In ${counted(await tournament.verify(), "game")}, the dice fit the record, and the points follow from the results.`;
    openDialog("It checks out", () => h("p", null, text));
  } catch (error) {
    if (!(error instanceof VerificationFailed)) throw error;
    openDialog("It does not check out", () => h("p", null, error.message));
  }
}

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
    whenLoaded(pairings, (found) => rowsOr(found.map(pairingRow), "It is being paired.")),
    pairings.more,
  );
}

/** @param {Api["Pairing"]} pairing */
function pairingRow({ players, points, status, room_id, game_id }) {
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
      players.map((id) => h(PlayerLink, { id })),
    ),
    href ? h("a", { class: "button", href }, text) : h("p", { class: "faint" }, text),
  );
}
