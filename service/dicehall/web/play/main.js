// Chooses the view from the address: `#api=…&room=…&invite=…`, all three optional. A tournament's
// link has `tournament` in place of `room`.

import { Client, DicehallError, NotFound } from "../dicehall.js";
import { isSignedOut, offerSignIn } from "./account.js";
import { byId, draw, h } from "./dom.js";
import { openHome } from "./home.js";
import { storage } from "./memory.js";
import { showConnection, showFailure } from "./messages.js";
import { closePanel } from "./panel.js";
import { homeLink } from "./parts.js";
import { openRoom } from "./room.js";
import { showSignedOut } from "./signed-out.js";
import { ignoreDoubleTaps } from "./taps.js";
import { openTournament } from "./tournament.js";

// Two heartbeats are ten seconds apart.
const SETTINGS = { storage, retryFor: 15, streamTimeout: 22, onRetry: () => showConnection(false) };

let visit = new AbortController();

const address = () => new URLSearchParams(location.hash.slice(1));
const connect = () =>
  new Client(address().get("api") ?? new URL(".", location.href).href, SETTINGS);

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [roomId, invite, token] = ["room", "invite", "token"].map((name) => address().get(name));
  const isTournament = address().has("tournament");
  closePanel();
  draw(byId("page"), h("p.waiting", {}, "Loading…"));
  const client = connect();
  try {
    if (token) history.replaceState(null, "", homeLink(client));
    if (token && !roomId) offerSignIn(client, token);
    if (roomId) await openRoom(client, roomId, invite, signal);
    else if (isTournament) await openTournament(client, location.hash, signal);
    else await openHome(client, signal);
  } catch (error) {
    if (signal.aborted) return;
    // A link's offer to carry on is the way back in.
    if (isSignedOut(error) && !token) closePanel();
    fail(error);
    if ((roomId || isTournament) && error instanceof NotFound) location.replace(homeLink(client));
  }
}

/** @param {unknown} error */
function fail(error) {
  if (!isSignedOut(error)) return showFailure(error);
  visit.abort();
  showSignedOut(connect(), route);
}

window.addEventListener("hashchange", route);
window.addEventListener("unhandledrejection", (event) => {
  const hasLeftView = event.reason?.name === "AbortError";
  if (hasLeftView || event.reason instanceof DicehallError) event.preventDefault();
  if (!hasLeftView) fail(event.reason);
});
ignoreDoubleTaps();
route();
