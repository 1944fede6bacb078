// Names, numbers and times in words.

import { now } from "./service.js";

/** @param {string} name */
const looks = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{C}\p{Z}]/gu, "");

/** @param {string[]} names */
export const anyLookAlike = (names) => new Set(names.map(looks)).size < names.length;

/** Names that look alike get a mark, by default their number: "Sam (2)". @param {string[]} names @param {(place: number) => unknown} mark */
export function toldApart(names, mark = (place) => place + 1) {
  const seen = names.map(looks);
  const isShared = (/** @type {number} */ n) => seen.indexOf(seen[n]) !== seen.lastIndexOf(seen[n]);
  const marked = names.map((name, place) => `${name} (${mark(place)})`);
  const apart = names.map((name, place) => (isShared(place) ? marked[place] : name));
  // Someone may have taken the name "Sam (2)".
  return anyLookAlike(apart) ? marked : apart;
}

/** Enough of an id to tell players apart by. @param {string} id */
export const markOf = (id) => id.slice(0, 4);

/** Someone with no name is known by their id. @param {{ name: string | null, id?: string | null, player_id?: string | null }} [player] */
export function nameOf(player) {
  const id = player?.player_id ?? player?.id;
  return player?.name ?? (id ? `Player ${markOf(id)}` : "A player");
}

/** @param {{ name: string | null, id?: string | null, player_id?: string | null }[]} players */
export const namesApart = (players) =>
  toldApart(players.map(nameOf), (n) =>
    markOf(players[n].player_id ?? players[n].id ?? `${n + 1}`),
  );

/** @param {{ name: string | null }[]} seats */
export const seatNames = (seats) => toldApart(seats.map(nameOf));

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat("en").format(names);

/** "1 roll", "2 rolls". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "+3", "0", "-3". @param {number} value */
export const signed = (value) =>
  (Math.round(value) || 0).toLocaleString("en", { signDisplay: "exceptZero" });

/** @param {number} place */
export function ordinal(place) {
  const kind = new Intl.PluralRules("en", { type: "ordinal" }).select(place);
  return `${place}${{ one: "st", two: "nd", few: "rd" }[/** @type {string} */ (kind)] ?? "th"}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 48 * 3600) return counted(Math.round(seconds / 86_400), "day");
  if (seconds > 5400 || seconds === 3600) return counted(Math.round(seconds / 3600), "hour");
  return seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
}

/** "live, 1 minute a turn". @param {{ pace: Api["Pace"], turn_seconds: number | null }} terms */
export const paceInWords = ({ pace, turn_seconds: seconds }) =>
  `${pace === "live" ? "live" : "slow"}, ${seconds ? `${duration(seconds)} a turn` : "no clock"}`;

/** @param {string} moment */
export const secondsUntil = (moment) => Math.max(Math.ceil((Date.parse(moment) - now()) / 1000), 0);

/** @param {string} moment */
export function timeUntil(moment) {
  const seconds = secondsUntil(moment);
  if (seconds > 5400) return duration(seconds);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string} moment */
export const dateOf = (moment) =>
  new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
