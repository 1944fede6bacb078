// Who won, and why.

import { counted, listOf } from "../base/words.js";
import { faces, isYou, labelOf, resignationInWords, seatName, who } from "./terms.js";

/** @param {Scene} scene @param {Api["Result"]} result @returns {{ headline: string, reason?: string }} */
export function verdict(scene, result) {
  const { winner, places, reason } = result;
  // On the same dice, a game that is cut short still has its points.
  const keepsPoints = places.length === 1 && scene.position.tournament;
  if (reason === "abandoned") {
    const headline = keepsPoints ? aloneVerdict(scene, result).headline : "Nobody wins";
    return { headline, reason: whyAbandoned(scene) };
  }
  if (places.length === 1) return aloneVerdict(scene, result);
  const inPlace = (/** @type {number} */ place) =>
    places.flatMap((each, seat) => (each === place ? [seat] : []));
  const names = (/** @type {number[]} */ seats) => listOf(seats.map((seat) => who(scene, seat)));
  if (winner === null)
    return inPlace(1).length === places.length
      ? { headline: "It is a draw" }
      : { headline: `${names(inPlace(1))} tie for first` };
  const headline = isYou(scene, winner) ? "You win!" : `${seatName(scene, winner)} wins!`;
  if (reason === "completed") return { headline, reason: margin(scene, result) };
  return {
    headline,
    reason: inPlace(2)
      .map((seat) => `${who(scene, seat)} ${howOut(scene, seat)}.`)
      .join(" "),
  };
}

/** @param {Scene} scene @param {number} seat */
function howOut(scene, seat) {
  const { events, position } = scene;
  const place = events.findIndex((event) => event.type === "resigned" && event.seat === seat);
  const before = events[place - 1];
  if (before?.type === "timed_out" && before.skipped_by !== undefined)
    return "missed too many turns";
  const isLate = before ? before.type === "timed_out" : position.result?.reason === "timeout";
  return isLate ? "ran out of time" : resignationInWords(scene, seat);
}

/** The events of one change have one time. @param {Scene} scene */
function whyAbandoned(scene) {
  const end = scene.events.find((event) => event.type === "finished");
  const cameWith = (/** @type {string[]} */ ...types) =>
    scene.events.some((event) => event.at === end?.at && types.includes(event.type));
  const by = end?.abandoned_by;
  if (by !== undefined)
    return `${who(scene, by)} ended the game, since the player on turn had gone.`;
  if (cameWith("scored", "stood", "resigned")) return "Nobody made a move: only the clock played.";
  if (scene.position.tournament) return "The tournament ended while this game was being played.";
  return cameWith("closed") ? "The hall closed this table." : "The game was ended early.";
}

/** @param {Scene} scene @param {Api["Result"]} result */
function aloneVerdict(scene, { totals, reason }) {
  const { position, variant } = scene;
  const hand = position.hands?.[0];
  const played = hand ? labelOf(variant, hand.hand) : "No hand";
  return {
    headline: totals ? `Final score: ${totals[0]}` : played,
    reason: reason === "completed" ? undefined : `${who(scene, 0)} ${howOut(scene, 0)}.`,
  };
}

/** @param {Scene} scene @param {Api["Result"]} result */
function margin({ position, variant }, { places, totals }) {
  const [first, second] = [places.indexOf(1), places.indexOf(2)];
  if (position.seats[second].resigned) return;
  if (totals) return `By ${counted(totals[first] - totals[second], "point")}.`;
  const [best, next] = [position.hands?.[first], position.hands?.[second]];
  if (!best || !next) return;
  const label = labelOf(variant, best.hand);
  const deciding = decidingPlace(position);
  if (deciding === undefined) return `${label} beats ${labelOf(variant, next.hand)}.`;
  const [high, low] = [best, next].map((hand) => faces(variant, [grouped(hand.dice)[deciding]]));
  return `Both have ${label}, so the ${high} decides it, against the ${low}.`;
}

/** As hands are compared: the largest group first, and then the highest face. @param {number[]} dice */
export function grouped(dice) {
  const count = (/** @type {number} */ face) => dice.filter((each) => each === face).length;
  return dice.toSorted((a, b) => count(b) - count(a) || b - a);
}

/** Where the winner's grouped dice first differ from the runner-up's, if their hands have one name. @param {Position} position */
export function decidingPlace({ hands, result }) {
  if (result?.reason !== "completed" || result.winner === null) return;
  const [best, next] = [hands?.[result.winner], hands?.[result.places.indexOf(2)]];
  if (!best || best.hand !== next?.hand) return;
  return grouped(best.dice).findIndex((face, place) => face !== grouped(next.dice)[place]);
}
