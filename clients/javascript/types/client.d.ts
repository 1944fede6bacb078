/** One player on one service. Bodies and answers have the API's own fields. */
export class Client {
    /** @param {Api.Settings} [settings] */
    constructor(url?: string, settings?: Api.Settings);
    get url(): string;
    /** What the API key may do, if it is an app's or a moderator's. */
    get admin(): Admin;
    /** Keep this to be the same player again. @returns {string | undefined} */
    get token(): string | undefined;
    /** Known once the player has been made or has made a call. @returns {string | undefined} */
    get playerId(): string | undefined;
    /** The player's public id. This makes the player, if there is none yet. */
    identify(): Promise<string>;
    /** Become a new player, as after `invalid_token`, and give their id. @param {Api.CreatePlayerRequest} [body] */
    startAfresh(body?: Api.CreatePlayerRequest): Promise<string>;
    /** Those who have made way for another in this client's storage, the earliest first. @returns {{ id: string, token: string }[]} */
    get formerPlayers(): {
        id: string;
        token: string;
    }[];
    /** A client for a new player or, with an app's API key, for one of its users. @param {Api.CreatePlayerRequest} [body] */
    signIn(body?: Api.CreatePlayerRequest): Promise<Client>;
    /** @returns {Promise<Api.Identity>} */
    me(): Promise<Api.Identity>;
    /** @param {Api.ChangePlayerRequest} body @returns {Promise<Api.Identity>} */
    changeMe(body: Api.ChangePlayerRequest): Promise<Api.Identity>;
    /** Another token for this player. @param {string} [label] @returns {Promise<Api.NewToken>} */
    addToken(label?: string): Promise<Api.NewToken>;
    /** @returns {Promise<Api.TokenInfo[]>} */
    tokens(): Promise<Api.TokenInfo[]>;
    /** @param {string} id @returns {Promise<void>} */
    removeToken(id: string): Promise<void>;
    /** End every token and get a new one, which this client then uses. */
    replaceToken(): Promise<string>;
    erase(): Promise<void>;
    /** @param {{ variant?: string, mode?: Api.Mode, status?: Api.Status | Api.Status[], turn?: "mine", wait?: number, limit?: number }} [only] @returns {Promise<Api.RoomState[]>} */
    savedGames(only?: {
        variant?: string;
        mode?: Api.Mode;
        status?: Api.Status | Api.Status[];
        turn?: "mine";
        wait?: number;
        limit?: number;
    }): Promise<Api.RoomState[]>;
    /** @returns {Promise<Api.RoomState[]>} */
    invitations(): Promise<Api.RoomState[]>;
    /** The latest first. @param {{ unread?: boolean, limit?: number }} [only] @returns {Promise<Api.Notice[]>} */
    notices(only?: {
        unread?: boolean;
        limit?: number;
    }): Promise<Api.Notice[]>;
    /** Mark this notice and all before it as read. Gives how many are still unread. @param {string} through @returns {Promise<number>} */
    readNotices(through: string): Promise<number>;
    /** @param {{ variant?: string, mode?: Api.Mode }} [only] @returns {Promise<Api.Stats>} */
    stats(only?: {
        variant?: string;
        mode?: Api.Mode;
    }): Promise<Api.Stats>;
    /** The player's games, the latest first. Each page is fetched when it is reached. @param {Api.HistoryFilters} [only] @returns {AsyncGenerator<Api.Game, void>} */
    history(only?: Api.HistoryFilters): AsyncGenerator<Api.Game, void>;
    /** @param {{ variant?: string, limit?: number }} [only] @returns {Promise<Api.Opponent[]>} */
    opponents(only?: {
        variant?: string;
        limit?: number;
    }): Promise<Api.Opponent[]>;
    /** Anyone's game, with its events. `verifyRound` checks it. @param {string} id @returns {Promise<Api.GameRecord>} */
    game(id: string): Promise<Api.GameRecord>;
    /** @param {string} id @returns {Promise<Api.Review>} */
    reviewGame(id: string): Promise<Api.Review>;
    /** Each line of the player's export as it arrives. Throws if it is cut short. @returns {AsyncGenerator<Api.ExportLine, void>} */
    export(): AsyncGenerator<Api.ExportLine, void>;
    /** The whole inbox and then each change; the whole again after a drop. @param {Api.Following} [following] @returns {AsyncGenerator<Api.InboxMessage, void>} */
    inbox(following?: Api.Following): AsyncGenerator<Api.InboxMessage, void>;
    /** @param {string} variant @param {Omit<Api.CreateRoomRequest, "variant">} [settings] @param {Api.Terms} [terms] */
    createRoom(variant: string, settings?: Omit<Api.CreateRoomRequest, "variant">, { idempotencyKey: key }?: Api.Terms): Promise<Room>;
    /** A room to watch, or to play on in. It is sought on this client's service. @param {string} idOrLink */
    room(idOrLink: string): Promise<Room>;
    /** A room to watch, by its short code. @param {string} code */
    roomByCode(code: string): Promise<Room>;
    /** Take a seat by invite link, or by a room's id if invited. @param {string} link @param {{ name?: string }} [seat] @param {Api.Terms} [terms] */
    join(link: string, seat?: {
        name?: string;
    }, terms?: Api.Terms): Promise<Room>;
    /** Take a seat with the short code that the host has. @param {string} code @param {{ name?: string }} [seat] @param {Api.Terms} [terms] */
    joinByCode(code: string, seat?: {
        name?: string;
    }, { idempotencyKey: key }?: Api.Terms): Promise<Room>;
    /** @param {string} variant @param {Omit<Api.SeekRequest, "variant">} [wishes] @param {Api.Terms} [terms] @returns {Promise<Api.Seek>} */
    seek(variant: string, wishes?: Omit<Api.SeekRequest, "variant">, terms?: Api.Terms): Promise<Api.Seek>;
    /** @param {{ wait?: number }} [query] @returns {Promise<Api.Seek | null>} */
    getSeek(query?: {
        wait?: number;
    }): Promise<Api.Seek | null>;
    /** @returns {Promise<void>} */
    endSeek(): Promise<void>;
    /**
     * Seek, wait and join, until a round has started. If it fails or is aborted, it ends the seek.
     * @param {string} variant
     * @param {Omit<Api.SeekRequest, "variant">} [wishes]
     * @param {{ name?: string, signal?: AbortSignal }} [finding]
     * @returns {Promise<Room>}
     */
    findMatch(variant: string, wishes?: Omit<Api.SeekRequest, "variant">, finding?: {
        name?: string;
        signal?: AbortSignal;
    }): Promise<Room>;
    /** @param {string} variant @param {Api.TournamentState["format"]} format @param {Partial<Api.CreateTournamentRequest>} [settings] @param {Api.Terms} [terms] */
    createTournament(variant: string, format: Api.TournamentState["format"], settings?: Partial<Api.CreateTournamentRequest>, { idempotencyKey: key }?: Api.Terms): Promise<Tournament>;
    /** @param {string} idOrLink */
    tournament(idOrLink: string): Promise<Tournament>;
    /** Today's game on the same dice, or an earlier day's. @param {string} variant @param {string} [date] */
    daily(variant: string, date?: string): Promise<Tournament>;
    /** Those that need no invite, or else the player's own. @param {{ mine?: boolean, status?: Api.TournamentState["status"], variant?: string, limit?: number }} [only] @returns {Promise<Api.TournamentState[]>} */
    tournaments({ mine, ...only }?: {
        mine?: boolean;
        status?: Api.TournamentState["status"];
        variant?: string;
        limit?: number;
    }): Promise<Api.TournamentState[]>;
    /** The published games with five dice, three rolls and an upper bonus, or else `all`. @param {{ all?: boolean }} [which] @returns {Promise<Api.VariantInfo[]>} */
    variants(which?: {
        all?: boolean;
    }): Promise<Api.VariantInfo[]>;
    /** An unlisted variant of these rules. @param {Api.Rules} rules @returns {Promise<Api.VariantInfo>} */
    createVariant(rules: Api.Rules): Promise<Api.VariantInfo>;
    /** @param {string} id @param {{ version?: number, options?: Api.Options }} [rules] @returns {Promise<Api.VariantInfo>} */
    variant(id: string, { version, options }?: {
        version?: number;
        options?: Api.Options;
    }): Promise<Api.VariantInfo>;
    /** @param {string} id @param {{ faces?: number[], rolls?: number, version?: number, options?: Api.Options }} [asked] @returns {Promise<Api.Odds[]>} */
    odds(id: string, { faces, rolls, version, options }?: {
        faces?: number[];
        rolls?: number;
        version?: number;
        options?: Api.Options;
    }): Promise<Api.Odds[]>;
    /** @param {string} id @param {Api.AdviceRequest} position @param {number} [version] @returns {Promise<Api.Advice>} */
    advice(id: string, position: Api.AdviceRequest, version?: number): Promise<Api.Advice>;
    /** @param {string} id @returns {Promise<Api.PublicPlayer>} */
    player(id: string): Promise<Api.PublicPlayer>;
    /** Many at once, in this order, leaving out the unknown. @param {string[]} ids @returns {Promise<Api.PublicPlayer[]>} */
    players(ids: string[]): Promise<Api.PublicPlayer[]>;
    /** The bots that are online, and accept invitations. @returns {Promise<Api.PublicPlayer[]>} */
    bots(): Promise<Api.PublicPlayer[]>;
    /** What a room's `react` may send. @returns {Promise<Api.ReactionInfo[]>} */
    reactions(): Promise<Api.ReactionInfo[]>;
    /** @param {string} id @param {{ players?: "people" | "bots", limit?: number, around?: string }} [which] @returns {Promise<Api.Standing[]>} */
    leaderboard(id: string, { players, limit, around }?: {
        players?: "people" | "bots";
        limit?: number;
        around?: string;
    }): Promise<Api.Standing[]>;
    /** Keep a player away. They are not told. @param {string} id @returns {Promise<void>} */
    block(id: string): Promise<void>;
    /** @param {string} id @returns {Promise<void>} */
    unblock(id: string): Promise<void>;
    /** @returns {Promise<Api.Block[]>} */
    blocks(): Promise<Api.Block[]>;
    /** @param {string} id @param {Api.ReportRequest["reason"]} reason @param {{ game_id?: string, note?: string }} [facts] @returns {Promise<Api.Report>} */
    report(id: string, reason: Api.ReportRequest["reason"], facts?: {
        game_id?: string;
        note?: string;
    }): Promise<Api.Report>;
    /** The table of the API key's app, or else of the player's. @param {string} variant @param {{ order?: "wins" | "mean" | "best", since?: Date | string, until?: Date | string }} [terms] @returns {Promise<Api.ClubStanding[]>} */
    clubStandings(variant: string, terms?: {
        order?: "wins" | "mean" | "best";
        since?: Date | string;
        until?: Date | string;
    }): Promise<Api.ClubStanding[]>;
    /** Make this guest a user of the API key's app. @param {string} id @returns {Promise<Api.Identity>} */
    setExternalId(id: string): Promise<Api.Identity>;
    #private;
}
import { Admin } from "./admin.js";
import type * as Api from "../api.js";
import { Room } from "./room.js";
import { Tournament } from "./tournament.js";
