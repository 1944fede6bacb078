// A tournament, kept live: its terms, the way into it, and its table.

import { linkTo, wholeLinkTo } from "../base/address.js";
import { follow } from "../base/following.js";
import { useFresh, useLoad, useReload, useTask, useThrottled } from "../base/hooks.js";
import { redraw } from "../base/redraw.js";
import { client, isMe } from "../base/service.js";
import { counted, ordinal } from "../base/words.js";
import { isDaily, ownRow, progressInWords, useCelebration } from "../hall/entry.js";
import { variantName } from "../hall/hall.js";
import { me, saveName } from "../hall/me.js";
import { noticesAbout } from "../hall/notices.js";
import { Ban, unlessBanned } from "../parts/ban.js";
import { Button } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { Card, Frame, Pending } from "../parts/frame.js";
import { NameField } from "../parts/name.js";
import { gameToPlay, newsOf } from "../parts/next-game.js";
import { Shareable } from "../parts/sharing.js";
import { organising } from "../tournament/organising.js";
import { Pairings } from "../tournament/pairings.js";
import { Standings } from "../tournament/standings.js";
import { countdown, FORMATS, meaningOf, termsOf } from "../tournament/terms.js";
import { h } from "../vendor/preact.js";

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
  const { state, hasEnded } = tournament;
  const stream = { hear: redraw, isCaughtUpAt: () => true };
  useTask((signal) => follow({ open: (how) => tournament.follow(how), ...stream }, signal), []);
  const finding = useFresh(async () => {
    // Its stream ends with it.
    const at = tournament.hasEnded ? await tournament.refresh() : tournament.state;
    return { at, own: await ownRow(tournament) };
  }, [client.playerId]);
  const version = useThrottled(state.version, RELOAD_AT_MOST_MS);
  useReload(finding, [version]);
  const { at, own } = finding.value ?? {};
  // Not by `state`, which may be ahead of the rank.
  useCelebration(at, own);
  const title = `${variantName(state.variant.id)} · ${FORMATS[state.format].name}`;
  const isDeciding = own === null && !hasEnded && !isMe(state.organiser_id);
  const terms = !isDaily(state) && termsOf(state);
  return [
    !hasEnded && h(Ban, null),
    h(
      Card,
      { id: "stage", title: isDaily(state) ? state.name : title },
      state.description && h("p", { class: "description" }, state.description),
      h("p", { class: "faint" }, meaningOf(state)),
      h(
        "div",
        { role: "status", class: "stack" },
        h("b", null, progressInWords(state, own)),
        newsOf(state.id, state.round - 1),
      ),
      h("p", null, countdown(state)),
      isDeciding && terms,
      !hasEnded && own !== undefined && unlessBanned(entering(tournament, own, invite)),
      own && state.format === "same_dice" && own.played > 0 && resultToShare(tournament, own),
      !isDeciding && terms && h("details", null, h("summary", null, "Terms"), terms),
    ),
    !hasEnded && isMe(state.organiser_id) && unlessBanned(organising(tournament)),
    h(Standings, { tournament, own, version }),
    state.format !== "same_dice" && state.round > 0 && h(Pairings, { tournament, version }),
  ];
}

/** @param {Tournament} tournament @param {Standing | null} own @param {string} [invite] */
function entering(tournament, own, invite) {
  const { id, status, format, organiser_id } = tournament.state;
  if (own?.disqualified || noticesAbout({ tournament_id: id, type: "removed" }).length) return null;
  const game = gameToPlay(tournament, own);
  const playsAlone = format === "same_dice" && status === "playing";
  if (!own || own.withdrawn) {
    const obstacle = whyNot(tournament.state, own, invite);
    if (obstacle) return !own && h("p", null, `You are watching: ${obstacle}.`);
    const enter = () => saveName().then(() => tournament.join());
    const button = playsAlone ? game : h(Button, { class: "primary big", action: enter }, "Enter");
    return button && [h(NameField, null), button];
  }
  const withdraw = () =>
    confirmFirst("Withdraw?", "A running game is resigned.", "Yes, withdraw", () =>
      tournament.withdraw(),
    );
  return [
    game || (!playsAlone && h("p", null, "Keep this page open, and your next game will call you.")),
    organiser_id && (game || !playsAlone) && h(Button, { action: withdraw }, "Withdraw"),
  ];
}

/** Why the player cannot enter, as far as its terms say. @param {Api["Tournament"]} state @param {Standing | null} own @param {string} [invite] */
function whyNot(state, own, invite) {
  const { status, format, entry, admits, players, max_players: places } = state;
  const isKnown = own || isMe(state.organiser_id);
  if (status !== "open" && format !== "same_dice" && !state.late_entry) return "it has started";
  if (entry === "invite" && !invite && !isKnown) return "entering takes the organiser’s link";
  if (entry === "app" && !client.token) return "it is for the members of a club";
  if (admits === (me()?.bot ? "people" : "bots")) return `it is only for ${admits}`;
  if (!own && places && players >= places) return "every place is taken";
}

/** It names no room or game, since either would give the dice away. @param {Tournament} tournament @param {Standing} own */
function resultToShare({ state, hasEnded }, { points, rank, disqualified }) {
  const { id, name, players, variant, starts_at } = state;
  const text = `${name}: ${counted(points, "point")}, ${ordinal(rank)} of ${players}.`;
  const date = hasEnded ? starts_at?.slice(0, 10) : null;
  const url = wholeLinkTo(
    isDaily(state) ? { page: "daily", variant: variant.id, date } : { tournament: id },
  );
  return !disqualified && h(Shareable, { label: "Your result", text, url });
}
