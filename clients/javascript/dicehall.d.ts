/**
 * Check every roll of a finished round, or throw `VerificationFailed`. Without a `commitment` that
 * was noted before play, this shows only that the record agrees with itself.
 * @param {Schemas["RoundRecord"]} record
 * @param {string | null} [commitment]
 * @param {Record<number, string>} [seeds] Those that were sent, by seat.
 */
export function verifyRound(record: Schemas["RoundRecord"], commitment?: string | null, seeds?: Record<number, string>): {
    rolls: number;
    commitmentWasNoted: boolean;
};
/** @typedef {import("./schema.js").components["schemas"]} Schemas */
/** @typedef {Schemas["Room"]} RoomState */
/** @typedef {Record<string, string | boolean>} Options */
/** @typedef {{ getItem(key: string): string | null | undefined, setItem(key: string, value: string): void }} Storage */
/** @typedef {{ body?: object, query?: object, key?: string | number, mayRepeat?: boolean }} Sending */
/** @typedef {{ expectedVersion?: number, idempotencyKey?: string | number }} Terms */
/**
 * @typedef {object} Following
 * @property {AbortSignal} [signal] Ends the stream quietly.
 * @property {(isConnected: boolean) => void} [onConnected]
 */
/**
 * @typedef {object} Settings
 * @property {string} [token] Without one, a player is made when one is first needed.
 * @property {string} [apiKey]
 * @property {Storage} [storage] Keeps the player and the noted commitments, such as `localStorage`.
 * @property {number} [retryFor] Seconds for which a failure that may pass is retried. Default: 30.
 * @property {number} [streamTimeout] Seconds of silence that reopen a stream. Default: 35.
 * @property {(error: Error) => void} [onRetry]
 */
