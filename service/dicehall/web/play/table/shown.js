// A tap means what the screen showed. A tab that has fallen behind must not act on a later position.

import { hasCode } from "../base/failures.js";
import { reconnect } from "../base/following.js";

const TRIES = 5;

/** What a move depends on. @param {Position} position */
export const turnOf = ({ round, turn }) =>
  [round, turn?.seat, turn?.number, turn?.rolls_left, turn?.dice].join();

/** What resigning, leaving, starting and removing depend on. @type {Basis} */
export const tableOf = ({ round, status, seats }) =>
  [round, status, seats.map((seat) => seat.player_id ?? seat.reserved_for)].join();

/**
 * Send a command with the version that was shown, or with a later one that has the same basis: a hold,
 * or someone's new name, should spoil no tap. If it is refused, the room catches up.
 * @param {Room} room
 * @param {RoomState} shown
 * @param {Basis} basis
 * @param {Command} command
 */
export async function asShown(room, shown, basis, command) {
  const isAsShown = () => basis(room.state) === basis(shown);
  for (let tries = 1; ; tries++) {
    try {
      return await command({ expectedVersion: (isAsShown() ? room.state : shown).version });
    } catch (error) {
      if (!hasCode(error, "version_conflict")) throw error;
      await room.refresh();
      if (isAsShown() && tries < TRIES) continue;
      reconnect();
      throw error;
    }
  }
}
