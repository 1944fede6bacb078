// The service, as this browser's player and as nobody.

import { ApiError, Client } from "../../dicehall.js";
import { serviceUrl } from "./address.js";
import { storage } from "./memory.js";
import { showConnection } from "./notices.js";

// An answer's date is in whole seconds, and is a little old.
const LEAST_SKEW_MS = 4000;

let skew = 0;

/** By the service's clock, if this device's is wrong. */
export const now = () => Date.now() + (Math.abs(skew) > LEAST_SKEW_MS ? skew : 0);

export const client = new Client(serviceUrl, {
  storage,
  retryFor: 15,
  // Two heartbeats are ten seconds apart.
  streamTimeout: 22,
  onRetry(error) {
    const isOnlyHistory = error instanceof ApiError && error.code === "database_unavailable";
    if (!isOnlyHistory) showConnection(false);
  },
  async fetch(url, request) {
    const answer = await fetch(url, request);
    if (answer.status < 500) showConnection(true);
    skew = Date.parse(answer.headers.get("date") ?? "") - Date.now() || skew;
    return answer;
  },
});

/** For reading on the side: it fails quietly, and never makes the player seem to be in a room. */
export const onlooker = new Client(serviceUrl);

/** @param {string | null | undefined} playerId */
export const isMe = (playerId) => Boolean(playerId) && playerId === client.playerId;
