/** A client's `admin`. Lists are fetched a page at a time, as they are read. */
export class Admin {
    /** @param {Session} session */
    constructor(session: Session);
    /** @param {{ name?: string, external_id?: string }} [only] @returns {AsyncGenerator<Api.GovernedPlayer, void>} */
    players(only?: {
        name?: string;
        external_id?: string;
    }): AsyncGenerator<Api.GovernedPlayer, void>;
    /** @param {string} id @returns {Promise<Api.GovernedPlayer>} */
    player(id: string): Promise<Api.GovernedPlayer>;
    /** @param {string} id @param {Api.GovernPlayerRequest} body @returns {Promise<Api.GovernedPlayer>} */
    changePlayer(id: string, body: Api.GovernPlayerRequest): Promise<Api.GovernedPlayer>;
    /** @param {string} id @returns {Promise<void>} */
    erasePlayer(id: string): Promise<void>;
    /** With no `until`, for ever. @param {string} id @param {string} reason @param {{ until?: Date | string }} [terms] @returns {Promise<Api.GovernedPlayer>} */
    ban(id: string, reason: string, terms?: {
        until?: Date | string;
    }): Promise<Api.GovernedPlayer>;
    /** @param {string} id @returns {Promise<void>} */
    liftBan(id: string): Promise<void>;
    /** As the player's own `export`. @param {string} id */
    export(id: string): AsyncGenerator<{
        type: "player";
        id: string;
        name: string | null;
        bot: boolean;
        app: string | null;
        external_id: string | null;
        accepts_invitations: boolean;
        metadata: Record<string, unknown> | null;
        app_metadata: Record<string, unknown> | null;
        tokens: Api.components["schemas"]["TokenInfo"][];
        ratings: Api.components["schemas"]["Rating"][];
        stats: Api.components["schemas"]["ExportedStats"][];
        room_ids: string[];
        hidden_room_ids: string[];
        invitation_room_ids: string[];
        seek: Api.components["schemas"]["Seek"] | null;
        ranked: boolean;
        banned_until: string | null;
        ban_reason: string | null;
        blocks: Api.components["schemas"]["Block"][];
        reports: Api.components["schemas"]["Report"][];
        tournaments: Api.components["schemas"]["Tournament"][];
        tournament_entries: Api.components["schemas"]["ExportedEntry"][];
        skills: Api.components["schemas"]["ExportedSkill"][];
        other_room_ids: string[];
        failed_matches: string[];
        unranked_by: ("app" | "moderator") | null;
        last_unranked_at: string | null;
        latest_ban: Api.components["schemas"]["ExportedBan"] | null;
        renaming: Api.components["schemas"]["ExportedRenaming"] | null;
        actions: Api.components["schemas"]["ExportedAction"][];
        evidence: Api.components["schemas"]["ExportedEvidence"][];
        mentions: Api.components["schemas"]["ExportedMention"][];
        notices: Api.components["schemas"]["Notice"][];
    } | {
        type: "game";
        id: string;
        room_id: string;
        round: number;
        variant: Api.components["schemas"]["VariantRef"];
        mode: Api.components["schemas"]["Mode"];
        rated: boolean;
        test_dice: boolean;
        finished_at: string;
        result: Api.components["schemas"]["Result"];
        metadata: Record<string, unknown> | null;
        tournament: Api.components["schemas"]["TournamentRound"] | null;
        seats: Api.components["schemas"]["GameSeat"][];
        events: Api.components["schemas"]["Event"][];
        fairness: Api.components["schemas"]["Fairness"];
        rules: Api.components["schemas"]["Rules"] | null;
    } | {
        type: "end";
        games: number;
    }, void, any>;
    /** End every token of the app's players. @returns {Promise<void>} */
    endTokens(): Promise<void>;
    /** @param {Api.HistoryFilters & { player?: string }} [only] @returns {AsyncGenerator<Api.Game, void>} */
    games(only?: Api.HistoryFilters & {
        player?: string;
    }): AsyncGenerator<Api.Game, void>;
    /** @param {{ status?: "open" | "closed" }} [only] @returns {AsyncGenerator<Api.Report, void>} */
    reports(only?: {
        status?: "open" | "closed";
    }): AsyncGenerator<Api.Report, void>;
    /** @param {string} id @returns {Promise<Api.Report>} */
    closeReport(id: string): Promise<Api.Report>;
    /** @returns {AsyncGenerator<Api.Action, void>} */
    actions(): AsyncGenerator<Api.Action, void>;
    /** With a moderator's key. @param {string} id @param {Api.Rules} rules @returns {Promise<Api.VariantInfo>} */
    publishVariant(id: string, rules: Api.Rules): Promise<Api.VariantInfo>;
    /** @param {string} id @returns {Promise<void>} */
    withdrawVariant(id: string): Promise<void>;
    #private;
}
import type * as Api from "../api.js";
import type { Session } from "./session.js";
