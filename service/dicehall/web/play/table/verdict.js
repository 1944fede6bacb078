// Who won, and why.

import { counted, listOf } from "../base/words.js";
import { faces, isYou, labelOf, seatName, who } from "./terms.js";

/** @param {Scene} scene @param {Api["Result"]} result @returns {{ headline: string, reason?: string }} */
export function verdict(scene, result) {
  const { winner, places, reason } = result;
  if (reason === "abandoned")
    return {
      headline: "Nobody wins",
      reason: "The game was ended early, or only its clock played.",
    };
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
  const losers = names(inPlace(2));
  const ending = reason === "timeout" && places.length === 2 ? "ran out of time" : "resigned";
  return { headline, reason: `${losers} ${ending}.` };
}

/** @param {Scene} scene @param {Api["Result"]} result */
function aloneVerdict({ position, variant }, { totals, reason }) {
  const hand = position.hands?.[0];
  const played = hand ? labelOf(variant, hand.hand) : "No hand";
  const early = { resigned: "The game was resigned.", timeout: "Time ran out." };
  return {
    headline: totals ? `Final score: ${totals[0]}` : played,
    reason: reason === "resigned" || reason === "timeout" ? early[reason] : undefined,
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
