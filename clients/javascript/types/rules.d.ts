/** In any one order. @param {number} dice @returns {number[][]} */
export function everyThrow(dice: number, highest?: number): number[][];
/** Wild dice meet any lower box, with all of them matched. @param {Box} box @param {number[]} dice */
export function pays(box: Box, dice: number[], isWild?: boolean): number;
/** Whether they allow and pay the same, however their boxes are written. @param {Rules} own @param {Rules} other */
export function scoreAlike(own: Rules, other: Rules): boolean;
/** @param {any} written */
export function readRules(written: any): {
    dice: number;
    rolls: number;
    savesRolls: boolean;
    isTopDown: boolean;
    boxes: {
        id: string;
        face: number;
        groups: number[];
        sameFace: boolean;
        run: number;
        faces: number[];
        points: number;
        adds: string;
    }[];
    bonusThreshold: number;
    bonusPoints: number;
    joker: {
        placement: string;
        box: string;
        bonus: number;
    } | null;
};
/** From the JSON as it was served, though whoever saved it may have sorted its fields. @param {any} written */
export function unlistedId(written: any): string;
export const FACES: number[];
export function sum(numbers: number[]): number;
export function count(dice: number[], face: number): number;
export type Rules = ReturnType<typeof readRules>;
export type Box = ReturnType<typeof readBox>;
/** @param {any} box */
declare function readBox(box: any): {
    id: string;
    face: number;
    groups: number[];
    sameFace: boolean;
    run: number;
    faces: number[];
    points: number;
    adds: string;
};
export {};
