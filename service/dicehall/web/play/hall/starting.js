// Beginning a game, or a search for one.

import { address, goAfter, replaceAddress } from "../base/address.js";
import { client } from "../base/service.js";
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

/** @param {string} variant @param {Partial<Api["SeekRequest"]>} [wishes] */
export async function startSearch(variant, wishes) {
  // At home, a match opens by itself.
  if (address().page) replaceAddress();
  await saveName();
  await client.seek(variant, wishes);
}
