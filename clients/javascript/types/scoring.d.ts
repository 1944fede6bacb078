export class SheetCard {
    /** @param {Rules} rules */
    constructor(rules: Rules);
    /** @readonly */
    readonly endsWith: "scored";
    dice: number;
    rollLimit: number;
    get turnsPlayed(): number;
    get isFull(): boolean;
    get score(): number;
    /** What the dice pay in that box, if they may go there. @param {string} id @param {number[]} dice @param {number} rolls */
    fill(id: string, dice: number[], rolls: number): {
        points: number;
        bonus: number;
    } | undefined;
    #private;
}
export class HandCard {
    /** @param {Options} options */
    constructor(options: Options);
    /** @readonly */
    readonly endsWith: "stood";
    dice: number;
    rollLimit: number;
    turnsPlayed: number;
    isFull: boolean;
    score: number;
    ranking: string[];
    /** A hand's strength is its place among all hands, from 1 for the weakest. @param {number[]} dice */
    keep(dice: number[]): {
        hand: string;
        strength: number;
    };
    #private;
}
import type { Rules } from "./rules.js";
import type { Options } from "../api.js";
