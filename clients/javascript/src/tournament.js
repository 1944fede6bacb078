// One tournament: entering, running, following and checking it.

import { insist, insistOn } from "./checks.js";
import { Room } from "./room.js";
import { verifyRound } from "./verify.js";

/** @import * as Api from "../api.js" */
/** @import { Session } from "./session.js" */

export class Tournament {
  #session;
  #invite;
  #path;

  /** Made by a client. @param {Session} session @param {Api.TournamentState} state @param {{ invite?: string | null, link?: string }} [access] */
  constructor(session, state, { invite, link } = {}) {
    this.#session = session;
    this.#invite = invite ?? null;
    this.#path = `/tournaments/${encodeURIComponent(state.id)}`;
    this.id = state.id;
    /** As it was last seen. */
    this.state = state;
    /** What lets others enter, for the client that made it. */
    this.link = link;
    const key = `commitment ${this.id}`;
    if (!state.secret && !session.recall(key)) session.remember(key, state.commitment);
  }

  get hasEnded() {
    return this.state.status === "finished" || this.state.status === "cancelled";
  }

  async refresh() {
    return this.#observe(await this.#session.send("GET", this.#path));
  }

  /** As organiser, fetch `link` again. */
  async refreshLink() {
    const access = await this.#session.ask("GET", `${this.#path}/access`);
    [this.#invite, this.link] = [access.invite, access.link];
  }

  /** Enter. The rooms of a Swiss or a round robin then come as invitations. */
  join() {
    return this.#change("POST", "/join", { invite: this.#invite });
  }

  /** On the same dice: the player's running game, or else their next. */
  async play() {
    const body = { invite: this.#invite };
    const { room } = await this.#session.ask("POST", `${this.#path}/play`, { body });
    return new Room(this.#session, room);
  }

  withdraw() {
    return this.#change("POST", "/withdraw");
  }

  start() {
    return this.#change("POST", "/start");
  }

  /** As organiser. After the start, only `name`, `description` and `ends_at` can change. @param {Api.ChangeTournamentRequest} terms */
  change(terms) {
    return this.#change("PATCH", "", terms);
  }

  /** As organiser, end it early. In pairs, it is `playing` until its round has ended. */
  finish() {
    return this.#change("POST", "/finish");
  }

  async cancel() {
    return this.#observe(await this.#session.send("DELETE", this.#path));
  }

  /** As organiser, or with a moderator's key. After the start, this disqualifies. @param {string} playerId */
  async remove(playerId) {
    const path = `${this.#path}/players/${encodeURIComponent(playerId)}`;
    return this.#observe(await this.#session.send("DELETE", path));
  }

  /** The tournament now and after each change, until it has ended. @param {Api.Following} [following] @returns {AsyncGenerator<Api.TournamentState, void>} */
  async *follow(following = {}) {
    for await (const message of this.#session.follow(`${this.#path}/events`, following)) {
      if (message.type === "tournament") yield this.#observe(message.tournament);
      if (this.hasEnded) return;
    }
  }

  /** @param {{ around?: string, limit?: number }} [which] @returns {Promise<Api.TournamentStanding[]>} */
  standings({ around, limit = 50 } = {}) {
    return this.#session.allPages(`${this.#path}/standings`, { around, limit });
  }

  /** The whole table, as the text of a file for a spreadsheet. @returns {Promise<string>} */
  async standingsCsv() {
    // Reading it as text has dropped the mark by which a spreadsheet knows UTF-8.
    return `\ufeff${await this.#session.send("GET", `${this.#path}/standings.csv`)}`;
  }

  /** Once it has ended, each line of its export as it arrives. Throws if it is cut short. @returns {AsyncGenerator<Api.TournamentExportLine, void>} */
  export() {
    return this.#session.export(`${this.#path}/export`);
  }

  /** Of the latest round, or of this one. @param {number} [round] @param {{ limit?: number }} [which] @returns {Promise<Api.Pairing[]>} */
  pairings(round, { limit } = {}) {
    return this.#session.allPages(`${this.#path}/pairings`, { round, limit });
  }

  /** Check its games once it has ended, and that the points follow from them. Counts them. @param {string} [commitment] Default: the one that was seen before the end. */
  async verify(commitment) {
    const { rounds } = await this.refresh();
    insist(this.hasEnded, "The tournament has not ended.");
    const noted = commitment ?? this.#session.recall(`commitment ${this.id}`);
    const points = new Map();
    let count = 0;
    for (let round = 1; round <= (rounds ?? 0); round++)
      for (const pairing of await this.pairings(round)) {
        pairing.players.forEach((player, seat) =>
          points.set(player, (points.get(player) ?? 0) + (pairing.points?.[seat] ?? 0)),
        );
        if (!pairing.game_id || !pairing.players.some(Boolean)) continue;
        const game = await this.#session.send("GET", `/games/${pairing.game_id}`);
        checkGame(this.state, pairing, game, noted ?? this.state.commitment);
        count++;
      }
    for (const row of await this.standings({ limit: Infinity })) {
      const due = points.get(row.player_id) ?? 0;
      const complaint = `Rank ${row.rank} should have ${due} point${due === 1 ? "" : "s"}.`;
      insist(!row.player_id || row.points === due, complaint);
    }
    return count;
  }

  /** @param {string} method @param {string} part @param {object} [body] */
  async #change(method, part, body) {
    return this.#observe(await this.#session.ask(method, this.#path + part, { body }));
  }

  /** @param {Api.TournamentState} state */
  #observe(state) {
    if (state.version >= this.state.version) this.state = state;
    return this.state;
  }
}

/** @param {Api.TournamentState} tournament @param {Api.Pairing} pairing @param {Api.GameRecord} game @param {string | null} commitment */
function checkGame(tournament, pairing, game, commitment) {
  const isSameDice = tournament.format === "same_dice";
  verifyRound(game, commitment);
  insist(
    game.tournament?.id === tournament.id &&
      game.tournament.round === pairing.round &&
      `${game.seats.map((seat) => seat.player_id)}` === `${pairing.players}` &&
      game.fairness.scheme === (isSameDice ? 2 : 1),
    `A game of round ${pairing.round} is not the one that was paired.`,
  );
  const { options, ...named } = tournament.variant;
  insistOn(game.variant, named, "A game's variant");
  insistOn(game.variant.options, options, "A game's variant");
  const { places, totals, reason } = game.result;
  const share = reason === "abandoned" ? 0 : 1 / places.filter((place) => place === 1).length;
  const due = isSameDice ? totals : places.map((place) => (place === 1 ? share : 0));
  insist(`${pairing.points}` === `${due}`, `A game of round ${pairing.round} should give ${due}.`);
}
