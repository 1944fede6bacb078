// In a tournament's room: what it means if nobody plays, and how the tournament goes on.

import { linkTo } from "../base/address.js";
import { pause } from "../base/following.js";
import { useLoad, useReload, useTask } from "../base/hooks.js";
import { onlooker } from "../base/service.js";
import { duration } from "../base/words.js";
import { ownRoom, ownRow, progressInWords, useCelebration } from "../hall/entry.js";
import { h } from "../vendor/preact.js";

// A browser has too few connections for a third stream.
const LOOK_EVERY_MS = 3000;

/** @param {{ game: Game, id: string, round: number }} props */
export function TournamentNote({ game: { state, room }, id, round }) {
  const loading = useLoad(async () => {
    const tournament = await onlooker.tournament(id);
    return { tournament: tournament.state, own: await ownRow(tournament) };
  }, []);
  const { tournament, own } = loading.value ?? {};
  const goesOn = tournament?.status === "playing" && tournament.format !== "same_dice";
  useReload(loading, [state.status]);
  useTask(
    async (signal) => {
      while (goesOn && !signal.aborted) await pause(LOOK_EVERY_MS).then(loading.reload);
    },
    [goesOn],
  );
  useCelebration(tournament, own);
  if (state.status === "lobby")
    return (
      tournament &&
      h(
        "p",
        null,
        `Whoever does not sit down within ${duration(tournament.join_seconds)} forfeits.`,
      )
    );
  const isForfeit = !state.result && tournament && tournament.status !== "cancelled";
  const isIdle = goesOn && own && !own.withdrawn && tournament.round > round && !ownRoom(id);
  const lines = [
    isForfeit && (room.seats.length ? "You win by forfeit." : "This game was forfeited."),
    // On the same dice a rank follows a moment after its game, and the standings have it.
    tournament && progressInWords(tournament, tournament.format === "same_dice" ? null : own),
    isIdle && "No game waits for you in this round.",
  ];
  return [
    h("p", { role: "status" }, lines.filter(Boolean).join(" ")),
    h("a", { class: "button primary", href: linkTo({ tournament: id }) }, "See the standings"),
  ];
}
