// Where the player is signed in, and how not to lose the way back.

import { wholeLinkTo } from "../base/address.js";
import { allowing, checkToken } from "../base/failures.js";
import { useFresh } from "../base/hooks.js";
import { remember } from "../base/memory.js";
import { redraw } from "../base/redraw.js";
import { client, ownList } from "../base/service.js";
import { dateOf } from "../base/words.js";
import { KNOWS_OF_LINKS } from "../hall/sign-in.js";
import { unlessBanned } from "../parts/ban.js";
import { Button } from "../parts/controls.js";
import { confirmFirst, openDialog } from "../parts/dialog.js";
import { Card, whenLoaded } from "../parts/frame.js";
import { Shareable } from "../parts/sharing.js";
import { h } from "../vendor/preact.js";

const LINK = "A link to keep";

/** A browser's own offer to install the page, where it makes one. @type {any} */
let installOffer;
window.addEventListener("beforeinstallprompt", (event) => {
  installOffer = event;
  redraw();
});

export function Devices() {
  const tokens = useFresh(() => ownList(() => client.tokens()), [client.token]);
  const makeLink = async () => {
    const url = wholeLinkTo({ token: (await client.addToken(LINK)).token });
    remember(KNOWS_OF_LINKS, true);
    navigator.storage?.persist?.();
    openDialog(LINK, () => [
      h(
        "p",
        null,
        "Open it on any device to carry on there. Whoever has it can play as you, so keep it to yourself.",
      ),
      h(Shareable, { label: "Your own link", url }),
    ]);
  };
  const signOutOthers = () =>
    confirmFirst(
      "Sign out everywhere else?",
      "Every other device is signed out, and every link that you have kept stops working.",
      "Yes, sign them out",
      () => client.replaceToken(),
    );
  return h(
    Card,
    { id: "devices", title: "Devices" },
    h(
      "p",
      { class: "faint" },
      "There is no password, and a browser may forget you after a week away. A link brings you back, here or on another device.",
    ),
    whenLoaded(tokens, (found) => [
      h("ul", { class: "rows" }, found.map(tokenRow)),
      found.length > 1 &&
        unlessBanned(h(Button, { action: signOutOthers }, "Sign out everywhere else")),
    ]),
    unlessBanned(h(Button, { class: "primary", action: makeLink }, "Make a link to keep")),
    installing(),
  );
}

/** @param {Api["TokenInfo"]} token */
function tokenRow({ token_id: id, label, created_at, current, kind }) {
  const name = current ? "This device" : (label ?? (kind === "app" ? "An app" : "Another device"));
  const mayKnowLinks = !current && kind === "device" && label !== LINK;
  const links = mayKnowLinks ? " Your links stop working too, or it could come back by one." : "";
  const ask = () =>
    confirmFirst(
      `${name}: sign out?`,
      current ? "You will need your link to come back." : `It will no longer play as you.${links}`,
      "Yes, sign out",
      async () => {
        if (mayKnowLinks) await endLinks();
        await client.removeToken(id);
        if (current) await checkToken();
      },
    );
  return h(
    "li",
    { key: id },
    h(
      "span",
      null,
      h("b", null, name),
      created_at && h("span", { class: "faint" }, `Since ${dateOf(created_at)}`),
    ),
    unlessBanned(h(Button, { action: ask, "aria-label": `Sign out: ${name}` }, "Sign out")),
  );
}

/** A device knows the link that it came by, and any that it has made. */
async function endLinks() {
  for (const { token_id: id, label, current } of await client.tokens())
    if (label === LINK && !current) await client.removeToken(id).catch(allowing("token_not_found"));
  remember(KNOWS_OF_LINKS, false);
}

function installing() {
  if (matchMedia("(display-mode: standalone)").matches) return null;
  const install = () => installOffer.prompt().finally(() => (installOffer = undefined));
  return installOffer
    ? h(Button, { action: install }, "Install this page")
    : h(
        "p",
        { class: "faint" },
        "To install this page, choose “Add to Home Screen” in the browser’s menu. If it does not know you there, paste your link on its home screen.",
      );
}
