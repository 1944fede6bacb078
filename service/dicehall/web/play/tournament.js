// A tournament: its table, kept live, and the way into it and into one's next game.

import { NotFound } from "../dicehall.js";
import { goBy, rememberedName } from "./account.js";
import { button, byId, draw, h } from "./dom.js";
import { follow, patiently } from "./following.js";
import { confirmFirst } from "./panel.js";
import { focusHeading, header, nameField, onSubmit, roomLink } from "./parts.js";

/** @typedef {import("../dicehall.js").Tournament} Tournament */

const STAGES = { open: "Not started", finished: "Finished", cancelled: "Cancelled" };

/** @param {Client} client @param {string} link @param {AbortSignal} signal */
export async function openTournament(client, link, signal) {
  const tournament = await patiently(() => client.tournament(link), signal);
  const show = async () => {
    const { version } = tournament.state;
    const [rows, own, roomId] = await patiently(() => read(client, tournament), signal);
    if (version !== tournament.state.version) return;
    const { name, status, round, rounds, players, format } = tournament.state;
    const playing =
      format === "same_dice" ? "The same dice for all" : `Round ${round} of ${rounds}`;
    document.title = name;
    draw(
      byId("page"),
      header(client, h("h1", { tabindex: -1 }, name)),
      h(
        "main",
        { id: "tournament" },
        h(
          "section.card",
          {},
          h("p", { role: "status" }, status === "playing" ? playing : STAGES[status]),
          !tournament.hasEnded && actions(client, tournament, own, roomId),
        ),
        h("section.card", {}, h("h2", {}, `Entered: ${players}`), table(rows, own)),
      ),
    );
  };
  await show();
  focusHeading();
  const open = (/** @type {import("../dicehall.js").Following} */ following) =>
    changes(tournament.follow(following));
  await follow({ open, hear: show, caughtUpAt: "tournament" }, signal);
}

/** @param {AsyncIterable<unknown>} states */
async function* changes(states) {
  for await (const state of states) yield { type: "tournament", state };
}

/**
 * The top of the table, the player's own row, and the room that waits for them.
 * @param {Client} client @param {Tournament} tournament
 * @returns {Promise<[Api["TournamentStanding"][], Api["TournamentStanding"]?, string?]>}
 */
async function read(client, tournament) {
  const [rows, me] = [await tournament.standings(), client.playerId];
  if (!me) return [rows];
  const [own] = await tournament
    .standings({ around: me, limit: 1 })
    .catch((error) => (error instanceof NotFound ? [] : Promise.reject(error)));
  const pairings =
    own && tournament.state.format !== "same_dice" ? await tournament.pairings() : [];
  const next = pairings.find((each) => each.players.includes(me) && !each.points);
  return [rows, own, next?.room_id ?? undefined];
}

/** @param {Client} client @param {Tournament} tournament @param {Api["TournamentStanding"]} [own] @param {string} [roomId] */
function actions(client, tournament, own, roomId) {
  const { status, format, organiser_id, rounds } = tournament.state;
  const isIn = own && !own.withdrawn;
  const enter = async (/** @type {HTMLFormElement} */ form) => {
    await goBy(client, String(new FormData(form).get("name")));
    await tournament.join();
  };
  const play = async () => {
    location.hash = roomLink(client, roomId ?? (await tournament.play()).id);
  };
  const withdraw = () =>
    confirmFirst("Withdraw?", "A running game is resigned.", "Withdraw", () =>
      tournament.withdraw(),
    );
  const hasGame = format === "same_dice" && status === "playing" && own?.played !== rounds;
  return [
    !isIn &&
      (status === "open" || format === "same_dice") &&
      h(
        "form.row",
        { id: "enter", onsubmit: onSubmit(enter) },
        nameField("Your name", { name: "name", value: rememberedName() }),
        h("button.primary", {}, "Enter"),
      ),
    h(
      "div.row",
      {},
      isIn && (roomId || hasGame) && button("Play your game", play, { class: ["primary"] }),
      status === "open" &&
        organiser_id === client.playerId &&
        button("Start", () => tournament.start()),
      isIn && button("Withdraw", withdraw),
    ),
  ];
}

/** @param {Api["TournamentStanding"][]} rows @param {Api["TournamentStanding"]} [own] */
function table(rows, own) {
  const isOwn = (/** @type {Api["TournamentStanding"]} */ row) => row.player_id === own?.player_id;
  const shown = own && !rows.some(isOwn) ? [...rows, own] : rows;
  const line = (/** @type {Api["TournamentStanding"]} */ row) =>
    h(
      "tr",
      { class: [isOwn(row) && "own"] },
      h("td", {}, row.rank),
      h("th", { scope: "row" }, row.name ?? "No name", row.withdrawn && " (left)"),
      h("td", {}, row.points),
    );
  return h(
    "table.list",
    { "aria-label": "Rank, name and points" },
    h("tbody", {}, shown.map(line)),
  );
}
