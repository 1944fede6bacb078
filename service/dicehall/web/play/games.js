// The lists of the player's games and invitations.

import { button, h } from "./dom.js";
import { confirmFirst } from "./panel.js";
import { roomLink } from "./parts.js";
import { asShown, tableOf } from "./shown.js";
import { listOf, seatName, seatNames } from "./words.js";

/** @param {Client} client @param {Variant[]} variants @param {RoomState[]} rooms */
export function gameLists(client, variants, rooms) {
  const games = rooms
    .filter((room) => room.status !== "closed")
    .map((room) => ({ room, ...standing(room, client.playerId) }))
    .sort(
      (a, b) =>
        +b.isMine - +a.isMine || Date.parse(b.room.updated_at) - Date.parse(a.room.updated_at),
    );
  const item = (/** @type {typeof games[0]} */ { room, text, isMine, isInvitation }) => {
    const own = room.seats.findIndex((seat) => seat.player_id === client.playerId);
    const rivals = seatNames(room.seats).filter((_, n) => room.seats[n].name && n !== own);
    const game = variants.find((each) => each.id === room.variant.id)?.name ?? room.variant.id;
    const title = rivals.length ? `${game} with ${listOf(rivals)}` : game;
    const decline = async () => (await client.room(room.id)).decline();
    return h(
      "li",
      { id: room.id },
      h(
        "a",
        { href: roomLink(client, room.id), class: [isMine && "mine"] },
        h("b", {}, title),
        h("span", {}, text),
      ),
      isInvitation
        ? button("Decline", decline)
        : button("✕", () => remove(client, room, title), { "aria-label": `Remove ${title}` }),
    );
  };
  const current = games.filter((game) => game.isMine || game.room.status !== "finished");
  const past = games.filter((game) => !current.includes(game));
  return {
    waitingCount: games.filter((game) => game.isMine).length,
    current:
      current.length > 0 &&
      h(
        "section.card",
        { id: "current" },
        h("h2", {}, "Your games"),
        h("ul.games", {}, current.map(item)),
      ),
    past:
      past.length > 0 &&
      h(
        "details.card",
        { id: "past" },
        h("summary", {}, `Finished games (${past.length})`),
        h("ul.games", {}, past.map(item)),
      ),
  };
}

/** How a game stands, and whether it waits for the player. @param {RoomState} room @param {string} [me] */
function standing(room, me) {
  if (room.seats.some((seat) => seat.reserved_for === me))
    return {
      text: room.matched ? "A match is waiting for you" : "You are invited",
      isMine: true,
      isInvitation: true,
    };
  if (room.turn) {
    const isMine = room.seats[room.turn.seat].player_id === me;
    return {
      text: isMine ? "Your turn" : `${seatName(room.seats, room.turn.seat)}’s turn`,
      isMine,
    };
  }
  if (room.status === "lobby") {
    const isMine = room.host_player_id === me && room.seats.every((seat) => seat.kind !== "open");
    return { text: isMine ? "Ready for you to start" : "Waiting to start", isMine };
  }
  const asker = room.seats.findIndex((seat) => seat.wants_rematch && seat.player_id !== me);
  const hasAnswered = room.seats.some(
    (seat) => seat.player_id === me && seat.wants_rematch !== null,
  );
  return asker >= 0 && !hasAnswered
    ? { text: `${seatName(room.seats, asker)} wants a rematch`, isMine: true }
    : { text: "Finished", isMine: false };
}

/** @param {Client} client @param {RoomState} state @param {string} title */
function remove(client, state, title) {
  const consequence = state.turn ? "You resign, and give up your seat." : "You give up your seat.";
  confirmFirst(`Remove ${title}?`, consequence, "Remove", async () => {
    const room = await client.room(state.id);
    await asShown(room, state, tableOf, (terms) =>
      room.seats.length ? room.leave(terms) : room.close(terms),
    );
  });
}
