// The service, as this browser's player and as nobody.

import { Client } from "../../dicehall.js";
import { serviceUrl } from "./address.js";
import { storage } from "./memory.js";
import { showConnection } from "./notices.js";

export const client = new Client(serviceUrl, {
  storage,
  retryFor: 15,
  // Two heartbeats are ten seconds apart.
  streamTimeout: 22,
  onRetry: () => showConnection(false),
  async fetch(url, request) {
    const answer = await fetch(url, request);
    if (answer.status < 500) showConnection(true);
    return answer;
  },
});

/** For reading on the side: it fails quietly, and never makes the player seem to be in a room. */
export const onlooker = new Client(serviceUrl);

/** @param {string | null | undefined} playerId */
export const isMe = (playerId) => Boolean(playerId) && playerId === client.playerId;
