// A tournament, kept live: the way into it and into one's next game, and running it.

import { goAfter, linkTo, wholeLinkTo } from "../base/address.js";
import { follow } from "../base/following.js";
import { useLoad, useReload, useTask, useThrottled } from "../base/hooks.js";
import { redraw } from "../base/redraw.js";
import { client, isMe } from "../base/service.js";
import { counted, ordinal } from "../base/words.js";
import { isDaily, ownRoom, ownRow, progressInWords, useCelebration } from "../hall/entry.js";
import { houseRules, variantName } from "../hall/hall.js";
import { saveName } from "../hall/me.js";
import { Button } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { Card, Frame, Pending } from "../parts/frame.js";
import { NameField } from "../parts/name.js";
import { Shareable } from "../parts/sharing.js";
import { h } from "../vendor/preact.js";
import { Pairings, Standings } from "./standings.js";
import { FORMATS } from "./tournaments.js";

/** @typedef {Api["TournamentStanding"]} Standing */

// A large tournament changes many times a second.
const RELOAD_AT_MOST_MS = 2000;

/** @param {{ id: string, invite?: string }} props */
export function TournamentScreen({ id, invite }) {
  const loading = useLoad(async () => {
    const tournament = await client.tournament(linkTo({ tournament: id, invite }));
    if (isMe(tournament.state.organiser_id)) await tournament.refreshLink();
    return tournament;
  }, [invite]);
  const tournament = loading.value;
  if (!tournament) return h(Pending, loading);
  const { name } = tournament.state;
  return h(Frame, { id: "tournament", title: name }, h(LiveTournament, { tournament, invite }));
}

/** @param {{ tournament: Tournament, invite?: string }} props */
export function LiveTournament({ tournament, invite }) {
  const { state } = tournament;
  const stream = { hear: redraw, isCaughtUpAt: () => true };
  useTask((signal) => follow({ open: (how) => tournament.follow(how), ...stream }, signal), []);
  const finding = useLoad(
    async () => ({ at: tournament.state, own: await ownRow(tournament) }),
    [client.playerId],
  );
  const version = useThrottled(state.version, RELOAD_AT_MOST_MS);
  useReload(finding, [version]);
  const { at, own } = finding.value ?? {};
  // Not by `state`, which may be ahead of the rank.
  useCelebration(at, own);
  const terms = [
    variantName(state.variant.id),
    FORMATS[state.format].name,
    ...houseRules(state.variant),
  ];
  return [
    h(
      Card,
      { id: "stage", title: isDaily(state) ? state.name : terms.join(" · ") },
      h("p", { class: "faint" }, FORMATS[state.format].meaning),
      h("p", { role: "status" }, h("b", null, progressInWords(state, own))),
      !tournament.hasEnded && own !== undefined && entering(tournament, own, invite),
      own && state.format === "same_dice" && own.played > 0 && resultToShare(state, own),
      !tournament.hasEnded && isMe(state.organiser_id) && organising(tournament),
    ),
    h(Standings, { tournament, own, version }),
    state.format !== "same_dice" && state.round > 0 && h(Pairings, { tournament, version }),
  ];
}

/** @param {Tournament} tournament @param {Standing | null} own @param {string} [invite] */
function entering(tournament, own, invite) {
  const { id, status, format, entry, rounds, organiser_id } = tournament.state;
  const isIn = own && !own.withdrawn;
  const mayEnter = entry !== "invite" || invite || isMe(organiser_id);
  const playsAlone = format === "same_dice" && status === "playing";
  const room = ownRoom(id);
  const play = () =>
    goAfter(async () => {
      await saveName();
      return { room: (room ?? (await tournament.play())).id };
    });
  const enter = () => saveName().then(() => tournament.join());
  const withdraw = () =>
    confirmFirst("Withdraw?", "A running game is resigned.", "Yes, withdraw", () =>
      tournament.withdraw(),
    );
  const hasGame = room || (playsAlone && (isIn || mayEnter) && (own?.played ?? 0) < (rounds ?? 1));
  if (!isIn && !hasGame && !(status === "open" && mayEnter))
    return (
      !own &&
      h(
        "p",
        null,
        `You are watching: ${mayEnter ? "it has started" : "entering takes the organiser’s link"}.`,
      )
    );
  return [
    !isIn && h(NameField, null),
    hasGame && h(Button, { class: "primary big", action: play }, "Play your game"),
    !isIn && !hasGame && h(Button, { class: "primary big", action: enter }, "Enter"),
    isIn &&
      !hasGame &&
      !playsAlone &&
      h("p", null, "Keep this page open, and your next game will call you."),
    isIn && organiser_id && (hasGame || !playsAlone) && h(Button, { action: withdraw }, "Withdraw"),
  ];
}

/** It names no room or game, since either would give the dice away. @param {Api["Tournament"]} state @param {Standing} own */
function resultToShare(state, { points, rank }) {
  const { id, name, players, variant } = state;
  const text = `${name}: ${counted(points, "point")}, ${ordinal(rank)} of ${players}.`;
  const url = wholeLinkTo(
    isDaily(state) ? { page: "daily", variant: variant.id } : { tournament: id },
  );
  return h(Shareable, { label: "Your result", text, url });
}

/** @param {Tournament} tournament */
function organising(tournament) {
  const { status, format } = tournament.state;
  const cancel = () =>
    confirmFirst("Cancel the tournament?", "It ends for everyone.", "Yes, cancel it", () =>
      tournament.cancel(),
    );
  return [
    tournament.link &&
      (status === "open" || format === "same_dice") &&
      h(Shareable, { label: "Send this link to those who should enter", url: tournament.link }),
    h(
      "div",
      { class: "row" },
      status === "open" &&
        h(Button, { class: "primary", action: () => tournament.start() }, "Start"),
      h(Button, { action: cancel }, "Cancel the tournament"),
    ),
  ];
}
