// The player's past games, and their record against each opponent.

import { linkTo, replaceAddress } from "../base/address.js";
import { client, ownList } from "../base/service.js";
import { dateOf, nameOf } from "../base/words.js";
import { variantCalled, variantChoices } from "../hall/hall.js";
import { Avatar } from "../parts/art.js";
import { Select } from "../parts/controls.js";
import { Card, Frame, whenLoaded } from "../parts/frame.js";
import { gameRow, Row, rowsOr } from "../parts/lists.js";
import { usePages } from "../parts/pages.js";
import { h } from "../vendor/preact.js";

/** @param {{ at: Address }} props */
export function History({ at }) {
  const { variant } = at;
  const hasBest = Boolean(variantCalled(variant)?.boxes);
  const order = hasBest && at.order === "best" ? "best" : "latest";
  const opponents = usePages(
    "opponents",
    (limit) => ownList(() => client.opponents({ variant, limit })),
    [variant],
  );
  return h(
    Frame,
    { id: "history", title: "History" },
    h(
      Card,
      { title: "Your games" },
      h(
        "div",
        { class: "fields" },
        h(Select, {
          label: "Game",
          choices: [["", "Any"], ...variantChoices(variant)],
          value: variant ?? "",
          onPick: (picked) => replaceAddress({ ...at, variant: picked }),
        }),
        hasBest &&
          h(Select, {
            label: "Order",
            choices: [
              ["latest", "Latest first"],
              ["best", "Best score first"],
            ],
            value: order,
            onPick: (picked) => replaceAddress({ ...at, order: picked }),
          }),
      ),
      h(Games, { only: { variant, order } }),
    ),
    h(
      Card,
      { id: "opponents", title: "Head to head" },
      whenLoaded(opponents, (found) => rowsOr(found.map(opponentRow), "You have met nobody yet.")),
      opponents.more,
    ),
  );
}

/** @param {{ only: import("../../dicehall.js").HistoryFilters }} props */
export function Games({ only }) {
  const games = usePages("games", (limit) => latestGames(only, limit), [JSON.stringify(only)]);
  return [whenLoaded(games, (found) => rowsOr(found.map(gameRow), "No games yet.")), games.more];
}

/** @param {import("../../dicehall.js").HistoryFilters} only @param {number} limit */
export async function latestGames(only, limit) {
  const games = [];
  for await (const game of client.token ? client.history(only) : [])
    if (games.push(game) >= limit) break;
  return games;
}

/** @param {Api["Opponent"]} opponent */
export const recordInWords = ({ wins, draws, losses }) =>
  `You won ${wins}, drew ${draws} and lost ${losses}`;

/** @param {Api["Opponent"]} opponent */
const opponentRow = (opponent) =>
  h(Row, {
    key: opponent.player_id,
    href: linkTo({ player: opponent.player_id }),
    picture: h(Avatar, { of: opponent }),
    title: nameOf(opponent),
    lines: [recordInWords(opponent), `Last played ${dateOf(opponent.last_played_at)}`],
  });
