// A tournament's table.

import { VerificationFailed } from "../../dicehall.js";
import { linkTo } from "../base/address.js";
import { useReload } from "../base/hooks.js";
import { isMe } from "../base/service.js";
import { counted, namesApart, signed } from "../base/words.js";
import { unlessBanned } from "../parts/ban.js";
import { Button } from "../parts/controls.js";
import { openDialog } from "../parts/dialog.js";
import { download } from "../parts/download.js";
import { Card, whenLoaded } from "../parts/frame.js";
import { PlayerLink } from "../parts/lists.js";
import { usePages } from "../parts/pages.js";
import { Ranking } from "../parts/ranking.js";
import { h } from "../vendor/preact.js";
import { removing } from "./organising.js";

/** @typedef {Api["TournamentStanding"]} Standing */

export const SKILL =
  "Skill is how many points a player’s decisions gave away in a game, against perfect play. 0 is perfect.";
const TIE_BREAKS =
  "Equal points are parted by how well one’s opponents did, and then by one’s own totals.";

/** @param {number | null} skill */
export const skillInWords = (skill) => (skill === null ? "–" : signed(skill));

/** It is read again for each `version`. @param {{ tournament: Tournament, version: number, own?: Standing | null }} props */
export function Standings({ tournament, version, own }) {
  const { players, format, status, organiser_id, name } = tournament.state;
  const top = usePages("standings", (limit) => tournament.standings({ limit }), []);
  useReload(top, [version]);
  /** @type {[heading: string, cell: (row: Standing) => Children, meaning?: string]} */
  const [heading, cell, meaning] =
    format !== "same_dice"
      ? ["Tie-break", (row) => row.tie_breaks.join(" · "), TIE_BREAKS]
      : status === "finished"
        ? ["Skill", (row) => skillInWords(row.skill), SKILL]
        : ["Games", (row) => row.played];
  const hasBegun = status !== "open";
  const table = (/** @type {Standing[]} */ found) => {
    const shown = own && !found.some((each) => isMe(each.player_id)) ? [...found, own] : found;
    const names = namesApart(shown);
    const rows = shown.map((each, n) => ({
      key: each.player_id ?? n,
      isOwn: isMe(each.player_id),
      cells: [
        hasBegun ? each.rank : n + 1,
        entrant(tournament, each, names[n]),
        ...(hasBegun ? [each.points, cell(each)] : []),
      ],
    }));
    return h(Ranking, { label: "Standings", columns: hasBegun ? ["Points", heading] : [], rows });
  };
  const nobody = tournament.hasEnded ? "Nobody entered." : "Nobody has entered yet.";
  const spreadsheet = async () =>
    download(`${name}.csv`, "text/csv", [await tournament.standingsCsv()]);
  return h(
    Card,
    { id: "standings", title: counted(players, "player") },
    whenLoaded(top, (found) => (found.length ? table(found) : h("p", { class: "faint" }, nobody))),
    top.more,
    hasBegun &&
      players > 0 && [
        h("p", { class: "faint" }, meaning),
        h(
          "div",
          { class: "row" },
          h(Button, { action: spreadsheet }, "Download as a spreadsheet"),
          status === "finished" &&
            organiser_id &&
            h(Button, { action: () => check(tournament) }, "Check every game"),
        ),
      ],
  );
}

/** @param {Tournament} tournament @param {Standing} row @param {string} name */
function entrant(tournament, { player_id: id, bot, withdrawn, disqualified, games }, name) {
  const { organiser_id, status } = tournament.state;
  const tags = [bot && "bot", disqualified ? "disqualified" : withdrawn && "withdrawn"];
  const mayRemove = isMe(organiser_id) && status !== "cancelled" && !disqualified && !isMe(id);
  const href = linkTo({ page: "entrant", of: tournament.id, who: id });
  const count = counted(games?.length ?? 0, "game");
  return h(
    "div",
    { class: "entrant" },
    h(
      "div",
      null,
      h(PlayerLink, { id, name }),
      h("small", { class: "faint" }, tags.filter(Boolean).join(", ")),
      id && Boolean(games?.length) && h("a", { href, "aria-label": `${count} of ${name}` }, count),
    ),
    id && mayRemove && unlessBanned(removing(tournament, id, name)),
  );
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
