// Beginning a game, or a search for one.

import { address, goAfter, replaceAddress } from "../base/address.js";
import { allowing, Explained, hasCode } from "../base/failures.js";
import { client } from "../base/service.js";
import { nameOf } from "../base/words.js";
import { confirmFirst } from "../parts/dialog.js";
import { variantName } from "./hall.js";
import { inbox, stopSeeking } from "./inbox.js";
import { saveName } from "./me.js";

// Slow enough to follow each of the computer's moves.
const COMPUTER_DELAY_MS = 900;

/** @param {string} variant @param {Api["SeatPlan"][]} others @param {Partial<Api["CreateRoomRequest"]>} [terms] */
export const startGame = (variant, others, terms) =>
  goAfter(async () => {
    await saveName();
    const settings = {
      seats: [/** @type {const} */ ({ kind: "player" }), ...others],
      // With a link that anyone may pass on, the host sees who has come before starting.
      auto_start: others.every((seat) => seat.kind !== "open" || seat.reserved_for),
      computer_delay_ms: COMPUTER_DELAY_MS,
      ...terms,
    };
    const room = await client
      .createRoom(variant, settings)
      .catch((error) => explain(error, others));
    return { room: room.id };
  });

/** The service gives a block away to nobody, so it refuses the blocker in the same words. @param {unknown} error @param {Api["SeatPlan"][]} seats @returns {Promise<never>} */
async function explain(error, seats) {
  const blocks = hasCode(error, "not_accepting_invitations") ? await client.blocks() : [];
  const blocked = blocks.find(({ player_id }) =>
    seats.some((seat) => seat.kind === "open" && seat.reserved_for === player_id),
  );
  throw blocked ? new Explained(`You have blocked ${nameOf(blocked)}. Unblock them first.`) : error;
}

/** A player has one search at a time. @param {string} variant @param {Partial<Api["SeekRequest"]>} [wishes] */
export async function startSearch(variant, wishes) {
  const isLive = wishes?.pace !== "correspondence";
  const search = async () => {
    const from = location.hash;
    await saveName();
    const { room_id: room } = await client.seek(variant, wishes);
    // At home, a match opens by itself. One that was made at once has called already.
    if (location.hash === from && address().page) replaceAddress(isLive ? { room } : {});
  };
  const { seek } = inbox;
  if (seek?.status !== "waiting" || seek.pace === "live") return search();
  confirmFirst(
    "Replace your search?",
    `You are looking for a slow game of ${variantName(seek.variant)}. A new search ends that one.`,
    "Replace it",
    search,
  );
}

/** @param {Api["Seek"]} seek */
export async function playComputerInstead({ variant, players, difficulty, options }) {
  await stopSeeking().catch(allowing("no_seek"));
  const computers = Array(players - 1).fill({ kind: "computer", difficulty });
  await startGame(variant, computers, { options });
}