export class DicehallError extends Error {
}
export class ConnectionFailed extends DicehallError {
}
export class VerificationFailed extends DicehallError {
}
/** The service refused. `code` is stable, and `message` says what to do. */
export class ApiError extends DicehallError {
    /** @param {number} status @param {string} code @param {string} detail */
    constructor(status: number, code: string, detail: string, retryAfter?: number);
    status: number;
    code: string;
    retryAfter: number;
}
export class BadRequest extends ApiError {
}
export class Unauthorized extends ApiError {
}
export class Forbidden extends ApiError {
}
export class NotFound extends ApiError {
}
export class Conflict extends ApiError {
}
export class RateLimited extends ApiError {
}
export class Unavailable extends ApiError {
}
/** One player on one service. Bodies and answers have the API's own fields. */
export class Client {
    /** @param {Settings} [settings] */
    constructor(url?: string, settings?: Settings);
    get url(): string;
    /** Keep this to be the same player again. @returns {string | undefined} */
    get token(): string | undefined;
    /** Known once the player has been made or has made a call. @returns {string | undefined} */
    get playerId(): string | undefined;
    /** The player's public id. This makes the player, if there is none yet. */
    identify(): Promise<string>;
    /** A client for a new player or, with an app's API key, for one of its users. @param {Schemas["CreatePlayerRequest"]} [body] */
    signIn(body?: Schemas["CreatePlayerRequest"]): Promise<Client>;
    /** @returns {Promise<Schemas["Identity"]>} */
    me(): Promise<Schemas["Identity"]>;
    /** @param {Schemas["ChangePlayerRequest"]} body @returns {Promise<Schemas["Identity"]>} */
    changeMe(body: Schemas["ChangePlayerRequest"]): Promise<Schemas["Identity"]>;
    /** Another token for this player. @param {string} [label] @returns {Promise<Schemas["NewToken"]>} */
    addToken(label?: string): Promise<Schemas["NewToken"]>;
    /** @returns {Promise<Schemas["TokenInfo"][]>} */
    tokens(): Promise<Schemas["TokenInfo"][]>;
    /** @param {string} id @returns {Promise<void>} */
    removeToken(id: string): Promise<void>;
    /** End every token and get a new one, which this client then uses. It is not retried. */
    replaceToken(): Promise<string>;
    erase(): Promise<void>;
    /** @param {{ variant?: string, mode?: Schemas["Mode"], status?: Schemas["Status"], turn?: "mine" }} [only] @returns {Promise<RoomState[]>} */
    savedGames(only?: {
        variant?: string;
        mode?: Schemas["Mode"];
        status?: Schemas["Status"];
        turn?: "mine";
    }): Promise<RoomState[]>;
    /** @returns {Promise<RoomState[]>} */
    invitations(): Promise<RoomState[]>;
    /** @param {{ variant?: string, mode?: Schemas["Mode"] }} [only] @returns {Promise<Schemas["Stats"]>} */
    stats(only?: {
        variant?: string;
        mode?: Schemas["Mode"];
    }): Promise<Schemas["Stats"]>;
    /** The whole inbox and then each change; the whole again after a drop. @param {Following} [following] @returns {AsyncGenerator<Schemas["InboxMessage"], void>} */
    inbox(following?: Following): AsyncGenerator<Schemas["InboxMessage"], void>;
    /** @param {string} variant @param {Omit<Schemas["CreateRoomRequest"], "variant">} [settings] @param {Terms} [terms] */
    createRoom(variant: string, settings?: Omit<Schemas["CreateRoomRequest"], "variant">, { idempotencyKey: key }?: Terms): Promise<Room>;
    /** A room to watch, or to play on in. It is sought on this client's service. @param {string} idOrLink */
    room(idOrLink: string): Promise<Room>;
    /** Take a seat by invite link, or by a room's id if invited. @param {string} link @param {{ name?: string }} [seat] @param {Terms} [terms] */
    join(link: string, seat?: {
        name?: string;
    }, terms?: Terms): Promise<Room>;
    /** @param {string} variant @param {Omit<Schemas["SeekRequest"], "variant">} [wishes] @param {Terms} [terms] @returns {Promise<Schemas["Seek"]>} */
    seek(variant: string, wishes?: Omit<Schemas["SeekRequest"], "variant">, terms?: Terms): Promise<Schemas["Seek"]>;
    /** @returns {Promise<Schemas["Seek"] | null>} */
    getSeek(): Promise<Schemas["Seek"] | null>;
    /** @returns {Promise<void>} */
    endSeek(): Promise<void>;
    /** @returns {Promise<Schemas["VariantInfo"][]>} */
    variants(): Promise<Schemas["VariantInfo"][]>;
    /** @param {string} id @param {{ version?: number, options?: Options }} [rules] @returns {Promise<Schemas["VariantInfo"]>} */
    variant(id: string, { version, options }?: {
        version?: number;
        options?: Options;
    }): Promise<Schemas["VariantInfo"]>;
    /** @param {string} id @param {{ faces?: number[], rolls?: number, version?: number, options?: Options }} [asked] @returns {Promise<Schemas["Odds"][]>} */
    odds(id: string, { faces, rolls, version, options }?: {
        faces?: number[];
        rolls?: number;
        version?: number;
        options?: Options;
    }): Promise<Schemas["Odds"][]>;
    /** @param {string} id @param {Schemas["AdviceRequest"]} position @param {number} [version] @returns {Promise<Schemas["Advice"]>} */
    advice(id: string, position: Schemas["AdviceRequest"], version?: number): Promise<Schemas["Advice"]>;
    /** @param {string} id @returns {Promise<Schemas["PublicPlayer"]>} */
    player(id: string): Promise<Schemas["PublicPlayer"]>;
    /** @param {string} id @param {{ players?: "people" | "bots", limit?: number }} [which] @returns {Promise<Schemas["Standing"][]>} */
    leaderboard(id: string, { players, limit }?: {
        players?: "people" | "bots";
        limit?: number;
    }): Promise<Schemas["Standing"][]>;
    #private;
}
/** From a client's `createRoom`, `join` or `room`. Each command gives the room that it led to. */
export class Room {
    /** @param {any} session @param {RoomState} state @param {string} [link] */
    constructor(session: any, state: RoomState, link?: string);
    /** The room as last seen, in an answer or on the stream. */
    state: {
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    };
    /** The invite link, for the host and those who are seated. */
    link: string | undefined;
    get id(): string;
    /** The player's own seats. */
    get seats(): number[];
    get isHost(): boolean;
    get isMyTurn(): boolean;
    /** @param {{ invite?: string | null, name?: string }} [seat] @param {Terms} [terms] */
    join(seat?: {
        invite?: string | null;
        name?: string;
    }, terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {Terms} [terms] */
    decline(terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {Terms} [terms] */
    start(terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {number[]} held Positions, from 0. @param {Terms} [terms] */
    hold(held: number[], terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {number[]} [held] Without it, the present holds stay. @param {Terms} [terms] */
    roll(held?: number[], terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {string} category @param {Terms} [terms] */
    score(category: string, terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {Terms} [terms] */
    stand(terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {number} [seat] @param {Terms} [terms] */
    resign(seat?: number, terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {Terms} [terms] */
    abandon(terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {Terms} [terms] */
    rematch(agree?: boolean, terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {number} seat @param {{ name?: string, difficulty?: string }} change @param {Terms} [terms] */
    changeSeat(seat: number, change: {
        name?: string;
        difficulty?: string;
    }, terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** Give up all of the player's seats, resigning if a round is running. */
    leave(): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** As host, withdraw an invitation, or empty a seat, which changes `link`. @param {number} seat @param {Terms} [terms] */
    remove(seat: number, terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** @param {Terms} [terms] */
    close(terms?: Terms): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    /** Read the room again. This also counts as being connected, for 30 seconds. */
    refresh(): Promise<{
        id: string;
        version: number;
        status: import("./schema.js").components["schemas"]["Status"];
        mode: import("./schema.js").components["schemas"]["Mode"];
        round: number;
        draws: number;
        host_player_id: string;
        variant: import("./schema.js").components["schemas"]["VariantRef"];
        seats: import("./schema.js").components["schemas"]["Seat"][];
        turn: import("./schema.js").components["schemas"]["Turn"] | null;
        sheets: import("./schema.js").components["schemas"]["Sheet"][] | null;
        hands: (import("./schema.js").components["schemas"]["Hand"] | null)[] | null;
        result: import("./schema.js").components["schemas"]["Result"] | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        auto_start: boolean;
        hints: boolean;
        turn_seconds: number | null;
        computer_delay_ms: number;
        updated_at: string;
        expires_at: string;
        pace: 
        /** @param {Schemas["RoundRecord"]} record @param {number[]} secret */
        import("./schema.js").components["schemas"]["Pace"];
        matched: boolean;
        rated: boolean;
        unrated_reason: import("./schema.js").components["schemas"]["UnratedReason"] | null;
        test_dice: boolean;
    }>;
    refreshLink(): Promise<void>;
    /**
     * A snapshot and then every message, until the room closes; `state` keeps up with them.
     * @param {Following & { after?: number }} [following] With `after`, the events since that version come first.
     * @returns {AsyncGenerator<Schemas["Message"], void>}
     */
    events(following?: Following & {
        after?: number;
    }): AsyncGenerator<Schemas["Message"], void>;
    /** @returns {Promise<Schemas["Advice"]>} */
    hint(): Promise<Schemas["Advice"]>;
    /** @returns {Promise<Schemas["Presence"]>} */
    presence(): Promise<Schemas["Presence"]>;
    /** @returns {Promise<Schemas["Absence"]>} */
    absence(): Promise<Schemas["Absence"]>;
    /** @returns {Promise<Schemas["Event"][]>} */
    log(): Promise<Schemas["Event"][]>;
    /** @returns {Promise<Schemas["RoundSummary"][]>} */
    rounds(): Promise<Schemas["RoundSummary"][]>;
    /** A finished round, by default the latest. @returns {Promise<Schemas["RoundRecord"]>} */
    record(round?: number): Promise<Schemas["RoundRecord"]>;
    /** @returns {Promise<Schemas["Review"]>} */
    review(round?: number): Promise<Schemas["Review"]>;
    /** Check a finished round against the commitment given, or else the one noted before play. @param {string} [commitment] */
    verify(round?: number, commitment?: string): Promise<{
        rolls: number;
        commitmentWasNoted: boolean;
    }>;
    #private;
}
export type Schemas = import("./schema.js").components["schemas"];
export type RoomState = Schemas["Room"];
export type Options = Record<string, string | boolean>;
export type Storage = {
    getItem(key: string): string | null | undefined;
    setItem(key: string, value: string): void;
};
export type Sending = {
    body?: object;
    query?: object;
    key?: string | number;
    mayRepeat?: boolean;
};
export type Terms = {
    expectedVersion?: number;
    idempotencyKey?: string | number;
};
export type Following = {
    /**
     * Ends the stream quietly.
     */
    signal?: AbortSignal | undefined;
    onConnected?: ((isConnected: boolean) => void) | undefined;
};
export type Settings = {
    /**
     * Without one, a player is made when one is first needed.
     */
    token?: string | undefined;
    apiKey?: string | undefined;
    /**
     * Keeps the player and the noted commitments, such as `localStorage`.
     */
    storage?: Storage | undefined;
    /**
     * Seconds for which a failure that may pass is retried. Default: 30.
     */
    retryFor?: number | undefined;
    /**
     * Seconds of silence that reopen a stream. Default: 35.
     */
    streamTimeout?: number | undefined;
    onRetry?: ((error: Error) => void) | undefined;
};
