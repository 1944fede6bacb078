// Two games on the same dice: what each player decided, turn by turn.

import { linkTo } from "../base/address.js";
import { Explained } from "../base/failures.js";
import { useLoad } from "../base/hooks.js";
import { client, onlooker } from "../base/service.js";
import { capitalised, counted, namesApart } from "../base/words.js";
import { SmallDice } from "../parts/art.js";
import { Card, Frame, Pending } from "../parts/frame.js";
import { descriptionOf } from "../table/position.js";
import { moveInWords } from "../table/terms.js";
import { SKILL, skillInWords } from "../tournament/standings.js";
import { h } from "../vendor/preact.js";

/** @typedef {{ game: Api["GameRecord"], review: Api["Review"] }} Side */

// A smaller loss would be shown as nothing.
const LEAST_LOSS = 0.05;

/** @param {{ at: Address }} props */
export function SideBySide({ at }) {
  const loading = useLoad(() => find([at.left ?? "", at.right ?? ""]), [at.left, at.right]);
  if (!loading.value) return h(Pending, loading);
  const { sides, names, variant } = loading.value;
  const turns = new Set(sides.flatMap(({ review }) => review.decisions.map((each) => each.turn)));
  const head = (/** @type {Side} */ { game, review }, /** @type {number} */ n) =>
    h(
      "th",
      { scope: "col" },
      h("a", { href: linkTo({ game: game.id }) }, names[n]),
      h("p", null, counted(game.result.totals?.[0] ?? 0, "point")),
      h(
        "p",
        { class: "faint" },
        game.result.reason === "completed"
          ? `Skill ${skillInWords(review.seats[0].skill)}`
          : "Not played out",
      ),
    );
  const turn = (/** @type {number} */ number) =>
    h(
      "tbody",
      { key: number },
      h("tr", null, h("th", { scope: "rowgroup", colSpan: 2 }, `Turn ${number}`)),
      h(
        "tr",
        null,
        sides.map((side) => h("td", null, decisions(side, number, variant))),
      ),
    );
  return h(
    Frame,
    { id: "side-by-side", title: "Side by side" },
    h(
      Card,
      null,
      h(
        "p",
        { class: "faint" },
        `Both had the same throws, and their choices made the difference. ${SKILL}`,
      ),
      h(
        "table",
        { "aria-label": "Decisions" },
        h("thead", null, h("tr", null, sides.map(head))),
        [...turns].sort((a, b) => a - b).map(turn),
      ),
    ),
  );
}

/** @param {Side} side @param {number} turn @param {Description} variant */
function decisions({ game, review }, turn, variant) {
  const made = review.decisions.filter((each) => each.turn === turn);
  if (!made.length) return h("p", { class: "faint" }, "Not played");
  return made.map(({ version, dice, played, loss }) => {
    const event = game.events.find((each) => each.version === version);
    return h(
      "div",
      { key: version },
      h(SmallDice, { variant, dice }),
      h(
        "p",
        null,
        capitalised(moveInWords(played, dice, variant)),
        event?.type === "scored" && [": ", h("b", null, event.points)],
        loss >= LEAST_LOSS && [" ", h("span", { class: "cost" }, `(cost ${loss.toFixed(1)})`)],
      ),
    );
  });
}

/** @param {string[]} ids */
async function find(ids) {
  const read = async (/** @type {string} */ id) => {
    const [game, review] = await Promise.all([client.game(id), client.reviewGame(id)]);
    return { game, review };
  };
  const sides = await Promise.all(ids.map(read));
  const games = sides.map((side) => side.game);
  const dice = games.map(
    ({ tournament, seats }) =>
      seats.length === 1 && tournament && `${tournament.id} ${tournament.round}`,
  );
  if (!dice[0] || dice[0] !== dice[1])
    throw new Explained("These games did not have the same dice.");
  const seats = games.map((game) => game.seats[0]);
  const known = await onlooker.players(seats.flatMap((seat) => seat.player_id ?? []));
  const names = namesApart(
    seats.map((seat) => known.find(({ id }) => id === seat.player_id) ?? seat),
  );
  return { sides, names, variant: await descriptionOf(games[0]) };
}
