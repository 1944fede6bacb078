// When the hall does not know this device's player. That may pass, so only they can give up on it.

import { checkToken } from "../base/failures.js";
import { client } from "../base/service.js";
import { Button, Form, Input } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { Card, Frame } from "../parts/frame.js";
import { h } from "../vendor/preact.js";

export function SignedOut() {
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
    Frame,
    { id: "signed-out", title: "dicehall" },
    h(
      Card,
      { title: "This device has been signed out" },
      h("p", null, "If you did not expect that, the hall may have a fault, so try again later."),
      h(
        Form,
        { class: "row", action: open },
        h(Input, { label: "A link that you kept", name: "link", required: true }),
        h("button", null, "Open"),
      ),
      h(Button, { class: "primary", action: checkToken }, "Try again"),
      h(Button, { action: startAfresh }, "Start as a new player"),
    ),
  );
}
