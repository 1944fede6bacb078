/** @import { Fairness, GameRecord, RoundRecord } from "../api.js" */
/**
 * Check that a finished round's rolls follow from its commitment, and its scores and result from its
 * rolls; or throw `VerificationFailed`. Without a `commitment` that was noted before play, this shows
 * only that the record agrees with itself.
 * @param {RoundRecord | GameRecord} record
 * @param {string | null} [commitment]
 * @param {Record<number, string>} [seeds] Those that were sent, by seat.
 */
export function verifyRound(record: RoundRecord | GameRecord, commitment?: string | null, seeds?: Record<number, string>): {
    rolls: number;
    commitmentWasNoted: boolean;
};
import type { RoundRecord } from "../api.js";
import type { GameRecord } from "../api.js";
