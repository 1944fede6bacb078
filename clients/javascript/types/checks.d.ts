/** @param {unknown} holds @param {string} complaint @returns {asserts holds} */
export function insist(holds: unknown, complaint: string): asserts holds;
/** @param {any} given @param {object} due */
export function insistOn(given: any, due: object, name?: string): void;
export function nameOf({ version, type }: {
    version: number;
    type: string;
}): string;
