// What cannot wait, whatever the screen: a search, and live games that wait for the player.

import { address, linkTo } from "../base/address.js";
import { nameOf, paceInWords } from "../base/words.js";
import { variantName } from "../hall/hall.js";
import { decline, inbox, isInvitedTo, isMyTurnIn, stopSeeking } from "../hall/inbox.js";
import { playComputerInstead } from "../hall/starting.js";
import { h } from "../vendor/preact.js";
import { Button } from "./controls.js";
import { Countdown } from "./countdown.js";

const MOST_SHOWN = 2;

/** Home lists those games itself. @param {{ isAtHome: boolean }} props */
export function Calls({ isAtHome }) {
  const calling = [...inbox.rooms.values()].filter(
    (room) => isPressing(room) && room.id !== address().room && !isAtHome,
  );
  return h(
    "aside",
    { id: "calls", "aria-label": "Waiting for you", "aria-live": "polite" },
    inbox.seek?.status === "waiting" && search(inbox.seek),
    calling.slice(0, MOST_SHOWN).map(call),
  );
}

/** @param {RoomState} room */
const isPressing = (room) =>
  room.pace === "live" && (isInvitedTo(room) || (isMyTurnIn(room) && room.turn?.deadline));

/** @param {Api["Seek"]} seek */
function search(seek) {
  const { variant, pace } = seek;
  const patience = pace === "live" ? "You can play meanwhile." : "You can look in later.";
  return h(
    "div",
    { id: "seek" },
    h("p", null, `Looking for someone to play ${variantName(variant)}… ${patience}`),
    !address().room &&
      h(Button, { action: () => playComputerInstead(seek) }, "Play the computer instead"),
    h(Button, { action: stopSeeking }, "Stop looking"),
  );
}

/** @param {RoomState} room */
const call = (room) =>
  h(
    "div",
    { key: room.id },
    h(
      "p",
      null,
      room.turn ? `Your ${variantName(room.variant.id)} clock is running` : invitationInWords(room),
      timeLeft(room),
    ),
    h(
      "a",
      { class: "button primary", href: linkTo({ room: room.id }) },
      room.turn ? "Play" : "Join",
    ),
    !room.tournament && !room.turn && h(Button, { action: () => decline(room.id) }, "Decline"),
  );

/** To sit down, or to move. @param {RoomState} room */
export function timeLeft(room) {
  const to = isInvitedTo(room) ? room.join_by : isMyTurnIn(room) && room.turn?.deadline;
  return to && [" · ", h(Countdown, { to }), " left"];
}

/** @param {RoomState} room */
export function invitationInWords(room) {
  const { matched, tournament, seats, host_player_id, variant } = room;
  if (matched) return `Your ${variantName(variant.id)} match is ready`;
  if (tournament) return `Round ${tournament.round} of your tournament is ready`;
  const host = seats.find((seat) => seat.player_id === host_player_id);
  return `${nameOf(host)} challenges you to ${variantName(variant.id)} (${paceInWords(room)})`;
}
