// The best players of each game.

import { replaceAddress } from "../base/address.js";
import { useFresh } from "../base/hooks.js";
import { client, isMe } from "../base/service.js";
import { favouriteVariant, published, variantChoices } from "../hall/hall.js";
import { Choices, Select } from "../parts/controls.js";
import { Card, Frame, whenLoaded } from "../parts/frame.js";
import { PlayerLink } from "../parts/lists.js";
import { usePages } from "../parts/pages.js";
import { Ranking } from "../parts/ranking.js";
import { h } from "../vendor/preact.js";
import { ratingInWords } from "./player.js";

/** @param {{ at: Address }} props */
export function Leaderboard({ at }) {
  const { id: variant } = published(at.variant) ?? favouriteVariant();
  const players = at.players === "bots" ? "bots" : "people";
  const top = usePages("best", (limit) => client.leaderboard(variant, { players, limit }), [
    variant,
    players,
  ]);
  const self = useFresh(async () => client.playerId && client.player(client.playerId), []).value;
  const own = self && self.ratings.find((each) => each.variant === variant);
  const row = (/** @type {Api["Standing"]} */ { rank, player_id: id, name, rating, rounds }) => ({
    key: id,
    isOwn: isMe(id),
    cells: [rank, h(PlayerLink, { id, name }), rating, rounds],
  });
  return h(
    Frame,
    { id: "leaderboard", title: "Leaderboards" },
    h(
      Card,
      null,
      h(Select, {
        label: "Best at",
        choices: variantChoices(variant),
        value: variant,
        onPick: (picked) => replaceAddress({ ...at, variant: picked }),
      }),
      h(Choices, {
        label: "Among",
        choices: [
          ["people", "People"],
          ["bots", "Bots"],
        ],
        value: players,
        onPick: (picked) => replaceAddress({ ...at, players: picked }),
      }),
      own && h("p", null, `Your rating in ${ratingInWords(own)}.`),
      whenLoaded(top, (found) =>
        found.length
          ? h(Ranking, { label: "Leaderboard", columns: ["Rating", "Games"], rows: found.map(row) })
          : h(
              "p",
              { class: "faint" },
              "Nobody is listed yet. It takes ten rated games against strangers.",
            ),
      ),
      top.more,
    ),
  );
}
