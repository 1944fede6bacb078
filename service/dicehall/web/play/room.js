// Opening a room, and drawing whichever view it calls for.

import { Conflict, Forbidden } from "../dicehall.js";
import { Absence } from "./absence.js";
import { tumble } from "./dice.js";
import { button, byId, draw, h } from "./dom.js";
import { follow, patiently } from "./following.js";
import { Game } from "./game.js";
import { Hands } from "./hands.js";
import { lobby } from "./lobby.js";
import { showOptions, showRules } from "./menus.js";
import { notice } from "./messages.js";
import { focusHeading, header, homeLink } from "./parts.js";
import { playerStrip } from "./players.js";
import { sheet } from "./sheet.js";
import { tray } from "./tray.js";

// Enough to show what each player did last, after a reload.
const EVENTS_RECALLED = 40;

/** @param {Client} client @param {string} id @param {string | null} invite @param {AbortSignal} signal */
export async function openRoom(client, id, invite, signal) {
  const room = await patiently(() => client.room(id), signal);
  const rules = room.state.variant;
  const game = new Game(
    client,
    room,
    await patiently(() => client.variant(rules.id, rules), signal),
  );
  const [hands, absence] = [new Hands(game), new Absence(game)];
  game.onChange = () => {
    if (signal.aborted) return;
    const { state, variant } = game;
    if (state.matched && state.status === "closed" && !state.result && wasAwaited)
      return giveUpMatch(client);
    const title = state.round > 1 ? `${variant.name}, game ${state.round}` : variant.name;
    document.title = room.isMyTurn ? `Your turn · ${title}` : title;
    const isAtTable = state.status !== "lobby" && (state.turn || state.result);
    draw(
      byId("page"),
      header(
        client,
        h("h1", { tabindex: -1 }, title),
        button("Rules", () => showRules(game)),
        room.seats.length > 0 && button("Options", () => showOptions(game)),
      ),
      isAtTable
        ? h(
            "main",
            { id: "table" },
            playerStrip(game),
            state.sheets ? sheet(game) : hands.view(),
            tray(game, absence),
          )
        : lobby(game, invite),
    );
  };
  const wasAwaited =
    room.seats.length > 0 || room.state.seats.some((seat) => seat.reserved_for === client.playerId);
  if ((room.state.matched || room.state.tournament) && wasAwaited && room.state.status === "lobby")
    await joinMatch(room, signal);
  game.onChange();
  focusHeading();
  const clock = setInterval(() => game.state.turn && game.onChange(), 1000);
  signal.addEventListener("abort", () => clearInterval(clock));
  document.addEventListener("keydown", (event) => onKey(event, game), { signal });
  await listen(game, signal);
}

/** @param {Game} game @param {AbortSignal} signal */
async function listen(game, signal) {
  const { room } = game;
  let after = Math.max(room.state.version - EVENTS_RECALLED, 0);
  const hear = (/** @type {Api["Message"]} */ message) => {
    if ("version" in message) after = message.version;
    game.hear(message);
    if (message.type === "rolled" && message.room) tumble(message.held);
    if ("room" in message) game.learnWhoPlayed();
    if (message.type === "left" && message.room && room.seats.length)
      room.refreshLink().then(game.onChange);
  };
  await follow(
    {
      open: (following) => room.events({ ...following, after }),
      hear,
      caughtUpAt: "presence",
      beforePause: () => room.refresh().then(game.onChange),
    },
    signal,
  );
}

/** @param {import("../dicehall.js").Room} room @param {AbortSignal} signal */
async function joinMatch(room, signal) {
  try {
    if (!room.seats.length) await patiently(() => room.join(), signal);
  } catch (error) {
    if (!(error instanceof Conflict || error instanceof Forbidden)) throw error;
  }
}

/** @param {Client} client */
function giveUpMatch(client) {
  notice("Someone did not turn up, so that match is off.");
  location.replace(homeLink(client));
}

/** @param {KeyboardEvent} event @param {Game} game */
function onKey(event, game) {
  const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-5]$/.test(event.key) && game.may("hold")) game.toggle(+event.key - 1);
  if (event.key.toLowerCase() === "r" && game.may("roll")) game.roll();
}
