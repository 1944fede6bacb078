export function randomText(): string;
/** @param {number[]} key Of at most 64 bytes. @param {number[]} message */
export function hmac(key: number[], message: number[]): number[];
/** @param {number[]} message */
export function sha256(message: number[]): number[];
export function randomUuid(): string;
export function seedFor(key?: string | number): string;
export function utf8(text: string): number[];
export function toHex(bytes: Iterable<number>): string;
