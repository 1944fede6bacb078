/** @import * as Api from "../api.js" */
/** @import { Session } from "./session.js" */
export class Tournament {
    /** Made by a client. @param {Session} session @param {Api.TournamentState} state @param {{ invite?: string | null, link?: string }} [access] */
    constructor(session: Session, state: Api.TournamentState, { invite, link }?: {
        invite?: string | null;
        link?: string;
    });
    id: string;
    /** As it was last seen. */
    state: Api.TournamentState;
    /** What lets others enter, for the client that made it. */
    link: string | undefined;
    get hasEnded(): boolean;
    refresh(): Promise<Api.TournamentState>;
    /** As organiser, fetch `link` again. */
    refreshLink(): Promise<void>;
    /** Enter. The rooms of a Swiss or a round robin then come as invitations. */
    join(): Promise<Api.TournamentState>;
    /** On the same dice: the player's running game, or else their next. */
    play(): Promise<Room>;
    withdraw(): Promise<Api.TournamentState>;
    start(): Promise<Api.TournamentState>;
    /** As organiser. After the start, only `name`, `description` and `ends_at` can change. @param {Api.ChangeTournamentRequest} terms */
    change(terms: Api.ChangeTournamentRequest): Promise<Api.TournamentState>;
    /** As organiser, end it early. In pairs, it is `playing` until its round has ended. */
    finish(): Promise<Api.TournamentState>;
    cancel(): Promise<Api.TournamentState>;
    /** As organiser, or with a moderator's key. After the start, this disqualifies. @param {string} playerId */
    remove(playerId: string): Promise<Api.TournamentState>;
    /** The tournament now and after each change, until it has ended. @param {Api.Following} [following] @returns {AsyncGenerator<Api.TournamentState, void>} */
    follow(following?: Api.Following): AsyncGenerator<Api.TournamentState, void>;
    /** @param {{ around?: string, limit?: number }} [which] @returns {Promise<Api.TournamentStanding[]>} */
    standings({ around, limit }?: {
        around?: string;
        limit?: number;
    }): Promise<Api.TournamentStanding[]>;
    /** The whole table, as the text of a file for a spreadsheet. @returns {Promise<string>} */
    standingsCsv(): Promise<string>;
    /** Once it has ended, each line of its export as it arrives. Throws if it is cut short. @returns {AsyncGenerator<Api.TournamentExportLine, void>} */
    export(): AsyncGenerator<Api.TournamentExportLine, void>;
    /** Of the latest round, or of this one. @param {number} [round] @param {{ limit?: number }} [which] @returns {Promise<Api.Pairing[]>} */
    pairings(round?: number, { limit }?: {
        limit?: number;
    }): Promise<Api.Pairing[]>;
    /** Check its games once it has ended, and that the points follow from them. Counts them. @param {string} [commitment] Default: the one that was seen before the end. */
    verify(commitment?: string): Promise<number>;
    #private;
}
import type * as Api from "../api.js";
import { Room } from "./room.js";
import type { Session } from "./session.js";
