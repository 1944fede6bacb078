// What an app's or a moderator's API key may do.

/** @import * as Api from "../api.js" */
/** @import { Session } from "./session.js" */

/** @param {string} id */
const playerPath = (id) => `/admin/players/${encodeURIComponent(id)}`;

/** A client's `admin`. Lists are fetched a page at a time, as they are read. */
export class Admin {
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {{ name?: string, external_id?: string }} [only] @returns {AsyncGenerator<Api.GovernedPlayer, void>} */
  players(only) {
    return this.#session.items("/admin/players", only);
  }

  /** @param {string} id @returns {Promise<Api.GovernedPlayer>} */
  player(id) {
    return this.#session.send("GET", playerPath(id));
  }

  /** @param {string} id @param {Api.GovernPlayerRequest} body @returns {Promise<Api.GovernedPlayer>} */
  changePlayer(id, body) {
    return this.#session.send("PATCH", playerPath(id), { body });
  }

  /** @param {string} id @returns {Promise<void>} */
  erasePlayer(id) {
    return this.#session.send("DELETE", playerPath(id));
  }

  /** With no `until`, for ever. @param {string} id @param {string} reason @param {{ until?: Date | string }} [terms] @returns {Promise<Api.GovernedPlayer>} */
  ban(id, reason, terms) {
    return this.#session.send("PUT", `${playerPath(id)}/ban`, { body: { ...terms, reason } });
  }

  /** @param {string} id @returns {Promise<void>} */
  liftBan(id) {
    return this.#session.send("DELETE", `${playerPath(id)}/ban`);
  }

  /** As the player's own `export`. @param {string} id */
  export(id) {
    return this.#session.export(`${playerPath(id)}/export`);
  }

  /** End every token of the app's players. @returns {Promise<void>} */
  endTokens() {
    return this.#session.send("DELETE", "/admin/tokens");
  }

  /** @param {Api.HistoryFilters & { player?: string }} [only] @returns {AsyncGenerator<Api.Game, void>} */
  games(only) {
    return this.#session.items("/admin/games", only);
  }

  /** @param {{ status?: "open" | "closed" }} [only] @returns {AsyncGenerator<Api.Report, void>} */
  reports(only) {
    return this.#session.items("/admin/reports", only);
  }

  /** @param {string} id @returns {Promise<Api.Report>} */
  closeReport(id) {
    return this.#session.send("PATCH", `/admin/reports/${encodeURIComponent(id)}`, {
      body: { status: "closed" },
    });
  }

  /** @returns {AsyncGenerator<Api.Action, void>} */
  actions() {
    return this.#session.items("/admin/actions");
  }

  /** With a moderator's key. @param {string} id @param {Api.Rules} rules @returns {Promise<Api.VariantInfo>} */
  publishVariant(id, rules) {
    return this.#session.send("PUT", `/admin/variants/${encodeURIComponent(id)}`, { body: rules });
  }

  /** @param {string} id @returns {Promise<void>} */
  withdrawVariant(id) {
    return this.#session.send("DELETE", `/admin/variants/${encodeURIComponent(id)}`);
  }
}
