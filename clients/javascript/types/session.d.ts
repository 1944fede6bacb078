export class Session {
    /** @param {string} url @param {Settings} settings */
    constructor(url: string, settings: Settings);
    url: string;
    settings: Settings;
    retryFor: number;
    /** @type {Storage} */
    storage: Storage;
    /** A player who makes way for another is set aside, since a token is their only way in. */
    set player(player: Player | null);
    /** Each service has a player of its own, so that a link to another cannot steal a token. @returns {Player | null} */
    get player(): Player | null;
    /** @returns {Required<Player>[]} */
    get formerPlayers(): Required<Player>[];
    /** @param {string} key */
    recall(key: string): any;
    /** @param {string} key @param {unknown} value */
    remember(key: string, value: unknown): void;
    identify(): Promise<string>;
    /** @param {object} [body] @returns {Promise<Required<Player>>} */
    newPlayer(body?: object): Promise<Required<Player>>;
    replaceToken(): Promise<void>;
    /** For a route that needs a player. @param {string} method @param {string} path @param {Sending} [sending] */
    ask(method: string, path: string, sending?: Sending): Promise<any>;
    /** Every try has the same key. @param {string} method @param {string} path @param {Sending} [sending] @returns {Promise<any>} */
    send(method: string, path: string, { body, query, key, token }?: Sending): Promise<any>;
    /** Every item of a list, or the first `limit`. @param {string} path @param {Record<string, any>} [query] @returns {Promise<any[]>} */
    allPages(path: string, { limit: most, ...query }?: Record<string, any>): Promise<any[]>;
    /** @param {string} path @param {object} [query] @returns {AsyncGenerator<any, void>} */
    items(path: string, query?: object): AsyncGenerator<any, void>;
    /** @template [Line=ExportLine] @param {string} path @returns {AsyncGenerator<Line, void>} */
    export<Line = {
        type: "player";
        id: string;
        name: string | null;
        bot: boolean;
        app: string | null;
        external_id: string | null;
        accepts_invitations: boolean;
        metadata: Record<string, unknown> | null;
        app_metadata: Record<string, unknown> | null;
        tokens: import("../schema.js").components["schemas"]["TokenInfo"][];
        ratings: import("../schema.js").components["schemas"]["Rating"][];
        stats: import("../schema.js").components["schemas"]["ExportedStats"][];
        room_ids: string[];
        hidden_room_ids: string[];
        invitation_room_ids: string[];
        seek: import("../schema.js").components["schemas"]["Seek"] | null;
        ranked: boolean;
        banned_until: string | null;
        ban_reason: string | null;
        blocks: import("../schema.js").components["schemas"]["Block"][];
        reports: import("../schema.js").components["schemas"]["Report"][];
        tournaments: import("../schema.js").components["schemas"]["Tournament"][];
        tournament_entries: import("../schema.js").components["schemas"]["ExportedEntry"][];
        skills: import("../schema.js").components["schemas"]["ExportedSkill"][];
        other_room_ids: string[];
        failed_matches: string[];
        unranked_by: ("app" | "moderator") | null;
        last_unranked_at: string | null;
        latest_ban: import("../schema.js").components["schemas"]["ExportedBan"] | null;
        renaming: import("../schema.js").components["schemas"]["ExportedRenaming"] | null;
        actions: import("../schema.js").components["schemas"]["ExportedAction"][];
        evidence: import("../schema.js").components["schemas"]["ExportedEvidence"][];
        mentions: import("../schema.js").components["schemas"]["ExportedMention"][];
        notices: import("../schema.js").components["schemas"]["Notice"][];
    } | {
        type: "game";
        id: string;
        room_id: string;
        round: number;
        variant: import("../schema.js").components["schemas"]["VariantRef"];
        mode: import("../schema.js").components["schemas"]["Mode"];
        rated: boolean;
        test_dice: boolean;
        finished_at: string;
        result: import("../schema.js").components["schemas"]["Result"];
        metadata: Record<string, unknown> | null;
        tournament: import("../schema.js").components["schemas"]["TournamentRound"] | null;
        seats: import("../schema.js").components["schemas"]["GameSeat"][];
        events: import("../schema.js").components["schemas"]["Event"][];
        fairness: import("../schema.js").components["schemas"]["Fairness"];
        rules: import("../schema.js").components["schemas"]["Rules"] | null;
    } | {
        type: "end";
        games: number;
    }>(path: string): AsyncGenerator<Line, void>;
    /** @param {string} path @param {Following & { after?: number | string }} following */
    follow(path: string, { signal, onConnected, after }: Following & {
        after?: number | string;
    }): AsyncGenerator<any, void, unknown>;
    #private;
}
export type Sending = {
    body?: object;
    query?: object;
    key?: string | number;
    token?: string | null;
};
export type Player = {
    id?: string;
    token: string;
};
import type { Settings } from "../api.js";
import type { Storage } from "../api.js";
import type { Following } from "../api.js";
