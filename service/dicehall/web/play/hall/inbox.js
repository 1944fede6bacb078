// The player's rooms, invitations and search, kept live on every screen.

import { address, goTo } from "../base/address.js";
import { follow } from "../base/following.js";
import { refresh } from "../base/freshness.js";
import { toast } from "../base/toasts.js";
import { redraw } from "../base/redraw.js";
import { client, isMe, onlooker } from "../base/service.js";
import { play } from "../base/sounds.js";
import { secondsUntil } from "../base/words.js";
import { variantName } from "./hall.js";
import { followNotices } from "./notices.js";

export const inbox = {
  /** Invitations too. @type {Map<string, RoomState>} */
  rooms: new Map(),
  /** @type {Api["Seek"] | null} */
  seek: null,
};

/** The seek and the invitations whose end is no news, since the player asked for it. */
const endedHere = new Set();

/** @param {Api["Seat"]} seat */
export const isFree = (seat) => seat.kind === "open" && !seat.reserved_for;

/** @param {RoomState} room */
export const isInvitedTo = ({ status, seats }) =>
  status === "lobby" && seats.some((seat) => isMe(seat.reserved_for));

/** @param {RoomState} room */
export const isMyTurnIn = ({ turn, seats }) => Boolean(turn && isMe(seats[turn.seat].player_id));

/** @param {AbortSignal} signal */
export function followInbox(signal) {
  signal.addEventListener("abort", () => Object.assign(inbox, { rooms: new Map(), seek: null }));
  const hearOfNotices = followNotices(signal);
  return follow(
    {
      open: (following) => client.inbox(following),
      hear(message) {
        hearOfNotices(message);
        hear(message);
      },
      isCaughtUpAt: (message) => message.type === "inbox",
    },
    signal,
  );
}

export const stopSeeking = () => end("seek", () => client.endSeek());

/** @param {string} id */
export const decline = (id) => end(id, async () => (await client.room(id)).decline());

/** @param {string} what @param {() => Promise<unknown>} ask */
async function end(what, ask) {
  endedHere.add(what);
  await ask().catch((error) => {
    endedHere.delete(what);
    throw error;
  });
}

/** @param {Api["InboxMessage"]} message */
function hear(message) {
  const before = new Map(inbox.rooms);
  if (message.type === "inbox")
    inbox.rooms = new Map([...message.rooms, ...message.invitations].map((it) => [it.id, it]));
  else if (message.type === "gone") inbox.rooms.delete(message.room_id);
  else if ("room" in message) inbox.rooms.set(message.room.id, message.room);
  if ("seek" in message) {
    if (!message.seek && !endedHere.delete("seek") && inbox.seek?.status === "waiting")
      toast("Your search for an opponent has ended.");
    inbox.seek = message.seek;
  }
  for (const room of before.values()) {
    if (!inbox.rooms.has(room.id)) miss(room);
    if (wasOverdue(room) && address().room !== room.id) tellOfTimeout(room);
  }
  for (const room of inbox.rooms.values())
    if (isInvitedTo(room) && !before.has(room.id)) call(room);
  redraw();
}

/** @param {RoomState} before */
function wasOverdue(before) {
  const deadline = isMyTurnIn(before) && before.turn?.deadline;
  return (
    deadline && !secondsUntil(deadline) && inbox.rooms.get(before.id)?.turn?.deadline !== deadline
  );
}

/** They may have moved at the last moment, on another device. @param {RoomState} before */
async function tellOfTimeout({ id, version, turn, variant }) {
  const events = await onlooker
    .room(id)
    .then((room) => room.log())
    .catch(() => []);
  const isTheirs = (/** @type {Api["Event"]} */ event) =>
    event.type === "timed_out" && event.version > version && event.seat === turn?.seat;
  if (events.some(isTheirs))
    toast(`Your time ran out at ${variantName(variant.id)}, so the clock played your turn.`);
}

/** Why a tournament's game has gone is for a notice to say. @param {RoomState} room */
function miss(room) {
  refresh();
  const isNews = !endedHere.delete(room.id) && address().room !== room.id;
  if (!isNews || !isInvitedTo(room) || room.tournament) return;
  const what = room.matched ? "match" : "invitation";
  toast(`Your ${variantName(room.variant.id)} ${what} is no longer waiting for you.`);
}

/** @param {RoomState} room */
function call(room) {
  play("call");
  const isAtHome = !Object.entries(address()).some(([name, value]) => value && name !== "api");
  // A tab that nobody looks at must not start their clock.
  if (room.matched && room.pace === "live" && isAtHome && !document.hidden) goTo({ room: room.id });
}
