// A tournament's terms and its stage, in words.

import { counted, dateOf, duration, paceInWords } from "../base/words.js";
import { isDaily } from "../hall/entry.js";
import { houseRules, variantName } from "../hall/hall.js";
import { Countdown } from "../parts/countdown.js";
import { PlayerLink } from "../parts/lists.js";
import { h } from "../vendor/preact.js";

export const FORMATS = {
  swiss: { name: "Swiss", meaning: "In each round, players with about equal points meet." },
  round_robin: { name: "Round robin", meaning: "Everyone meets everyone once." },
  same_dice: {
    name: "The same dice",
    meaning: "Each plays alone, when they like, and all get the same throws.",
  },
};
export const ENTRIES = {
  invite: "Whoever has the link",
  anyone: "Anyone: it is listed",
  app: "Members of the club",
};
export const ADMITTED = { anyone: "People and bots", people: "Only people", bots: "Only bots" };

/** @param {Api["Tournament"]} state */
export const meaningOf = (state) =>
  isDaily(state)
    ? "You get one try each day, and everyone gets the same throws."
    : FORMATS[state.format].meaning;

/** @param {Api["Tournament"]} state */
export function termsOf(state) {
  const { format, variant, organiser_id, rounds, max_players, starts_at, ends_at } = state;
  const isPaired = format !== "same_dice";
  const terms = {
    Organiser: organiser_id && h(PlayerLink, { id: organiser_id }),
    Game: [variantName(variant.id), ...houseRules(variant)].join(" · "),
    [isPaired ? "Rounds" : "Games"]: isPaired
      ? roundsInWords(state)
      : `${rounds} each, with one try at ${rounds === 1 ? "it" : "each"}`,
    Clock: isPaired || state.turn_seconds ? paceInWords(state) : "none",
    "To sit down": isPaired && `${duration(state.join_seconds)}, or it is a forfeit`,
    Pause:
      isPaired &&
      (state.pause_seconds ? `${duration(state.pause_seconds)} between rounds` : "none"),
    Entry: `${ENTRIES[state.entry]}. ${ADMITTED[state.admits]}.`,
    Latecomers: format === "swiss" && (state.late_entry ? "may enter" : "may not enter"),
    Places: max_players?.toLocaleString("en"),
    Start: starts_at ? dateOf(starts_at) : state.status === "open" && "when the organiser says",
    End: ends_at ? dateOf(ends_at) : !isPaired && "a day after the start",
  };
  const given = Object.entries(terms).filter(([, value]) => value);
  return h(
    "dl",
    { class: "terms" },
    given.map(([name, value]) => [h("dt", null, name), h("dd", null, value)]),
  );
}

/** @param {Api["Tournament"]} state */
function roundsInWords({ format, rounds, status }) {
  if (!rounds) return format === "swiss" ? "to suit the number of players" : "as many as it takes";
  return status === "open" ? `up to ${rounds}` : counted(rounds, "round");
}

/** To whatever comes next. @param {Api["Tournament"]} state */
export function countdown({ status, starts_at, ends_at, next_round_at }) {
  const [what, to] =
    status === "open"
      ? ["Starts", starts_at]
      : next_round_at
        ? ["The next round starts", next_round_at]
        : ["Ends", ends_at];
  const isAhead = to && (status === "open" || status === "playing");
  return isAhead && [`${what} in `, h(Countdown, { to })];
}
