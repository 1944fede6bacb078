// Beginning a game, or a search for one.

import { address, goAfter, replaceAddress } from "../base/address.js";
import { allowing } from "../base/failures.js";
import { client } from "../base/service.js";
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
    const room = await client.createRoom(variant, {
      seats: [{ kind: "player" }, ...others],
      // With a link that anyone may pass on, the host sees who has come before starting.
      auto_start: others.every((seat) => seat.kind !== "open" || seat.reserved_for),
      computer_delay_ms: COMPUTER_DELAY_MS,
      ...terms,
    });
    return { room: room.id };
  });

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
