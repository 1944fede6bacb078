/** None in Poker Dice, which has no sheet. @param {RoundRecord | GameRecord} record */
export function rulesFor({ variant: { id, version, options }, rules: written }: RoundRecord | GameRecord): {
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
} | undefined;
export function isBuiltIn(id: string): boolean;
import type { RoundRecord } from "../api.js";
import type { GameRecord } from "../api.js";
