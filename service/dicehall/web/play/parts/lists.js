// Rows that lead to a player or to a game.

import { linkTo } from "../base/address.js";
import { isMe } from "../base/service.js";
import { dateOf, listOf, nameOf, ordinal, seatNames, signed } from "../base/words.js";
import { houseRules, variantName } from "../hall/hall.js";
import { whyResigned } from "../hall/notices.js";
import { usePerson } from "../hall/people.js";
import { h } from "../vendor/preact.js";
import { Avatar } from "./art.js";

/** @param {{ href: string, picture: Children, title: string, lines: Children[], children?: Children }} props */
export const Row = ({ href, picture, title, lines, children }) =>
  h(
    "li",
    null,
    h(
      "a",
      { href },
      picture,
      h(
        "span",
        null,
        h("b", null, title),
        lines.map((line) => h("span", { class: "faint" }, line)),
      ),
    ),
    children,
  );

/** @param {Children[]} rows @param {string} otherwise */
export const rowsOr = (rows, otherwise) =>
  rows.length ? h("ul", { class: "rows" }, rows) : h("p", { class: "faint" }, otherwise);

/** `met` goes into the address, and is the game that a report would name. @param {{ id: string | null, name?: string | null, met?: { met_in: string | null } | { met_at: string, met_round: number } }} props */
export function PlayerLink({ id, name, met }) {
  const known = usePerson(id);
  const content = [
    h(Avatar, { of: { player_id: id } }),
    h("span", null, name ?? nameOf(known ?? { id, name: null })),
  ];
  return id
    ? h("a", { class: "player", href: linkTo({ player: id, ...met }) }, content)
    : h("span", { class: "player" }, content);
}

/** The player's first, or -1. @param {Occupant[]} seats */
const ownSeat = (seats) => seats.findIndex((seat) => isMe(seat.player_id));

/** The game and the other seats, with the first of them for a picture. @param {Api["VariantRef"]} variant @param {Occupant[]} seats */
export function heading(variant, seats) {
  const own = ownSeat(seats);
  const isRival = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    n !== own && seats[n].kind !== "open";
  const rivals = seatNames(seats)
    .map((name, n) => (seats[n].difficulty ? `${name} (${seats[n].difficulty})` : name))
    .filter(isRival);
  return {
    title: variantName(variant.id) + (rivals.length ? ` with ${listOf(rivals)}` : ""),
    picture: h(Avatar, { of: seats.find(isRival) ?? seats[own] ?? {} }),
  };
}

/** The player's total, and then the best of the others'. @param {number[]} totals @param {Occupant[]} seats */
export function scoreInWords(totals, seats) {
  const own = ownSeat(seats);
  const others = totals.filter((_, n) => n !== own);
  if (own < 0) return totals.join("–");
  return others.length ? `${totals[own]}–${Math.max(...others)}` : `${totals[own]}`;
}

/** How it went for the player: "Won 212–180". @param {Api["Result"]} result @param {Occupant[]} seats @param {string} [finishedAt] @param {string} [tournamentId] */
export function outcome({ places, totals, reason }, seats, finishedAt, tournamentId) {
  const own = ownSeat(seats);
  if (places.length === 1 && own === 0) return totals ? `Scored ${totals[0]}` : "Played";
  if (reason === "abandoned") return "Ended with no winner";
  if (own < 0) return "Finished";
  const isShared = places.filter((place) => place === 1).length > 1;
  const place = places.length > 2 ? `Came ${ordinal(places[own])}` : "Lost";
  const how = places[own] > 1 ? place : isShared ? "Drew" : "Won";
  const score = totals && scoreInWords(totals, seats);
  const why = places[own] > 1 && finishedAt && whyResigned(finishedAt, tournamentId);
  const resigned = why ? `on being ${why}` : "by resignation";
  const early = { resigned, timeout: "on time", completed: null }[reason];
  return [how, score, early].filter(Boolean).join(" ");
}

/** @param {string} moment @param {Api["VariantRef"]} variant */
export const particulars = (moment, variant) =>
  [dateOf(moment), ...houseRules(variant)].join(" · ");

/** @param {Pick<Api["GameSeat"], "rating_before" | "rating_after">} rated */
export const ratingChange = ({ rating_before: before, rating_after: after }) =>
  after !== null && (before === null ? `${after}` : `${after} (${signed(after - before)})`);

/** A game from history. @param {Api["Game"]} game */
export function gameRow({ id, variant, seats, result, finished_at, tournament }) {
  const own = seats.find((seat) => isMe(seat.player_id));
  const rating = own && ratingChange(own);
  return h(Row, {
    key: id,
    href: linkTo({ game: id }),
    ...heading(variant, seats),
    lines: [
      outcome(result, seats, finished_at, tournament?.id) + (rating ? ` · rating ${rating}` : ""),
      particulars(finished_at, variant),
    ],
  });
}
