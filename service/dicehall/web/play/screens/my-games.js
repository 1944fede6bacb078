// The player's rooms, in three lists: those that wait for them, those that wait for others, and results.

import { linkTo } from "../base/address.js";
import { allowing } from "../base/failures.js";
import { useFresh, useLoad } from "../base/hooks.js";
import { client, isMe, onlooker, ownList } from "../base/service.js";
import { listOf, nameOf, seatNames } from "../base/words.js";
import { useTournamentName } from "../hall/entry.js";
import { decline, inbox, isFree, isInvitedTo, isMyTurnIn } from "../hall/inbox.js";
import { unlessBanned } from "../parts/ban.js";
import { invitationInWords, timeLeft } from "../parts/calls.js";
import { Button } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { Card } from "../parts/frame.js";
import { heading, outcome, particulars, Row, scoreInWords } from "../parts/lists.js";
import { usePages } from "../parts/pages.js";
import { asShown, tableOf } from "../table/shown.js";
import { h } from "../vendor/preact.js";

const FIRST_RESULTS = 5;

export function useMyGames() {
  const past = usePages(
    "results",
    (limit) => ownList(() => client.savedGames({ status: ["finished", "closed"], limit })),
    [client.token],
    FIRST_RESULTS,
  );
  const rooms = [...new Map([...(past.value ?? []), ...inbox.rooms.values()].map(byId)).values()]
    .filter((room) => room.status !== "closed" || room.result)
    .sort((a, b) => Date.parse(momentOf(b)) - Date.parse(momentOf(a)));
  const isAsked = rooms.some(asksForRematch);
  const blocks = useFresh(
    async () => (isAsked ? ownList(() => client.blocks()) : []),
    [isAsked],
  ).value;
  const heard = rooms.map((room) => withoutAskingBy(blocks ?? [], room));
  const [mine, waiting, over] = ["mine", "waiting", "over"].map((group) =>
    heard.filter((room) => groupOf(room) === group),
  );
  const list = (
    /** @type {string} */ id,
    /** @type {string} */ title,
    /** @type {RoomState[]} */ listed,
    /** @type {Children} */ more = null,
  ) => {
    const rows = listed.map((room) => h(RoomRow, { key: room.id, room, onRemoved: past.reload }));
    return (
      (rows.length > 0 || more) && h(Card, { id, title }, h("ul", { class: "rows" }, rows), more)
    );
  };
  return {
    mine: list("mine", "Waiting for you", mine),
    waiting: list("waiting", "Waiting for others", waiting),
    over: list("over", "Results", over, past.more),
  };
}

/** A result keeps its date, whatever happens in its room afterwards. @param {RoomState} room */
const momentOf = (room) => (room.result && room.finished_at) || room.updated_at;

/** @param {RoomState} room @returns {[string, RoomState]} */
const byId = (room) => [room.id, room];

/** Someone who is blocked cannot call the player back by asking for a rematch. @param {Api["Block"][]} blocks @param {RoomState} room */
function withoutAskingBy(blocks, room) {
  const isBlocked = (/** @type {Api["Seat"]} */ seat) =>
    blocks.some((each) => each.player_id === seat.player_id);
  return {
    ...room,
    seats: room.seats.map((seat) => (isBlocked(seat) ? { ...seat, wants_rematch: null } : seat)),
  };
}

/** @param {RoomState} room */
function groupOf(room) {
  if (isInvitedTo(room) || isMyTurnIn(room) || isMineToStart(room) || asksForRematch(room))
    return "mine";
  return room.result ? "over" : "waiting";
}

/** @param {RoomState} room */
const isMineToStart = ({ status, host_player_id, seats, auto_start }) =>
  status === "lobby" && isMe(host_player_id) && !auto_start && seats.every(isTaken);

/** @param {Api["Seat"]} seat */
const isTaken = (seat) => seat.kind !== "open";

/** Someone who waits for the player's answer. @param {RoomState} room */
const asksForRematch = ({ status, seats }) =>
  status === "finished" &&
  seats.some((seat) => isMe(seat.player_id) && seat.wants_rematch === null) &&
  seats.find((seat) => seat.wants_rematch);

