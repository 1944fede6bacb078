// Carrying on as the same player, on a device that has opened their link.

import { Client } from "../../dicehall.js";
import { allowing } from "../base/failures.js";
import { remember, storage } from "../base/memory.js";
import { toast } from "../base/toasts.js";
import { client, isMe } from "../base/service.js";
import { confirmFirst } from "../parts/dialog.js";

/** Remembered once the player needs no warning that a browser may forget them. */
export const KNOWS_OF_LINKS = "knows of links";

const SYSTEMS = ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"];
const BROWSERS = ["Firefox", "Edg", "Chrome", "Safari"];

/** @param {Client} asker */
const whoIs = (asker) => asker.me().catch(allowing("invalid_token"));

function thisDevice() {
  const among = (/** @type {string[]} */ names) =>
    names.find((name) => navigator.userAgent.includes(name));
  return `${among(BROWSERS)?.replace("Edg", "Edge") ?? "A browser"} on ${among(SYSTEMS) ?? "a device"}`;
}

/** @param {string} token */
export async function offerSignIn(token) {
  const byLink = new Client(client.url, { token });
  const offered = await whoIs(byLink);
  if (!offered) return toast("That link to carry on no longer works. Make a new one.");
  if (isMe(offered.id) && (await whoIs(client))) return toast("You are signed in here already.");
  const isAnother = client.token && !isMe(offered.id);
  const loss = isAnother ? " The games that you have here now will be out of your reach." : "";
  confirmFirst(
    `Carry on as ${offered.name ?? "the player of this link"}?`,
    `Carry on if you kept this link yourself, or if your club’s own site or app sent you here. Anyone else who sent it could follow your games and play as you.${loss}`,
    "Carry on",
    async () => {
      // A token of its own, so that this device can be signed out alone. A ban forbids making one.
      const own = await byLink.addToken(thisDevice()).catch(allowing("banned"));
      await new Client(client.url, { token: own?.token ?? token, storage }).identify();
      remember(KNOWS_OF_LINKS, true);
    },
  );
}
