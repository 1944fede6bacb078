// Telling the player what went wrong, in their words and never the API's.

import { ApiError, ConnectionFailed, RateLimited, Unavailable } from "../dicehall.js";
import { byId } from "./dom.js";
import { closePanel } from "./panel.js";

/** @type {Record<string, string>} */
const BY_CODE = {
  api_key_required: "This hall takes new players only through its own apps.",
  invalid_invite: "This link no longer gives a seat. Ask the host for a new one.",
  invalid_name: "A name can be up to 40 characters long, on one line.",
  no_solver: "These rules have no hints, and no computer above Easy.",
  not_accepting_invitations: "That player is not taking challenges.",
  not_host: "Only the host can do that.",
  player_not_found: "That player has left the hall.",
  player_not_gone: "The game cannot be ended yet: the other player has not been gone long enough.",
  players_not_connected: "Someone is not connected yet. Wait for them.",
  room_closed: "This game is closed.",
  room_full: "Every seat is taken, but you can watch.",
  room_not_found: "There is no such game. It may have expired.",
  round_gone: "That game is too old to look at.",
  round_in_progress: "That must wait until the game is over.",
  too_many_failed_matches: "You have missed three matches. Try again in ten minutes.",
  too_many_invitations: "That player has too many invitations waiting.",
  version_conflict: "The game had moved on, so that was not done. Look again.",
};

let noticeTimer = 0;

/** @param {string} text */
export function notice(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(notice, 8000, "");
}

/** @param {unknown} error */
export function showFailure(error) {
  closePanel();
  notice(inWords(error));
}

/** @param {unknown} error */
function inWords(error) {
  if (error instanceof ConnectionFailed || error instanceof Unavailable)
    return "The game could not be reached, so that may not have happened. Try again.";
  if (error instanceof ApiError && error.code in BY_CODE) return BY_CODE[error.code];
  if (error instanceof RateLimited) return "That is too much at once. Wait a little.";
  return error instanceof ApiError ? "That cannot be done now." : "Something went wrong. Reload.";
}

/** @param {boolean} isConnected */
export function showConnection(isConnected) {
  byId("connection").textContent = isConnected ? "" : "Reconnecting…";
}
