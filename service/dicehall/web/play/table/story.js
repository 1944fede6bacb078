// Everything that happens at a table, in words.

import { isMe } from "../base/service.js";
import { counted, nameOf } from "../base/words.js";
import { person } from "../hall/people.js";
import {
  bonusName,
  faces,
  isYou,
  labelOf,
  nameAt,
  resignationInWords,
  seatName,
  who,
} from "./terms.js";
import { verdict } from "./verdict.js";

export const MISSES_TO_RESIGN = 3;

/**
 * @typedef {object} Line
 * @property {Api["Event"]} event
 * @property {string} text
 * @property {boolean} isNews It changes the table, and is more than a move.
 */

/** A line for each event that is worth one, and by seat the turns in a row that were played for it. @param {Scene} scene */
export function storyOf(scene) {
  /** @type {number[]} */
  const misses = [];
  /** @type {Map<string | null | undefined, string | null | undefined>} */
  const names = new Map(scene.position.seats.map((seat) => [seat.player_id, seat.name]));
  /** @type {Line[]} */
  const lines = [];
  /** @type {Api["TimedOutEvent"] | undefined} */
  let timeout;
  for (const event of scene.events) {
    if (event.type === "created")
      for (const seat of event.seats) names.set(seat.reserved_for, seat.reserved_name);
    if (event.type === "joined") names.set(event.player_id, nameAt(scene.position, event));
    if (event.type === "timed_out") {
      timeout = event;
      misses[event.seat] = (misses[event.seat] ?? 0) + 1;
    }
    const missed = "seat" in event && event.seat === timeout?.seat ? misses[timeout.seat] : 0;
    const move = moveLine(event, scene, missed, timeout?.skipped_by);
    if (event.type === "scored" || event.type === "stood" || event.type === "resigned") {
      if (!missed) misses[event.seat] = 0;
      timeout = undefined;
    }
    const text = move ?? tableLine(event, scene, names);
    const isNews = move ? Boolean(missed) || event.type === "resigned" : event.type !== "finished";
    if (text) lines.push({ event, text, isNews: isNews && event.type !== "started" });
  }
  return { lines, misses };
}

/** To follow a sentence. A game of one turn needs none. @param {number} missed */
export const missWarning = (missed) =>
  missed === MISSES_TO_RESIGN - 1
    ? " One more missed turn counts as resigning."
    : ` ${MISSES_TO_RESIGN} missed turns in a row count as resigning.`;

/** @param {Api["Event"]} event @param {Scene} scene @param {number} missed Above 0 if the move was made for the seat. @param {number} [skipper] */
function moveLine(event, scene, missed, skipper) {
  if (!("seat" in event)) return;
  const [{ variant, position }, name] = [scene, who(scene, event.seat)];
  const whose = isYou(scene, event.seat) ? "your" : `${name}’s`;
  const skipped = skipper !== undefined && `${who(scene, skipper)} skipped ${whose} turn`;
  const cause = skipped ? `${skipped}, which` : `${name} ran out of time, so the clock`;
  const did = (/** @type {string} */ deed) =>
    missed ? `${cause} ${deed}.${position.sheets ? missWarning(missed) : ""}` : `${name} ${deed}.`;
  switch (event.type) {
    case "rolled": {
      const isHeld = (/** @type {unknown} */ _, /** @type {number} */ n) => event.held.includes(n);
      const kept = event.dice.filter(isHeld);
      const thrown = event.dice.filter((face, n) => !isHeld(face, n));
      const keeping = kept.length ? `kept ${faces(variant, kept)} and ` : "";
      return missed ? "" : did(`${keeping}rolled ${faces(variant, thrown)}`);
    }
    case "scored": {
      const bonus = event.bonus ? `, and a ${bonusName(variant)} of ${event.bonus}` : "";
      return did(`scored ${event.points} in ${labelOf(variant, event.category)}${bonus}`);
    }
    case "stood":
      return did(`stood on ${labelOf(variant, event.hand)}`);
    case "resigned":
      if (!missed) return `${name} ${resignationInWords(scene, event.seat)}.`;
      return `${name} ${skipped ? "missed" : "ran out of time"} ${MISSES_TO_RESIGN} turns in a row, which counts as resigning.`;
    // The dice show a hold, and the move that follows a timeout tells of it.
    case "held":
    case "timed_out":
      return "";
  }
}

/** @param {Api["Event"]} event @param {Scene} scene @param {Map<unknown, string | null | undefined>} names By player, since a seat may have changed hands. */
function tableLine(event, scene, names) {
  const named = (/** @type {string} */ id) =>
    isMe(id) ? "You" : (names.get(id) ?? nameOf(person(id)));
  switch (event.type) {
    case "joined":
      return `${named(event.player_id)} sat down.`;
    case "declined":
      if (!event.withdrawn) return `${named(event.player_id)} declined the invitation.`;
      return `${isMe(event.player_id) ? "Your" : `${named(event.player_id)}’s`} invitation has ended.`;
    case "left":
      if (!event.player_id) return "The host removed a computer.";
      if (!event.removed) return `${named(event.player_id)} left the table.`;
      return `The host removed ${isMe(event.player_id) ? "you" : named(event.player_id)} from the table.`;
    case "seat_changed":
      if (event.kind === "computer") return `${event.name} was given a free seat.`;
      if (event.difficulty) return `${event.name} now plays at the ${event.difficulty} level.`;
      if (scene.position.tournament) return "";
      return event.seed === null ? `Seat ${event.seat + 1} is now called ${event.name}.` : "";
    case "seats_dropped":
      return `The game starts without ${counted(event.seats.length, "empty seat")}.`;
    case "started":
      return `The game has begun. ${who(scene, event.seat)} ${scene.position.seats.length > 1 ? "will go first" : "can roll"}.`;
    case "finished":
      return verdict(scene, event.result).headline;
    case "rematch_voted":
      if (scene.own.includes(event.seat)) return "";
      return `${seatName(scene, event.seat)} ${event.agree ? "wants" : "declined"} a rematch.`;
    case "rematch_withdrawn":
      return scene.own.includes(event.seat)
        ? ""
        : `${seatName(scene, event.seat)} took back their answer on a rematch.`;
    case "closed":
      return "The table has closed.";
  }
}
