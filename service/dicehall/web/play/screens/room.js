// A room: opening it, following it, and drawing whichever view it calls for.

import { hideAddress, replaceAddress } from "../base/address.js";
import { allowing } from "../base/failures.js";
import { follow, patiently } from "../base/following.js";
import { useLoad, useTask } from "../base/hooks.js";
import { redraw } from "../base/redraw.js";
import { client } from "../base/service.js";
import { toast } from "../base/toasts.js";
import { useTournamentName } from "../hall/entry.js";
import { hall, houseRules } from "../hall/hall.js";
import { isInvitedTo } from "../hall/inbox.js";
import { isBanned, me, wearName } from "../hall/me.js";
import { Card, Frame, Pending, Tool } from "../parts/frame.js";
import { NextGame } from "../parts/next-game.js";
import { Ending } from "../table/ending.js";
import { hasSharedDice } from "../table/fairness.js";
import { Game } from "../table/game.js";
import { Lobby } from "../table/lobby.js";
import { clockInWords, showMenu, showReactions } from "../table/menus.js";
import { noteRating, ratedInWords } from "../table/rating.js";
import { useSolver } from "../table/solver.js";
import { Board, Table } from "../table/table.js";
import { h } from "../vendor/preact.js";

// Enough, after a reload, to tell each seat's last turns and whether its clock played them.
const EVENTS_RECALLED_PER_SEAT = 30;
const NEWS_SHOWN = 3;
const ABOUT_SEATS = ["joined", "declined", "left", "seat_changed", "closed"];

/** @param {{ id: string, invite?: string }} props */
export function RoomScreen({ id, invite }) {
  const loading = useLoad(() => open(id), []);
  return loading.value ? h(OpenRoom, { game: loading.value, invite }) : h(Pending, loading);
}

/** @param {string} id */
async function open(id) {
  const room = await client.room(id);
  const { variant, matched, tournament } = room.state;
  const rules = await client.variant(variant.id, variant);
  // Whoever comes to an arranged game has asked for it already.
  if ((matched || tournament) && isInvitedTo(room.state))
    await room.join().catch(allowing("room_closed", "room_full", "invalid_invite", "banned"));
  return new Game(room, rules);
}

/** @param {{ game: Game, invite?: string }} props */
function OpenRoom({ game, invite }) {
  const { room, state, variant } = game;
  const { turn, result, round } = game.stage.position;
  const tournamentName = useTournamentName(state);
  game.isSolving = useSolver(variant, state.variant).status === "solving";
  const isSeated = room.seats.length > 0;
  const isCalledOff = state.matched && state.status === "closed" && !state.result;
  useTask((signal) => listen(game, signal), []);
  useTask(() => hasSharedDice(state) && hideAddress(), []);
  useTask(
    (signal) => room.seats.length === 1 && patiently(() => wearName(room), signal),
    [me()?.name],
  );
  useTask((signal) => isSeated && patiently(() => noteRating(state), signal), [isSeated]);
  useTask(() => isCalledOff && isSeated && giveUpMatch(), [isCalledOff]);
  return h(
    Frame,
    {
      id: turn ? "table" : result ? "ending" : "lobby",
      title: tournamentName ?? (round > 1 ? `${variant.name}, game ${round}` : variant.name),
      alert: room.isMyTurn && "Your turn",
      tools: [
        isSeated &&
          !isBanned() &&
          state.mode === "online" &&
          state.status !== "closed" &&
          hall.reactions.length > 0 &&
          h(Tool, { label: "Say something", picture: "say", action: () => showReactions(game) }),
        h(Tool, { label: "Menu", picture: "menu", action: () => showMenu(game) }),
      ],
    },
    turn ? h(Table, { game }) : betweenRounds(game, invite),
  );
}

/** @param {Game} game @param {string} [invite] */
function betweenRounds(game, invite) {
  const { state, variant } = game;
  const { result } = game.stage.position;
  const lobby = state.status === "lobby" && h(Lobby, { game, invite });
  const aside = [news(game), state.tournament && !lobby && h(NextGame, { room: state })];
  if (result)
    return [
      h("div", { class: "stack" }, h(Ending, { game, result }, aside), lobby),
      h("div", { class: "stack" }, h(Board, { game })),
    ];
  const terms = [ratedInWords(state), clockInWords(state), ...houseRules(state.variant)];
  return [
    lobby
      ? [lobby, h("div", { class: "aside" }, aside)]
      : h(Card, { title: "No game was played here" }, aside),
    h(
      Card,
      { title: `How to play ${variant.name}` },
      [variant.summary, ...terms].map((text) => text && h("p", null, text)),
    ),
  ];
}

/** Who came and went since the last move. The result and the rematch have words of their own. @param {Game} game */
function news(game) {
  const lines = game.story.lines.filter(({ event }) => ABOUT_SEATS.includes(event.type));
  return h(
    "div",
    { id: "news", role: "log" },
    lines.slice(-NEWS_SHOWN).map(({ event, text }) => h("p", { key: event.version }, text)),
  );
}

/** @param {Game} game @param {AbortSignal} signal */
function listen(game, signal) {
  const { room } = game;
  let after = Math.max(room.state.version - EVENTS_RECALLED_PER_SEAT * room.state.seats.length, 0);
  const hear = (/** @type {Api["Message"]} */ message) => {
    if ("version" in message) after = message.version;
    game.hear(message);
    // A removal changes the invite.
    if (message.type === "left" && message.removed && room.seats.length)
      room.refreshLink().then(redraw);
  };
  signal.addEventListener("abort", () => game.stop());
  return follow(
    {
      open: (following) => room.events({ ...following, after }),
      hear,
      isCaughtUpAt: (message) => message.type === "presence",
      // With no stream open, reading the room is what keeps the player connected.
      beforePause: () => room.refresh(),
    },
    signal,
  );
}

function giveUpMatch() {
  toast("Someone did not turn up, so that match is off.");
  replaceAddress();
}
