// The service, as this browser's player and as nobody.

import { ApiError, Client } from "../../dicehall.js";
import { serviceUrl } from "./address.js";
import { refresh } from "./freshness.js";
import { storage } from "./memory.js";
import { showConnection } from "./toasts.js";

// An answer's date is in whole seconds, and is a little old.
const LEAST_SKEW_MS = 4000;

let skew = 0;

/** By the service's clock, if this device's is wrong. */
export const now = () => Date.now() + (Math.abs(skew) > LEAST_SKEW_MS ? skew : 0);

/** The service is there, and lacks only what this request needs. @param {unknown} error */
export const isPartlyAway = (error) =>
  error instanceof ApiError && ["database_unavailable", "solving"].includes(error.code);

export const client = new Client(serviceUrl, {
  storage,
  retryFor: 15,
  // Two heartbeats are ten seconds apart.
  streamTimeout: 22,
  onRetry(error) {
    if (!isPartlyAway(error)) showConnection(false);
  },
  async fetch(url, request) {
    const answer = await fetch(url, request);
    if (answer.status < 500) showConnection(true);
    // A room's own stream tells what a move has changed.
    const isMove = `${url}`.includes("/v1/rooms/") && answer.status !== 403;
    if (request?.method && request.method !== "GET" && !isMove) refresh();
    skew = Date.parse(answer.headers.get("date") ?? "") - Date.now() || skew;
    return answer;
  },
});

/** For reading on the side: it fails quietly, and never makes the player seem to be in a room. */
export const onlooker = new Client(serviceUrl);

/** A list of the player's. Asking with no player would make one. @template T @param {() => Promise<T[]>} list */
export const ownList = async (list) => (client.token ? list() : []);

/** @param {string | null | undefined} playerId */
export const isMe = (playerId) => Boolean(playerId) && playerId === client.playerId;
