// Telling the player what went wrong.

import { ApiError, ConnectionFailed } from "../../dicehall.js";
import { toast, showConnection } from "./toasts.js";
import { redraw } from "./redraw.js";
import { REFUSALS } from "./refusals.js";
import { client } from "./service.js";

/** A failure that the page has put into words itself. */
export class Explained extends Error {}

/** @type {string | undefined} */
let refusedToken;

/** @param {unknown} error @param {import("../../dicehall.js").ErrorCode[]} codes */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/** For `catch`: these refusals give null. @param {import("../../dicehall.js").ErrorCode[]} codes */
export const allowing =
  (...codes) =>
  (/** @type {unknown} */ error) =>
    hasCode(error, ...codes) ? null : Promise.reject(error);

/** @param {unknown} error */
export const mayPass = (error) =>
  error instanceof ApiError
    ? error.status === 429 || (error.status >= 500 && error.status !== 501)
    : error instanceof ConnectionFailed;

/** @param {unknown} error */
export function failureInWords(error) {
  if (error instanceof Explained) return error.message;
  if (error instanceof ApiError && error.reason === "blocked_by_you")
    return "You have blocked that player. Unblock them in your profile first.";
  const known = error instanceof ApiError && REFUSALS[error.code];
  if (known) return known;
  if (mayPass(error))
    return "The hall could not be reached, so that may not have happened. Try again.";
  return error instanceof ApiError ? "That cannot be done now." : "Something went wrong. Reload.";
}

/** @param {unknown} error */
export function showFailure(error) {
  showConnection(true);
  if (hasCode(error, "invalid_token")) checkToken();
  else toast(failureInWords(error));
}

export const isSignedOut = () => Boolean(refusedToken) && refusedToken === client.token;

/** A refusal may be of a token that has since been replaced, or may have passed. */
export async function checkToken() {
  const { token } = client;
  const isKnown = token && (await client.me().catch(allowing("invalid_token")));
  refusedToken = isKnown ? undefined : token;
  redraw();
}
