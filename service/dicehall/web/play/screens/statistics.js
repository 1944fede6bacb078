// How the player has done at each game.

import { linkTo } from "../base/address.js";
import { allowing } from "../base/failures.js";
import { useFresh } from "../base/hooks.js";
import { client } from "../base/service.js";
import { hall, variantName } from "../hall/hall.js";
import { Card, whenLoaded } from "../parts/frame.js";
import { useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { latestGames } from "./history.js";

const GAMES_SEARCHED = 200;
const COLUMNS = ["Game", "Played", "Won", "Best", "Mean"];

/** @typedef {Api["Stats"] & { variant: string }} Line */

export function Statistics() {
  const kept = useRef({ rounds: 0, lines: /** @type {Line[]} */ ([]) });
  const lines = useFresh(async () => {
    const rounds = client.token ? (await client.stats()).rounds : 0;
    if (rounds !== kept.current.rounds)
      kept.current = { rounds, lines: await linesOfPlayed(rounds) };
    return kept.current.lines;
  }, []);
  const table = (/** @type {Line[]} */ found) =>
    h(
      "table",
      { class: "list", "aria-label": "Statistics" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          COLUMNS.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", null, found.map(row)),
    );
  return h(
    Card,
    { id: "statistics", title: "Statistics" },
    whenLoaded(lines, (found) =>
      found.length
        ? [
            h("div", { class: "wide" }, table(found)),
            h("p", { class: "faint" }, "Best and mean scores are of full sheets."),
          ]
        : h("p", { class: "faint" }, "Finish a game, and it is counted here."),
    ),
  );
}

/** Rules that are not published are in no list, so they are sought among the player's games. @param {number} rounds In all. */
async function linesOfPlayed(rounds) {
  const published = hall.variants.map((each) => each.id);
  const lines = await linesOf(published);
  if (lines.reduce((sum, line) => sum + line.rounds, 0) < rounds) {
    const games = await (hall.hasDatabase
      ? latestGames({}, GAMES_SEARCHED)
      : client.savedGames({ limit: GAMES_SEARCHED }));
    const others = new Set(games.map((game) => game.variant.id));
    lines.push(...(await linesOf([...others].filter((id) => !published.includes(id)))));
  }
  return lines.sort((a, b) => b.rounds - a.rounds);
}

/** @param {string[]} variants @returns {Promise<Line[]>} */
async function linesOf(variants) {
  const read = async (/** @type {string} */ variant) => {
    const stats = await client.stats({ variant }).catch(allowing("unknown_variant"));
    return stats?.rounds ? [{ ...stats, variant }] : [];
  };
  return (await Promise.all(variants.map(read))).flat();
}

/** @param {Line} line */
function row({ variant, rounds, wins, best_score: best, mean_score: mean }) {
  const name = variantName(variant);
  const href = linkTo({ page: "history", variant });
  return h(
    "tr",
    { key: variant },
    h("th", { scope: "row" }, hall.hasDatabase ? h("a", { href }, name) : name),
    [rounds, wins, best ?? "–", mean === null ? "–" : Math.round(mean)].map((cell) =>
      h("td", null, cell),
    ),
  );
}
