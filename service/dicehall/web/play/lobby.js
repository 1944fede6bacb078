// A room before its game: who is here, how to ask others, and starting.

import { goBy, rememberedName } from "./account.js";
import { button, h } from "./dom.js";
import { reconnect } from "./following.js";
import { confirmFirst } from "./panel.js";
import { backToTournament, homeLink, linkToCopy, nameField, onSubmit } from "./parts.js";
import { afterGameButtons } from "./review.js";
import { tableOf } from "./shown.js";
import { listOf, seatName, seatNames, verdict } from "./words.js";

/** @param {Game} game @param {string | null} invite */
export function lobby(game, invite) {
  const { state, room } = game;
  const isOpen = state.status !== "closed";
  const hasFreeSeat = state.seats.some((seat) => seat.kind === "open" && !seat.reserved_for);
  return h(
    "main",
    { id: "lobby" },
    state.result &&
      h(
        "section.card",
        { id: "last-game" },
        h("h2", {}, `Last game: ${verdict(game, state.result)}`),
        h("div.row", {}, afterGameButtons(game)),
      ),
    h(
      "section.card",
      { id: "seats" },
      h("h2", {}, isOpen ? "Players" : "This game is closed."),
      isOpen && [
        h(
          "ul.seats",
          {},
          state.seats.map((_, seat) => seatRow(game, seat)),
        ),
        hasFreeSeat && room.link && linkToCopy("Send this link to a friend", room.link),
        room.seats.length || room.isHost
          ? starting(game)
          : joining(game, hasFreeSeat ? invite : null),
      ],
    ),
    state.tournament && !isOpen && backToTournament(game.client, state.tournament.id),
    h("p.summary", {}, game.variant.summary),
  );
}

/** @param {Game} game @param {number} number */
function seatRow(game, number) {
  const { state, room } = game;
  const seat = state.seats[number];
  const isOwn = room.seats.includes(number);
  const occupant = seat.name && seatName(state.seats, number);
  const name = occupant ?? (seat.reserved_for ? "Invited, and not here yet" : "Free seat");
  const note = isOwn
    ? "you"
    : seat.kind === "player" && (game.connected?.includes(number) ? "connected" : "not connected");
  const empty = game.action(tableOf, (terms) => room.remove(number, terms));
  const remove = () =>
    confirmFirst(
      `Remove ${occupant ?? "the invitation"}?`,
      seat.name ? "The link that they used will stop working." : "The seat becomes free.",
      "Remove",
      empty,
    );
  const isRemovable = room.isHost && !isOwn && (seat.player_id || seat.reserved_for);
  return h(
    "li",
    {},
    h("b", { class: [!seat.name && "faint"] }, name),
    h("span.faint", {}, note, seat.bot && ", a bot"),
    isRemovable &&
      button("Remove", remove, { "aria-label": `Remove ${occupant ?? "the invitation"}` }),
  );
}

/** @param {Game} game */
function starting(game) {
  const { state, room } = game;
  const missing = state.seats.filter((seat) => seat.kind === "open").length;
  const away = seatNames(state.seats).filter(
    (_, n) =>
      state.pace === "live" &&
      state.seats[n].player_id &&
      !room.seats.includes(n) &&
      !game.connected?.includes(n),
  );
  let awaited = room.isHost ? "" : "the host to start";
  if (away.length) awaited = `${listOf(away)} to connect`;
  if (missing) awaited = missing === 1 ? "one more player" : `${missing} more players`;
  return [
    h("p", { role: "status" }, awaited ? `Waiting for ${awaited}.` : "Everyone is here."),
    room.isHost &&
      !state.auto_start &&
      button("Start", !awaited && game.action(tableOf, (terms) => room.start(terms)), {
        class: ["primary"],
      }),
  ];
}

/** @param {Game} game @param {string | null} invite */
function joining(game, invite) {
  const { client, room, state } = game;
  const isInvited = state.seats.some(
    (seat) => seat.reserved_for && seat.reserved_for === client.playerId,
  );
  if (!isInvited && !invite) {
    const isFull = state.seats.every((seat) => seat.kind !== "open" || seat.reserved_for);
    return h(
      "p",
      { role: "status" },
      `You are watching: ${isFull ? "every seat is taken" : "a seat takes the host’s link"}.`,
    );
  }
  const sit = async (/** @type {HTMLFormElement} */ form) => {
    await goBy(client, String(new FormData(form).get("name")));
    await game.act(() => room.join({ invite }));
    reconnect();
  };
  const decline = async () => {
    await room.decline();
    location.hash = homeLink(client);
  };
  return h(
    "form.row",
    { id: "join", onsubmit: onSubmit(sit) },
    nameField("Your name", { name: "name", value: rememberedName() }),
    h("button.primary", {}, "Take a seat"),
    isInvited && button("Decline", decline),
  );
}
