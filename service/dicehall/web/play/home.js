// The home screen: the player's games, kept live by their inbox, and the ways to a new one.

import { deviceCard, rememberName } from "./account.js";
import { button, byId, draw, h } from "./dom.js";
import { follow, patiently } from "./following.js";
import { gameLists } from "./games.js";
import { leaderboardCard } from "./leaderboard.js";
import { NewGameForm } from "./new-game.js";
import { focusHeading, header, roomLink } from "./parts.js";

/** @param {Client} client @param {AbortSignal} signal */
export async function openHome(client, signal) {
  const variants = await patiently(() => client.variants(), signal);
  if (client.token) rememberName((await patiently(() => client.me(), signal)).name);
  const home = new Home(client, variants, signal);
  home.draw();
  focusHeading();
  if (client.token) await home.listen();
}

class Home {
  /** Invitations too. @type {Map<string, RoomState>} */
  #rooms = new Map();
  /** @type {Api["Seek"] | null} */
  #seek = null;
  #isListening = false;

  /** @param {Client} client @param {Variant[]} variants @param {AbortSignal} signal */
  constructor(client, variants, signal) {
    this.client = client;
    this.variants = variants;
    this.signal = signal;
    this.form = new NewGameForm(
      client,
      variants,
      () => this.draw(),
      () => this.listen(),
    );
    this.leaderboard = leaderboardCard(client, variants, () => this.draw());
  }

  async listen() {
    if (this.#isListening) return;
    this.#isListening = true;
    await follow(
      {
        open: (following) => this.client.inbox(following),
        hear: (message) => this.#hear(message),
        caughtUpAt: "inbox",
      },
      this.signal,
    );
  }

  draw() {
    if (this.signal.aborted) return;
    const { client, variants } = this;
    const rooms = [...this.#rooms.values()];
    const { current, past, waitingCount } = gameLists(client, variants, rooms);
    document.title = waitingCount ? `(${waitingCount}) dicehall` : "dicehall";
    draw(
      byId("page"),
      header(client, h("h1", { tabindex: -1 }, "dicehall")),
      h(
        "main",
        { id: "home" },
        this.#seekCard(),
        current,
        this.form.view(rooms),
        past,
        this.leaderboard(),
        client.token && deviceCard(client),
      ),
    );
  }

  /** @param {Api["InboxMessage"]} message */
  #hear(message) {
    if (message.type === "inbox") {
      const shown = new Map(
        [...message.rooms, ...message.invitations].map((room) => [room.id, room]),
      );
      const over = [...this.#rooms].filter(([, room]) => room.status === "finished");
      this.#rooms = new Map([...over, ...shown]);
      this.#addFinishedGames();
    } else if (message.type === "gone") this.#rooms.delete(message.room_id);
    else if ("room" in message) this.#rooms.set(message.room.id, message.room);
    if ("seek" in message) this.#seek = message.seek;
    const match = this.#rooms.get(this.#seek?.room_id ?? "");
    const isAwaited = match?.seats.some((seat) => seat.reserved_for === this.client.playerId);
    if (match?.status === "lobby" && match.pace === "live" && isAwaited)
      location.hash = roomLink(this.client, match.id);
    this.draw();
  }

  async #addFinishedGames() {
    for (const room of await patiently(
      () => this.client.savedGames({ status: "finished" }),
      this.signal,
    ))
      if (room.version > (this.#rooms.get(room.id)?.version ?? 0)) this.#rooms.set(room.id, room);
    this.draw();
  }

  #seekCard() {
    const seek = this.#seek;
    if (seek?.status !== "waiting") return null;
    const name = this.variants.find((each) => each.id === seek.variant)?.name;
    const patience =
      seek.pace === "live" ? "Keep this page open." : "You can close this page, and look in later.";
    return h(
      "section.card",
      { id: "seek" },
      h("h2", {}, `Looking for someone to play ${name}…`),
      h("p", {}, patience),
      button("Stop looking", () => this.client.endSeek()),
    );
  }
}
