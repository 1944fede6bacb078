// When the hall does not know this device's player. That may pass, so only they can give up on it.

import { rememberedName } from "./account.js";
import { button, byId, draw, h } from "./dom.js";
import { showConnection } from "./messages.js";
import { confirmFirst } from "./panel.js";
import { focusHeading, header } from "./parts.js";

/** @param {Client} client @param {() => unknown} reopen */
export function showSignedOut(client, reopen) {
  const startAfresh = () =>
    confirmFirst(
      "Start as a new player?",
      "Your games and ratings stay with the player that you were.",
      "Start afresh",
      () => client.startAfresh({ name: rememberedName() || null }).then(reopen),
    );
  showConnection(true);
  document.title = "dicehall";
  draw(
    byId("page"),
    header(client, h("h1", { tabindex: -1 }, "dicehall")),
    h(
      "main",
      { id: "signed-out" },
      h(
        "section.card",
        {},
        h("h2", {}, "This device has been signed out"),
        h(
          "p",
          {},
          "If you did not expect that, the hall may have a fault, so try again later. ",
          "If you are signed in on another device, you can carry on from there.",
        ),
        h(
          "div.row",
          {},
          button("Try again", reopen, { class: ["primary"] }),
          button("Start as a new player", startAfresh),
        ),
      ),
    ),
  );
  focusHeading();
}
