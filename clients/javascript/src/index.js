// A client for dicehall, for browsers and Node.js.

export { Client } from "./client.js";
export * from "./errors.js";
export { readLink } from "./links.js";
export { Room } from "./room.js";
export { Tournament } from "./tournament.js";
export { verifyRound } from "./verify.js";
