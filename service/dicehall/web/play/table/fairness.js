// Checking a round's dice, and claiming no more than this browser knows.

import { VerificationFailed, verifyRound } from "../../dicehall.js";
import { allowing } from "../base/failures.js";
import { recall, remember } from "../base/memory.js";
import { client } from "../base/service.js";
import { counted } from "../base/words.js";
import { openDialog } from "../parts/dialog.js";
import { h } from "../vendor/preact.js";
import { gameIdOf } from "./position.js";

const SAME_DICE = 2;
const OWN_RULES =
  "This game is not one of the built-in ones, so its scores were checked by the rules in its own record.";

/** @param {{ fairness: Api["Fairness"] }} round */
export const hasSharedDice = ({ fairness }) => fairness.scheme === SAME_DICE;

/** @param {string} roomId @param {number} round */
const noteKey = (roomId, round) => `commitment ${roomId} ${round}`;

/** With the version, since it proves nothing of the rolls that came before. @param {RoomState} state */
export function noteCommitment({ id, round, version, fairness }) {
  const key = noteKey(id, round + (fairness.next_commitment ? 1 : 0));
  const commitment = fairness.next_commitment ?? fairness.commitment;
  if (!recall(key)) remember(key, { commitment, version });
}

/** @param {Played} played */
export async function checkDice(played) {
  const [title, ...paragraphs] = await findings(played);
  openDialog(title, () => paragraphs.map((text) => h("p", null, text)));
}

/** @param {Played} played @returns {Promise<string[]>} */
async function findings(played) {
  if (played.test_dice) return ["These dice cannot be checked", "They were chosen for a test."];
  const gameId = gameIdOf(played);
  const shared = hasSharedDice(played) && gameId ? await client.game(gameId) : undefined;
  if (shared && !shared.fairness.secret)
    return [
      "These dice are still secret",
      "Others have yet to play them. Check again when the tournament has ended.",
    ];
  const noted = recall(noteKey(played.room_id, played.round));
  try {
    const { rolls, rulesFromRecord } = verifyRound(shared ?? played, noted?.commitment);
    await checkSeeds(played);
    const since = played.events.filter(
      (event) => event.type === "rolled" && event.version > (noted?.version ?? Infinity),
    );
    return [...assurance(rolls, since.length), ...(rulesFromRecord ? [OWN_RULES] : [])];
  } catch (error) {
    if (!(error instanceof VerificationFailed)) throw error;
    const advice = "Tell whoever runs this hall, and give them this:";
    return ["The dice do not check out", advice, error.message];
  }
}

/** While its room lasts, the client can check the seeds that it sent. @param {Played} played */
async function checkSeeds(played) {
  const room = await client.room(played.room_id).catch(allowing("room_not_found"));
  await room?.verify(played.round).catch(allowing("round_gone"));
}

/** @param {number} rolls @param {number} witnessed Those made after the commitment was noted. */
function assurance(rolls, witnessed) {
  if (!rolls) return ["There is nothing to check", "No die was rolled."];
  const subject = rolls === 1 ? "The one roll" : `All ${rolls} rolls`;
  if (witnessed === rolls)
    return [
      `${subject} ${rolls === 1 ? "was" : "were"} fair`,
      "Before the first roll, this browser noted a fingerprint of the dice to come. What was rolled matches it, so nothing was changed during play.",
    ];
  return [
    `${subject} ${rolls === 1 ? "fits" : "fit"} the game’s record`,
    witnessed
      ? `This browser first saw the game part way through, so it can vouch only for the last ${counted(witnessed, "roll")}.`
      : "But this browser did not see the game before its last roll, so it cannot tell that the dice were fixed beforehand.",
  ];
}
