export { Client, Room, Tournament, readLink, verifyRound } from "./types/index.js";
export * from "./types/errors.js";
export type * from "./api.js";
