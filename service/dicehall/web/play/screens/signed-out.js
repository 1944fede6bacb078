// When the hall does not take this device's token. The token is kept until the player gives up on it.

import { allowing, checkToken } from "../base/failures.js";
import { useFresh } from "../base/hooks.js";
import { client, onlooker } from "../base/service.js";
import { Button, Form, Input } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { Card, Frame, Pending } from "../parts/frame.js";
import { h } from "../vendor/preact.js";

export function SignedOut() {
  const loading = useFresh(
    () => onlooker.player(client.playerId ?? "-").catch(allowing("player_not_found")),
    [],
  );
  if (loading.value === undefined) return h(Pending, loading);
  return h(Frame, { id: "signed-out", title: "dicehall" }, loading.value ? signedOut() : gone());
}

const gone = () =>
  h(
    Card,
    { title: "Your player is gone" },
    h(
      "p",
      null,
      "The hall no longer has the player of this device, or their games and ratings. That happens when a player is erased, or stays away for a year.",
    ),
    h(Button, { class: "primary", action: () => client.startAfresh() }, "Start as a new player"),
    h(Button, { action: checkToken }, "Try again"),
  );

function signedOut() {
  const startAfresh = () =>
    confirmFirst(
      "Start as a new player?",
      "Your games and ratings stay with the player that you were.",
      "Start afresh",
      () => client.startAfresh(),
    );
  const open = (/** @type {Record<string, string>} */ { link }) =>
    (location.hash = link.split("#")[1] ?? "");
  return h(
    Card,
    { title: "This device has been signed out" },
    h(
      "p",
      null,
      "Your games are still there. To come back, make a link in your profile on a device that is signed in, or come from your club’s site again.",
    ),
    h(
      Form,
      { class: "row", action: open },
      h(Input, { label: "A link that you kept", name: "link", required: true }),
      h("button", null, "Open"),
    ),
    h(Button, { action: checkToken }, "Try again"),
    h(Button, { action: startAfresh }, "Start as a new player"),
  );
}
