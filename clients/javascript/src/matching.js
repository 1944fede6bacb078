// From a seek to a round that has begun.

import { Conflict, Forbidden, NotFound } from "./errors.js";

/** @import { Client } from "./client.js" */
/** @import { Room } from "./room.js" */

/** Join each match of the player's seek, until one starts. @param {Client} client @param {{ name?: string, signal?: AbortSignal }} finding */
export async function joinUntilStarted(client, { name, signal }) {
  /** @type {Room | undefined} */
  let room;
  for await (const message of client.inbox({ signal })) {
    if (message.type === "inbox" || message.type === "seek") {
      if (!message.seek) {
        // The round may have begun while the stream was down.
        if (room && hasBegun(await room.refresh())) return room;
        throw new NotFound(404, "no_seek", "The seek has ended.");
      }
      const id = message.seek.room_id;
      room = id ? await client.join(id, { name }).catch(unlessLetDown) : undefined;
    } else if (message.type === "room" && message.room.id === room?.id && hasBegun(message.room))
      await room.refresh();
    if (room && hasBegun(room.state)) return room;
  }
  throw signal?.reason ?? new Error("The search was stopped.");
}

/** @param {Room["state"]} state */
const hasBegun = (state) => Boolean(state.turn || state.result);

/** Someone else may have let the match down already. @param {unknown} error @returns {undefined} */
function unlessLetDown(error) {
  if (!(error instanceof Conflict || error instanceof Forbidden)) throw error;
}
