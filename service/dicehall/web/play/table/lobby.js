// A room between rounds: who is here, how to ask others, and starting.

import { address, replaceAddress } from "../base/address.js";
import { reconnect } from "../base/following.js";
import { useTicking } from "../base/hooks.js";
import { isMe } from "../base/service.js";
import { listOf, nameOf, seatNames, secondsUntil, timeUntil } from "../base/words.js";
import { decline, isFree, isInvitedTo } from "../hall/inbox.js";
import { isBanned, saveName } from "../hall/me.js";
import { useIsOffline, usePerson } from "../hall/people.js";
import { Avatar } from "../parts/art.js";
import { unlessBanned } from "../parts/ban.js";
import { Button } from "../parts/controls.js";
import { Countdown } from "../parts/countdown.js";
import { confirmFirst } from "../parts/dialog.js";
import { Card } from "../parts/frame.js";
import { NameField } from "../parts/name.js";
import { Shareable } from "../parts/sharing.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { tableOf } from "./shown.js";
import { namedSeats } from "./terms.js";

/** @param {{ game: Game, invite?: string }} props */
export function Lobby({ game, invite }) {
  const { state, room } = game;
  const isMember = room.seats.length > 0 || room.isHost;
  const canAsk = isMember && room.link && state.seats.some(isFree);
  return h(
    Card,
    { id: "seats", title: state.result ? "Play on" : "Players" },
    h(
      "ul",
      { class: "rows" },
      state.seats.map((_, number) => h(SeatRow, { key: number, game, number })),
    ),
    isMember ? starting(game) : unlessBanned(joining(game, invite)),
    timeToSit(state),
    canAsk && h(Shareable, { label: "Send this link to a friend", url: `${room.link}` }),
    canAsk && room.isHost && unlessBanned(h(ShortCode, { key: room.link, room })),
    room.seats.length > 0 && !state.result && h(NameField, null),
  );
}

/** @param {RoomState} state */
function timeToSit({ join_by: to, tournament }) {
  const cost = tournament
    ? "Whoever has not sat down by then forfeits."
    : "After that, the match is off.";
  return to && h("p", null, "Time left to sit down: ", h(Countdown, { to }), `. ${cost}`);
}

/** @param {Api["Seat"]} seat */
const inviteeOf = (seat) => nameOf({ name: seat.reserved_name, id: seat.reserved_for });

/** @param {{ game: Game, number: number }} props */
function SeatRow({ game, number }) {
  const { state, room, connected } = game;
  const seat = state.seats[number];
  const isOwn = room.seats.includes(number);
  const invitee = seat.reserved_for && inviteeOf(seat);
  const isOffline = useIsOffline(usePerson(seat.reserved_for));
  const name = seat.kind === "open" ? invitee : seatNames(namedSeats(state))[number];
  const notes = [
    isOwn ? "you" : seat.player_id && (connected?.includes(number) ? "here" : "not connected"),
    seat.player_id === state.host_player_id && !state.matched && !state.tournament && "host",
    invitee && (isOffline ? "invited, but this bot is offline" : "invited, and not here yet"),
    seat.bot && "bot",
    seat.difficulty,
  ];
  const remove = () =>
    confirmFirst(
      `Remove ${name}?`,
      seat.player_id ? "The link that they used will stop working." : "The seat becomes free.",
      "Remove",
      game.action(tableOf, (terms) => room.remove(number, terms)),
    );
  const fill = game.action(tableOf, (terms) =>
    room.changeSeat(number, { kind: "computer" }, terms),
  );
  return h(
    "li",
    null,
    h(Avatar, { of: { ...seat, player_id: seat.player_id ?? seat.reserved_for } }),
    h(
      "span",
      null,
      h("b", null, name || "Free seat"),
      h("span", { class: "faint" }, notes.filter(Boolean).join(", ")),
    ),
    room.isHost &&
      !isBanned() &&
      !isOwn &&
      (name
        ? h(Button, { action: remove, "aria-label": `Remove ${name}` }, "Remove")
        : h(Button, { action: fill }, "Seat a computer")),
  );
}

/** @param {Game} game */
function starting(game) {
  const { state, room } = game;
  const open = state.seats.filter((seat) => seat.kind === "open");
  const free = open.filter(isFree).length;
  const away = seatNames(state.seats).filter((_, number) => {
    const { player_id: id } = state.seats[number];
    const isAwaited = id && !isMe(id) && id !== state.host_player_id && state.pace === "live";
    return isAwaited && !state.matched && !state.tournament && !game.connected?.includes(number);
  });
  const awaited = [
    ...open.filter((seat) => !isFree(seat)).map(inviteeOf),
    ...(free ? [free === 1 ? "one more player" : `${free} more players`] : []),
    ...(away.length ? [`${listOf(away)} to connect`] : []),
  ];
  const ready = room.isHost ? "Everyone is here." : "Waiting for the host to start.";
  const dropOpenSeats = open.length > 0 || undefined;
  const start = game.action(tableOf, (terms) => room.start({ ...terms, dropOpenSeats }));
  const hasCompany = state.seats.length - open.length > 1 || !open.length;
  return [
    h("p", { role: "status" }, awaited.length ? `Waiting for ${listOf(awaited)}.` : ready),
    room.isHost &&
      !isBanned() &&
      h(
        Button,
        { class: "primary", action: hasCompany && !away.length && start },
        open.length && hasCompany ? "Start with those who are here" : "Start",
      ),
  ];
}

/** @param {Game} game @param {string} [invite] */
function joining(game, invite) {
  const { room, state } = game;
  const isInvited = isInvitedTo(state);
  const hasRoom = state.seats.some(isFree);
  if (!isInvited && !(invite && hasRoom)) {
    const reason = hasRoom ? "a seat takes the host’s link" : "every seat is taken";
    return h("p", { role: "status" }, `You are watching: ${reason}.`);
  }
  const sit = async () => {
    await saveName();
    await game.act(() => room.join({ invite }));
    // The invite has done its work, and a removal would end it.
    if (address().room === room.id) replaceAddress({ room: room.id });
    reconnect();
  };
  return [
    h(NameField, null),
    h(
      "div",
      { class: "row" },
      h(Button, { class: "primary", action: sit }, "Take a seat"),
      isInvited &&
        h(Button, { action: () => decline(room.id).then(() => replaceAddress()) }, "Decline"),
    ),
  ];
}

/** @param {{ room: Room }} props */
function ShortCode({ room }) {
  useTicking();
  const [made, setMade] = useState(/** @type {Api["Code"] | null} */ (null));
  if (!made || !secondsUntil(made.expires_at))
    return h(Button, { action: () => room.code().then(setMade) }, "Get a code to say aloud");
  return h(
    "p",
    { class: "code" },
    h("b", { role: "status" }, `${made.code.slice(0, 3)} ${made.code.slice(3)}`),
    h(
      "span",
      { class: "faint" },
      `To type on the home screen, within ${timeUntil(made.expires_at)}`,
    ),
  );
}
