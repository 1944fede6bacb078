/** A seat's empty sheet, or its hand to come. @param {VariantRef} variant */
export function cardFor({ id, version, options }: VariantRef): HandCard | SheetCard;
export type Boxes = Record<string, (dice: number[]) => number>;
import type { VariantRef } from "../api.js";
declare class HandCard {
    /** @param {Options} options */
    constructor(options: Options);
    /** @readonly */
    readonly endsWith: "stood";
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
declare class SheetCard {
    /** @param {Boxes} boxes @param {{ threshold: number, points: number }} upperBonus @param {Options} options */
    constructor(boxes: Boxes, upperBonus: {
        threshold: number;
        points: number;
    }, options: Options);
    /** @readonly */
    readonly endsWith: "scored";
    boxes: Boxes;
    upperBonus: {
        threshold: number;
        points: number;
    };
    options: Options;
    get turnsPlayed(): number;
    get isFull(): boolean;
    get score(): number;
    /** What the dice pay in that box, if they may go there. @param {string} box @param {number[]} dice */
    fill(box: string, dice: number[]): {
        points: number;
        bonus: number;
    } | undefined;
    #private;
}
import type { Options } from "../api.js";
export {};
