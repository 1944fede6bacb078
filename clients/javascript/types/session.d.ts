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
    /** @param {string} path @returns {AsyncGenerator<ExportLine, void>} */
    export(path: string): AsyncGenerator<ExportLine, void>;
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
import type { ExportLine } from "../api.js";
import type { Following } from "../api.js";