/** @param {{ room: RoomState, onRemoved: () => unknown }} props */
function RoomRow({ room, onRemoved }) {
  const past = useLoad(() => pastOf(room), [room.turn ? 0 : room.version]).value;
  const seats = past?.played ?? room.seats;
  const { title: usualTitle, picture } = heading(room.variant, seats);
  const tournamentName = useTournamentName(room);
  const rivalsPart = seats.length > 1 ? `${usualTitle}, in ` : "";
  const title = tournamentName ? rivalsPart + tournamentName : usualTitle;
  const lines = [
    [standing(room, seats, past?.decliner), timeLeft(room)],
    particulars(momentOf(room), room.variant),
  ];
  const remove = () => removeFromList(room, title, onRemoved);
  return h(
    Row,
    { href: linkTo({ room: room.id }), title, picture, lines },
    unlessBanned(
      isInvitedTo(room)
        ? answers(room)
        : h(Button, { class: "quiet", action: remove, "aria-label": `Remove ${title}` }, "✕"),
    ),
  );
}

/** To decline a tournament's game would forfeit it, so that takes withdrawing. @param {RoomState} room */
const answers = ({ id, tournament }) =>
  h(
    "div",
    { class: "answers" },
    h("a", { class: "button primary", href: linkTo({ room: id }) }, "Join"),
    !tournament && h(Button, { action: () => decline(id) }, "Decline"),
  );

/** What a room's empty seats no longer say: who played in them, or who declined. @param {RoomState} state */
async function pastOf(state) {
  const hasFreeSeat = state.seats.some(isFree);
  const mayHavePast = state.result ? state.status !== "finished" : hasFreeSeat && state.version > 1;
  if (state.turn || !mayHavePast) return {};
  const room = await onlooker.room(state.id);
  if (state.result) return { played: (await room.record().catch(allowing("round_gone")))?.seats };
  const last = (await room.log()).findLast(({ type }) => type === "declined" || type === "joined");
  if (last?.type !== "declined" || last.withdrawn) return {};
  return { decliner: nameOf((await onlooker.players([last.player_id]))[0]) };
}

/** @param {RoomState} room @param {Occupant[]} played @param {string} [decliner] */
function standing(room, played, decliner) {
  const { turn, seats, sheets, result } = room;
  const asker = asksForRematch(room);
  if (isInvitedTo(room)) return invitationInWords(room);
  if (isMineToStart(room)) return "Ready for you to start";
  if (asker) return `${nameOf(asker)} wants a rematch`;
  if (result) return outcome(result, played, momentOf(room), room.tournament?.id);
  if (turn) {
    const whose = isMyTurnIn(room) ? "Your" : `${seatNames(seats)[turn.seat]}’s`;
    const score =
      sheets &&
      scoreInWords(
        sheets.map((sheet) => sheet.total),
        seats,
      );
    return `${whose} turn${score ? ` · ${score}` : ""}`;
  }
  const invited = seats.filter((seat) => seat.reserved_for);
  if (decliner) return `${decliner} declined`;
  if (invited.length)
    return `Waiting for ${listOf(invited.map((seat) => nameOf({ name: seat.reserved_name })))} to accept`;
  return seats.every(isTaken) ? "Waiting to start" : "Waiting for players";
}

/** It keeps the seat where it can, so that the others keep their game as it was. @param {RoomState} state @param {string} title @param {() => unknown} onRemoved */
async function removeFromList(state, title, onRemoved) {
  const remove = async () => {
    const room = await client.room(state.id);
    const send = (/** @type {Command} */ command) => asShown(room, state, tableOf, command);
    const rivals = state.seats.filter((seat) => !seat.resigned && !isMe(seat.player_id));
    const resigningEndsIt = state.turn && room.seats.length === 1 && rivals.length <= 1;
    if (resigningEndsIt) await send((terms) => room.resign(undefined, terms));
    else if (!state.result)
      await send((terms) => (room.seats.length ? room.leave(terms) : room.close(terms)));
    else if (asksForRematch(state)) await send((terms) => room.rematch(false, terms));
    if (room.state.status !== "playing") await room.hide().catch(allowing("not_seated"));
    inbox.rooms.delete(state.id);
    await onRemoved();
  };
  if (state.result) return remove();
  const loss = state.turn ? "That resigns the game." : "You give up your seat.";
  const consequence = state.tournament ? `${loss} It counts, and cannot be played again.` : loss;
  confirmFirst(`Remove ${title}?`, consequence, "Remove", remove);
}
