// Chooses the view from the address: `#api=…&room=…&invite=…`, all three optional.

import { ApiError, Client, DicehallError, NotFound } from "../dicehall.js";
import { offerSignIn } from "./account.js";
import { byId, draw, h } from "./dom.js";
import { openHome } from "./home.js";
import { storage } from "./memory.js";
import { showConnection, showFailure } from "./messages.js";
import { closePanel } from "./panel.js";
import { homeLink } from "./parts.js";
import { openRoom } from "./room.js";
import { ignoreDoubleTaps } from "./taps.js";

// Two heartbeats are ten seconds apart.
const SETTINGS = { storage, retryFor: 15, streamTimeout: 22, onRetry: () => showConnection(false) };

let visit = new AbortController();

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const address = new URLSearchParams(location.hash.slice(1));
  const [roomId, token] = [address.get("room"), address.get("token")];
  closePanel();
  draw(byId("page"), h("p.waiting", {}, "Loading…"));
  const client = new Client(address.get("api") ?? new URL(".", location.href).href, SETTINGS);
  try {
    if (token) history.replaceState(null, "", homeLink(client));
    if (roomId) await openRoom(client, roomId, address.get("invite"), signal);
    else await Promise.all([openHome(client, signal), token && offerSignIn(client, token)]);
  } catch (error) {
    if (signal.aborted) return;
    showFailure(error);
    if (error instanceof ApiError && error.code === "invalid_token" && !client.token) route();
    else if (roomId && error instanceof NotFound) location.replace(homeLink(client));
  }
}

window.addEventListener("hashchange", route);
window.addEventListener("unhandledrejection", (event) => {
  const hasLeftView = event.reason?.name === "AbortError";
  if (hasLeftView || event.reason instanceof DicehallError) event.preventDefault();
  if (!hasLeftView) showFailure(event.reason);
});
ignoreDoubleTaps();
route();
