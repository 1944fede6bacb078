// Checking a round's record, with no code from the service.

import { insist, insistOn } from "./checks.js";
import { hmac, sha256, toHex, utf8 } from "./crypto.js";
import { VerificationFailed } from "./errors.js";
import { Replay } from "./replay.js";
import { isBuiltIn } from "./variants.js";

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
export function verifyRound(record, commitment, seeds = {}) {
  try {
    insist(!record.test_dice, "This round had dice for tests, so it cannot be checked.");
    const rolls = checkEvents(record, checkSecret(record.fairness, commitment, seeds));
    const verified = { rolls, commitmentWasNoted: Boolean(commitment) };
    return isBuiltIn(record.variant.id) ? verified : { ...verified, rulesFromRecord: true };
  } catch (cause) {
    if (cause instanceof VerificationFailed) throw cause;
    throw new VerificationFailed("This is not the record of a finished round.", { cause });
  }
}

/** @param {Fairness} fairness @param {string | null | undefined} noted @param {Record<number, string>} seeds */
function checkSecret(fairness, noted, seeds) {
  insist([1, 2].includes(fairness.scheme), `Dice scheme ${fairness.scheme} needs a later client.`);
  insist(
    fairness.scheme === 1 || fairness.secret,
    "Only its game shows the secret, once the tournament has ended.",
  );
  insist(/^[0-9a-f]{64}$/.test(`${fairness.secret}`), "The secret is not 32 bytes in hex.");
  const secret = (fairness.secret?.match(/../g) ?? []).map((pair) => parseInt(pair, 16));
  const actual = toHex(sha256(secret));
  insist(actual === fairness.commitment, "The secret does not match the record's commitment.");
  insist(
    !noted || actual === noted.trim().toLowerCase(),
    "The secret does not match the commitment noted before play.",
  );
  for (const [seat, seed] of Object.entries(seeds))
    insist(
      fairness.seeds[+seat] === seed,
      `The seed of seat ${seat} is not the one that was sent.`,
    );
  return secret;
}

/** Gives the number of rolls. @param {RoundRecord | GameRecord} record @param {number[]} secret */
function checkEvents(record, secret) {
  const { events, round, seats, result } = record;
  const { commitment, seeds, next_commitment } = record.fairness;
  const [first, last] = [events[0], events[events.length - 1]];
  insist(
    first.type === "started" && last.type === "finished",
    "The record does not run from the round's start to its end.",
  );
  // Numbers go into the dice as text, so 1 and "01" must not give a choice of throws.
  insist(Number.isInteger(round), "`round` must be a whole number.");
  insist(seeds.length === seats.length, "The record does not have one seed for each seat.");
  events.forEach((event, place) => {
    const version = first.version + place;
    insist(event.version === version, `Event ${version} is missing or out of place.`);
    insistOn(event, { round });
  });
  insistOn(first, { commitment, seeds });
  insistOn(last, { secret: record.fairness.secret, next_commitment });

  const replay = new Replay(record, (roll, dice) =>
    throwFor(secret, messageFor(record, roll), dice),
  );
  insistOn(first, { seat: replay.seatOnTurn });
  for (const event of events.slice(1, -1)) replay.take(event);
  const due = replay.resultAt(last);
  insistOn(last.result, due, `The result in event ${last.version}`);
  insistOn(result, due, "The record's result");
  return events.filter((event) => event.type === "rolled").length;
}

/** @param {RoundRecord | GameRecord} record @param {string} roll As `seat:turn:roll`. */
function messageFor(record, roll) {
  const { scheme, seeds } = record.fairness;
  if (scheme === 1)
    return `${record.room_id}:${record.round}:${toHex(sha256(utf8(seeds.join("\n"))))}:${roll}`;
  const tournament = "tournament" in record ? record.tournament : null;
  insist(Number.isInteger(tournament?.round), "`round` must be a whole number.");
  insist(seeds.length === 1, "A game on the same dice has one seat.");
  return `${tournament?.id}:${tournament?.round}:${roll.slice(roll.indexOf(":") + 1)}`;
}

/** @param {number[]} secret @param {string} message @param {number} dice */
function throwFor(secret, message, dice) {
  const usable = [];
  for (let block = 0; usable.length < dice; block++)
    usable.push(...hmac(secret, utf8(`${message}:${block}`)).filter((byte) => byte < 252));
  return usable.slice(0, dice).map((byte) => (byte % 6) + 1);
}
