/** @param {unknown} holds @param {string} complaint @returns {asserts holds} */
export function insist(holds: unknown, complaint: string): asserts holds;
/** @param {any} given @param {object} due */
export function insistOn(given: any, due: object, name?: string): void;
export class Replay {
    /** @param {Api.RoundRecord | Api.GameRecord} record @param {(roll: string) => number[]} throwFor The faces for `seat:turn:roll`. */
    constructor({ variant, seats, round }: Api.RoundRecord | Api.GameRecord, throwFor: (roll: string) => number[]);
    get seatOnTurn(): number;
    /** @param {Api.Event} event */
    take(event: Api.Event): void;
    /** @param {Api.FinishedEvent} event @returns {Api.Result} */
    resultAt(event: Api.FinishedEvent): Api.Result;
    #private;
}
import type * as Api from "../api.js";
