/** @import * as Api from "../api.js" */
/** @import { Session } from "./session.js" */
/** From a client's `createRoom`, `join` or `room`. Each command gives the room that it led to. */
export class Room {
    /** @param {Session} session @param {Api.RoomState} state @param {string} [link] */
    constructor(session: Session, state: Api.RoomState, link?: string);
    /** The room as last seen, in an answer or on the stream. @type {Api.RoomState} */
    state: Api.RoomState;
    /** The invite link, for the host and those who are seated. */
    link: string | undefined;
    get id(): string;
    /** The player's own seats. */
    get seats(): number[];
    get isHost(): boolean;
    get isMyTurn(): boolean;
    /** @param {{ invite?: string | null, name?: string }} [seat] @param {Api.Terms} [terms] */
    join(seat?: {
        invite?: string | null;
        name?: string;
    }, terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {Api.Terms} [terms] */
    decline(terms?: Api.Terms): Promise<Api.RoomState>;
    /** With `dropOpenSeats`, it starts with those who came. @param {Api.Terms & { dropOpenSeats?: boolean }} [terms] */
    start(terms?: Api.Terms & {
        dropOpenSeats?: boolean;
    }): Promise<Api.RoomState>;
    /** @param {number[]} held Positions, from 0. @param {Api.Terms} [terms] */
    hold(held: number[], terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {number[]} [held] Without it, the present holds stay. @param {Api.Terms} [terms] */
    roll(held?: number[], terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {string} category @param {Api.Terms} [terms] */
    score(category: string, terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {Api.Terms} [terms] */
    stand(terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {number} [seat] @param {Api.Terms} [terms] */
    resign(seat?: number, terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {Api.Terms} [terms] */
    abandon(terms?: Api.Terms): Promise<Api.RoomState>;
    /** With three or more people playing, end the turn of one who has been gone a minute. @param {Api.Terms} [terms] */
    skip(terms?: Api.Terms): Promise<Api.RoomState>;
    /** Take the player's vote on a new round back. That is no refusal. @param {Api.Terms} [terms] */
    withdrawRematch(terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {Api.Terms} [terms] */
    rematch(agree?: boolean, terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {number} seat @param {{ name?: string, difficulty?: Api.Difficulty, kind?: "computer" }} change @param {Api.Terms} [terms] */
    changeSeat(seat: number, change: {
        name?: string;
        difficulty?: Api.Difficulty;
        kind?: "computer";
    }, terms?: Api.Terms): Promise<Api.RoomState>;
    /** Give up all of the player's seats, resigning if a round is running. @param {Api.Terms} [terms] */
    leave({ expectedVersion, idempotencyKey: key }?: Api.Terms): Promise<Api.RoomState>;
    /** As host, withdraw an invitation, or empty a seat, which changes `link`. @param {number} seat @param {Api.Terms} [terms] */
    remove(seat: number, terms?: Api.Terms): Promise<Api.RoomState>;
    /** @param {Api.Terms} [terms] */
    close(terms?: Api.Terms): Promise<Api.RoomState>;
    /** As host, a short code that friends can join with for 15 minutes. @returns {Promise<Api.Code>} */
    code(): Promise<Api.Code>;
    /** Show the room one of the client's `reactions`. @param {string} reaction @returns {Promise<void>} */
    react(reaction: string): Promise<void>;
    /** Take the room off the player's list, until it next starts a round. @returns {Promise<void>} */
    hide(): Promise<void>;
    /** Read the room again. This also counts as being connected, for 30 seconds. */
    refresh(): Promise<Api.RoomState>;
    /** The room once it is no longer as `state` has it, or else after at most 20 seconds. */
    waitForChange(seconds?: number): Promise<Api.RoomState>;
    /** The room once the player is on turn or the round is over, or else after at most 20 seconds. */
    waitForTurn(seconds?: number): Promise<Api.RoomState>;
    refreshLink(): Promise<void>;
    /**
     * A snapshot and then every message, until the room closes; `state` keeps up with them.
     * @param {Api.Following & { after?: number }} [following] With `after`, the events since that version come first.
     * @returns {AsyncGenerator<Api.Message, void>}
     */
    events(following?: Api.Following & {
        after?: number;
    }): AsyncGenerator<Api.Message, void>;
    /** @returns {Promise<Api.Advice>} */
    hint(): Promise<Api.Advice>;
    /** @returns {Promise<Api.Presence>} */
    presence(): Promise<Api.Presence>;
    /** @returns {Promise<Api.Absence>} */
    absence(): Promise<Api.Absence>;
    /** @returns {Promise<Api.Event[]>} */
    log(): Promise<Api.Event[]>;
    /** @returns {Promise<Api.RoundSummary[]>} */
    rounds(): Promise<Api.RoundSummary[]>;
    /** A finished round, by default the latest. @returns {Promise<Api.RoundRecord>} */
    record(round?: number): Promise<Api.RoundRecord>;
    /** @returns {Promise<Api.Review>} */
    review(round?: number): Promise<Api.Review>;
    /** Check a finished round against the commitment given, or else the one noted before play. @param {string} [commitment] */
    verify(round?: number, commitment?: string): Promise<{
        rolls: number;
        commitmentWasNoted: boolean;
        rulesFromRecord?: true;
    }>;
    #private;
}
import type * as Api from "../api.js";
import type { Session } from "./session.js";
