// One entrant's games, once their tournament has ended.

import { linkTo, replaceAddress } from "../base/address.js";
import { useFresh } from "../base/hooks.js";
import { client, isMe } from "../base/service.js";
import { counted, namesApart, ordinal } from "../base/words.js";
import { ownRow, rowOf } from "../hall/entry.js";
import { Select } from "../parts/controls.js";
import { Card, Frame, Pending } from "../parts/frame.js";
import { PlayerLink, Row, rowsOr } from "../parts/lists.js";
import { SKILL, skillInWords } from "../tournament/standings.js";
import { h } from "../vendor/preact.js";

/** @param {{ at: Address }} props */
export function Entrant({ at }) {
  const loading = useFresh(() => find(at), [at.of, at.who]);
  if (!loading.value) return h(Pending, loading);
  const { state, row, others } = loading.value;
  const [name, ...names] = namesApart([row, ...others]);
  const isPaired = state.format !== "same_dice";
  const other = others.find((each) => each.player_id === at.beside) ?? others[0];
  const gameRow = (/** @type {Api["StandingGame"]} */ { round, game_id: game, total, skill }) => {
    const title = `${isPaired ? "Round" : "Game"} ${round}`;
    const theirs = other?.games?.find((each) => each.round === round);
    const facts = [
      total !== null && counted(total, "point"),
      total !== null && skill !== null && `skill ${skillInWords(skill)}`,
    ];
    const lines = [facts.filter(Boolean).join(" · ")];
    const href = linkTo({ page: "side-by-side", left: game, right: theirs?.game_id });
    return h(
      Row,
      { key: game, href: linkTo({ game }), picture: null, title, lines },
      theirs &&
        h("a", { class: "button", href, "aria-label": `Side by side: ${title}` }, "Side by side"),
    );
  };
  const games = row.games ?? [];
  const place = row.disqualified ? "Disqualified" : `${ordinal(row.rank)} of ${state.players}`;
  return h(
    Frame,
    { id: "entrant", title: state.name },
    h(
      Card,
      { title: h(PlayerLink, { id: row.player_id, name }) },
      h("p", null, `${place}, with ${counted(row.points, "point")}.`),
      other &&
        h(Select, {
          label: "Compare their decisions with those of",
          choices: others.map((each, n) => [each.player_id, names[n]]),
          value: other.player_id,
          onPick: (beside) => replaceAddress({ ...at, beside }),
        }),
      rowsOr(
        games.map(gameRow),
        row.games ? "They played no game." : "Games are shown at the end.",
      ),
      games.some((game) => game.total !== null) && h("p", { class: "faint" }, SKILL),
      h("a", { class: "button", href: linkTo({ tournament: state.id }) }, "See the standings"),
    ),
  );
}

/** The others are those who had the same dice: the player first, and then the best. @param {Address} at */
async function find({ of = "", who = "" }) {
  const tournament = await client.tournament(of);
  const { state } = tournament;
  const isPaired = state.format !== "same_dice";
  const [row, own, best] = await Promise.all([
    rowOf(tournament, who),
    isPaired ? null : ownRow(tournament),
    isPaired ? [] : tournament.standings(),
  ]);
  const others = [...(own ? [own] : []), ...best.filter((each) => !isMe(each.player_id))].filter(
    (each) => each.player_id && each.player_id !== who && each.games?.length,
  );
  return { state, row, others };
}
