// Leading an entrant from one game of a tournament to their next.

import { goAfter, linkTo } from "../base/address.js";
import { pause } from "../base/following.js";
import { useFresh, useReload, useTask } from "../base/hooks.js";
import { client } from "../base/service.js";
import { ownRoom, ownRow, progressInWords, useCelebration } from "../hall/entry.js";
import { saveName } from "../hall/me.js";
import { noticeInWords, noticesAbout } from "../hall/notices.js";
import { countdown } from "../tournament/terms.js";
import { h } from "../vendor/preact.js";
import { unlessBanned } from "./ban.js";
import { timeLeft } from "./calls.js";
import { Button } from "./controls.js";

// A browser has too few connections for a third stream.
const LOOK_EVERY_MS = 3000;

/** For a tournament's room in which there is no more to play. @param {{ room: RoomState }} props */
export function NextGame({ room }) {
  const { id = "", round = 0 } = room.tournament ?? {};
  const loading = useFresh(async () => {
    const tournament = await client.tournament(id);
    return { tournament, own: await ownRow(tournament) };
  }, [id]);
  const { tournament, own } = loading.value ?? {};
  const state = tournament?.state;
  const isPaired = state?.format !== "same_dice";
  // On the same dice, a game's points reach the table a moment after its end.
  const isUncounted = Boolean(own && !isPaired && !own.withdrawn && own.played < round);
  const isExpecting = state?.status === "playing" && own && (isPaired ? !ownRoom(id) : isUncounted);
  useReload(loading, [room.status, ownRoom(id)?.id]);
  useTask(
    async (signal) => {
      while (isExpecting && !signal.aborted) await pause(LOOK_EVERY_MS).then(loading.reload);
    },
    [Boolean(isExpecting)],
  );
  useCelebration(state, own);
  const counted = own && isUncounted ? { ...own, played: round } : own;
  const next = tournament && counted && gameToPlay(tournament, counted);
  return [
    h(
      "div",
      { role: "status", class: "stack" },
      newsOf(id, round),
      state && h("p", null, progressInWords(state, isUncounted ? null : own)),
    ),
    next || (state && h("p", null, countdown(state) || (isExpecting && isPaired && WAITING))),
    h(
      "a",
      { class: next ? "button" : "button primary", href: linkTo({ tournament: id }) },
      "See the standings",
    ),
  ];
}

const WAITING = "Other games are still being played. Your next will show here.";

/** What the service has told the player of this tournament, from this round on. @param {string} id @param {number} round */
export function newsOf(id, round) {
  const isNews = (/** @type {Api["Notice"]} */ notice) =>
    ["bye", "forfeit_won", "forfeit_lost"].includes(notice.type)
      ? (notice.round ?? 0) >= round
      : notice.type === "removed";
  const news = noticesAbout({ tournament_id: id }).filter(isNews).slice(0, 3).reverse();
  return news.map((notice) => h("p", { key: notice.id }, noticeInWords(notice)));
}

/**
 * The button to the game that waits for the player, or to their next on the same dice, if there is one.
 * @param {Tournament} tournament
 * @param {Api["TournamentStanding"] | null} own Null for someone who would enter by playing.
 */
export function gameToPlay(tournament, own) {
  const { id, status, format, rounds } = tournament.state;
  const room = ownRoom(id);
  const number = room?.tournament?.round ?? (own?.played ?? 0) + 1;
  const playsAlone = format === "same_dice" && status === "playing";
  if (!room && !(playsAlone && number <= (rounds ?? 1) && !own?.disqualified)) return null;
  const play = () =>
    goAfter(async () => {
      await saveName();
      return { room: (room ?? (await tournament.play())).id };
    });
  const label = playsAlone && rounds !== 1 ? `Play game ${number} of ${rounds}` : "Play your game";
  const left = room && timeLeft(room);
  return unlessBanned([
    h(Button, { class: "primary big", action: play }, label),
    left && h("p", { class: "faint" }, room.turn ? "It is your turn" : "Your seat waits", left),
  ]);
}
