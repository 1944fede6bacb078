/** @import { Fairness, GameRecord, RoundRecord } from "../api.js" */
/**
 * Check that a finished round's rolls follow from its commitment, and its scores and result from its
 * rolls; or throw `VerificationFailed`. Without a `commitment` that was noted before play, this shows
 * only that the record agrees with itself. A variant that is not built in is scored by the record's
 * own `rules`, and then the result has `rulesFromRecord`.
 * @param {RoundRecord | GameRecord} record
 * @param {string | null} [commitment]
 * @param {Record<number, string>} [seeds] Those that were sent, by seat.
 * @returns {{ rolls: number, commitmentWasNoted: boolean, rulesFromRecord?: true }}
 */
export function verifyRound(record: RoundRecord | GameRecord, commitment?: string | null, seeds?: Record<number, string>): {
    rolls: number;
    commitmentWasNoted: boolean;
    rulesFromRecord?: true;
};
import type { RoundRecord } from "../api.js";
import type { GameRecord } from "../api.js";
