// Chooses the view from the address: `#api=…&room=…&invite=…`, all three optional.

import { Api } from "./api.js";
import { byId, notice, show } from "./dom.js";
import { openHome } from "./home.js";
import { openRoom } from "./room.js";

let visit;

async function route() {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const address = new URLSearchParams(location.hash.slice(1));
  const api = new Api(address.get("api") ?? new URL(".", location.href).href);
  const view = address.has("room") ? "room" : "home";
  byId("home-link").href = `#api=${api.url}`;
  byId("connection").textContent = "";
  show("home", false);
  show("room", false);
  try {
    if (view === "room") await openRoom(api, address.get("room"), address.get("invite"), signal);
    else await openHome(api, signal);
  } catch (error) {
    notice(error.message);
    if (view === "room" && error.status === 404) location.replace(`#api=${api.url}`);
    return;
  }
  if (signal.aborted) return;
  show(view, true);
  byId(view).querySelector("h1").focus();
}

window.addEventListener("hashchange", route);
window.addEventListener("unhandledrejection", (event) => notice(event.reason.message));
route();
