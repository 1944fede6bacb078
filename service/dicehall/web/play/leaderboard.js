// The best players of each game.

import { h, select } from "./dom.js";
import { field } from "./parts.js";

/** Gives the function that draws the card. @param {Client} client @param {Variant[]} variants @param {() => void} redraw */
export function leaderboardCard(client, variants, redraw) {
  const asked = { variant: variants[0].id, players: /** @type {"people" | "bots"} */ ("people") };
  /** @type {Api["Standing"][] | undefined} */
  let standings;
  /** @type {Api["Rating"] | undefined} */
  let own;

  async function load() {
    const { variant, players } = asked;
    const found = await client.leaderboard(variant, { players, limit: 20 });
    const ratings = client.playerId ? (await client.player(client.playerId)).ratings : [];
    if (variant !== asked.variant || players !== asked.players) return;
    [standings, own] = [found, ratings.find((each) => each.variant === variant)];
    redraw();
  }

  const choose = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    Object.assign(asked, { [target.name]: target.value });
    return load();
  };
  const row = (/** @type {Api["Standing"]} */ each) =>
    h(
      "tr",
      { class: [each.player_id === client.playerId && "own"] },
      h("td", {}, each.rank),
      h("th", { scope: "row" }, each.name ?? "No name"),
      h("td", {}, each.rating),
    );

  return () =>
    h(
      "details.card",
      { id: "leaderboard" },
      h("summary", { onclick: load }, "Leaderboards"),
      h(
        "div.row",
        { onchange: choose },
        field(
          "Best at",
          select(
            { name: "variant" },
            variants.map((each) => [each.id, each.name]),
            asked.variant,
          ),
        ),
        field(
          "Among",
          select(
            { name: "players" },
            [
              ["people", "People"],
              ["bots", "Bots"],
            ],
            asked.players,
          ),
        ),
      ),
      h("table.list", { "aria-label": "Leaderboard" }, h("tbody", {}, standings?.map(row))),
      standings?.length === 0 &&
        h("p.faint", {}, "Nobody is listed yet. It takes ten rated games against strangers."),
      own && h("p", {}, `Your rating is ${own.rating}, after ${own.rounds} rated games.`),
    );
}
