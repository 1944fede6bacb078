export class Replay {
    /** @param {Api.RoundRecord | Api.GameRecord} record @param {(roll: string, dice: number) => number[]} throwFor So many faces for `seat:turn:roll`. */
    constructor(record: Api.RoundRecord | Api.GameRecord, throwFor: (roll: string, dice: number) => number[]);
    get seatOnTurn(): number;
    /** @param {Api.Event} event */
    take(event: Api.Event): void;
    /** @param {Api.FinishedEvent} event @returns {Api.Result} */
    resultAt(event: Api.FinishedEvent): Api.Result;
    #private;
}
import type * as Api from "../api.js";
