// The player's part in a tournament.

import { allowing } from "../base/failures.js";
import { useFresh } from "../base/hooks.js";
import { client, onlooker } from "../base/service.js";
import { play } from "../base/sounds.js";
import { dateOf, ordinal } from "../base/words.js";
import { celebrate } from "../parts/celebration.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { inbox } from "./inbox.js";

/** An erased organiser leaves none too, but then the name is the format's. @param {Api["Tournament"]} tournament */
export const isDaily = ({ organiser_id, name }) => !organiser_id && name.startsWith("Daily ");

/** Of the tournament that a room belongs to, if it can be had. @param {RoomState} room */
export const useTournamentName = ({ tournament }) =>
  useFresh(async () => {
    const found = tournament && (await onlooker.tournament(tournament.id).catch(() => null));
    return found?.state.name;
  }, []).value;

/** @param {Tournament} tournament @param {string} around */
export const rowOf = async (tournament, around) =>
  (await tournament.standings({ around, limit: 1 }))[0];

/** Their row in the standings, or null. @param {Tournament} tournament */
export const ownRow = async (tournament) =>
  client.playerId ? rowOf(tournament, client.playerId).catch(allowing("player_not_found")) : null;

/** The one that waits for them, or that they are playing in. @param {string} id */
export const ownRoom = (id) =>
  [...inbox.rooms.values()].find(
    (room) => room.tournament?.id === id && (room.turn || room.status === "lobby"),
  );

/** @type {Record<string, string>} */
const WHY_CANCELLED = {
  organiser: " by its organiser",
  moderator: " by a moderator",
  too_few_players: ", as too few had entered",
  never_started: ", as nobody started it",
  organiser_gone: ", as its organiser has gone",
};

/** @param {Api["Tournament"]} tournament */
export function stageInWords(tournament) {
  const { status, format, round, rounds, starts_at, ends_at, cancellation_reason } = tournament;
  if (status === "open") return starts_at ? `Starts ${dateOf(starts_at)}` : "Not started";
  if (status === "finished") return "Finished";
  if (status === "cancelled")
    return `The tournament was cancelled${WHY_CANCELLED[cancellation_reason ?? ""] ?? ""}`;
  if (format === "same_dice" && ends_at) return `Open until ${dateOf(ends_at)}`;
  return `Round ${round} of ${rounds}`;
}

/** @param {Api["Tournament"]} tournament @param {Api["TournamentStanding"] | null | undefined} own */
export function progressInWords(tournament, own) {
  const { status, players } = tournament;
  const stage = `${stageInWords(tournament)}.`;
  if (!own || status === "cancelled") return stage;
  if (own.disqualified) return `${stage} You are disqualified.`;
  if (own.withdrawn && status !== "finished") return `${stage} You are out of it.`;
  if (status !== "finished" && !own.played && !own.points) return `${stage} You have entered.`;
  return `${stage} You ${status === "playing" ? "are" : "came"} ${ordinal(own.rank)} of ${players}.`;
}

/** For a win that comes while the player looks on. @param {Api["Tournament"] | undefined} tournament @param {Api["TournamentStanding"] | null | undefined} own */
export function useCelebration(tournament, own) {
  const sawItRun = useRef(false);
  sawItRun.current ||= tournament?.status === "playing";
  const hasWon =
    tournament?.status === "finished" && own?.rank === 1 && !own.withdrawn && !own.disqualified;
  useLayoutEffect(() => {
    if (!hasWon || !sawItRun.current) return;
    play("win");
    celebrate("You win the tournament!");
  }, [hasWon]);
}
