// The player's name, and carrying on from another device.

import { Client, Unauthorized } from "../dicehall.js";
import { button, h } from "./dom.js";
import { storage } from "./memory.js";
import { notice } from "./messages.js";
import { confirmFirst, openPanel } from "./panel.js";
import { homeLink, linkToCopy } from "./parts.js";

export const rememberedName = () => storage.getItem("dicehall name") ?? "";

/** @param {string | null | undefined} name */
export const rememberName = (name) => storage.setItem("dicehall name", name ?? "");

/** @param {Client} client @param {string} typed */
export async function goBy(client, typed) {
  const { name } = await client.changeMe({ name: typed.trim() || " " });
  rememberName(name);
}

/** @param {Client} client */
export function deviceCard(client) {
  const show = async () => {
    const { token } = await client.addToken("Browser");
    const link = new URL(`${homeLink(client)}&token=${token}`, location.href).href;
    openPanel("Carry on from another device", [
      h("p", {}, "Open this link there. Whoever has it can play as you, so keep it to yourself."),
      linkToCopy("Your own link", link),
    ]);
  };
  return h("section.card", { id: "devices" }, button("Carry on from another device", show));
}

/** @param {unknown} error */
export const isSignedOut = (error) =>
  error instanceof Unauthorized && error.code === "invalid_token";

/** Nobody, if the hall does not know their token. @param {Client} client */
const whoIs = (client) =>
  client.me().catch((error) => (isSignedOut(error) ? null : Promise.reject(error)));

/** @param {Client} client @param {string} token */
export async function offerSignIn(client, token) {
  const offered = await whoIs(new Client(client.url, { token }));
  if (!offered) return notice("That link to carry on no longer works. Make a new one.");
  const { id, name } = offered;
  const isSame = id === client.playerId;
  if (isSame && (await whoIs(client))) return;
  const loss =
    client.token && !isSame ? " The games that you have here now will be out of your reach." : "";
  confirmFirst(
    `Carry on as ${name ?? "the player of this link"}?`,
    `Do this only if you made the link yourself.${loss}`,
    "Carry on",
    async () => {
      await new Client(client.url, { token, storage }).identify();
      rememberName(name);
      location.reload();
    },
  );
}
