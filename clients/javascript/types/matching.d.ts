/** @import { Client } from "./client.js" */
/** @import { Room } from "./room.js" */
/** Join each match of the player's seek, until one starts. @param {Client} client @param {{ name?: string, signal?: AbortSignal }} finding */
export function joinUntilStarted(client: Client, { name, signal }: {
    name?: string;
    signal?: AbortSignal;
}): Promise<Room>;
import type { Client } from "./client.js";
import type { Room } from "./room.js";
