// Random text and hashes. Hashing is done here because browsers withhold `crypto.subtle` from a page
// on plain HTTP, which is how a phone reaches a service on the home network.

import { Unsupported } from "./errors.js";

export function randomText() {
  if (!globalThis.crypto?.getRandomValues)
    throw new Unsupported("Keys and seeds need a polyfill of `crypto.getRandomValues`.");
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

/** Like `crypto.randomUUID`, which is withheld from a page on plain HTTP. */
export const randomUuid = () =>
  randomText().replace(
    /(.{8})(.{4}).(.{3})(.)(.{3})/,
    (_, a, b, c, variant, d) => `${a}-${b}-4${c}-${"89ab"[parseInt(variant, 16) % 4]}${d}-`,
  );

/** A request that is repeated under its key must be the same, seed and all. @param {string | number} [key] */
export const seedFor = (key) =>
  key === undefined ? randomText() : toHex(sha256(utf8(`seed ${key}`))).slice(0, 32);

/** @param {string} text */
export const utf8 = (text) => [...new TextEncoder().encode(text)];

/** @param {Iterable<number>} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {number[]} key Of at most 64 bytes. @param {number[]} message */
export function hmac(key, message) {
  /** @param {number} mask */
  const padded = (mask) => Array.from({ length: 64 }, (_, place) => (key[place] ?? 0) ^ mask);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...message])]);
}

const PRIMES = Array.from({ length: 310 }, (_, n) => n + 2).filter((n, _, all) =>
  all.every((d) => d >= n || n % d),
);

/** The first 32 bits of a root's fraction. @param {number} root */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);

const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number[]} message */
export function sha256(message) {
  const padded = new Uint8Array(64 * Math.ceil((message.length + 9) / 64));
  const view = new DataView(padded.buffer);
  padded.set([...message, 0x80]);
  view.setUint32(padded.length - 4, 8 * message.length);
  let state = FIRST_STATE;
  for (let start = 0; start < padded.length; start += 64) {
    const words = Array.from({ length: 16 }, (_, n) => view.getInt32(start + 4 * n));
    let [a, b, c, d, e, f, g, h] = state;
    ROUND_CONSTANTS.forEach((constant, n) => {
      if (n >= 16) {
        const [far, near] = [words[n - 15], words[n - 2]];
        const mixed =
          (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) +
          (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
        words[n] = (words[n - 16] + words[n - 7] + mixed) | 0;
      }
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority =
        (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + constant + words[n];
      [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
    });
    state = [a, b, c, d, e, f, g, h].map((word, n) => (word + state[n]) | 0);
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
}
