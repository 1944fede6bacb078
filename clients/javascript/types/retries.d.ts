/** @param {number} seconds @param {AbortSignal} [signal] */
export function sleep(seconds: number, signal?: AbortSignal): Promise<any>;
/** Pauses between tries, for as long as the patience that began with the first failure. */
export class Backoff {
    /** @param {number} patience */
    constructor(patience: number);
    /** Throws if trying again is pointless or out of time. @param {unknown} error */
    pauseAfter(error: unknown): number;
    #private;
}
