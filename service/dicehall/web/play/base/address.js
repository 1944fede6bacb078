// Every screen has an address, after the `#`. Its `api` names the service, if that is another host.

import { readLink } from "../../dicehall.js";
import { redraw } from "./redraw.js";

const OWN_SERVICE = new URL(".", location.href).href.replace(/\/$/, "");

/** @returns {Address} */
const inHash = () => readLink(location.hash);

function serviceInHash() {
  const { api = "" } = inHash();
  return /^https?:\/\/[^/]/i.test(api) ? api.replace(/\/+$/, "") : OWN_SERVICE;
}

export const serviceUrl = serviceInHash();

/** @returns {Address} */
export const address = () => ({ ...inHash(), ...history.state, place: undefined });

/** @param {Record<string, string | number | null | undefined>} fields */
export function linkTo(fields = {}) {
  const api = serviceUrl === OWN_SERVICE ? null : serviceUrl;
  const given = Object.entries({ ...fields, api }).filter(([, value]) => value);
  return `#${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

/** For sending to someone. @param {Parameters<typeof linkTo>[0]} fields */
export const wholeLinkTo = (fields) => new URL(linkTo(fields), location.href).href;

/** @param {Parameters<typeof linkTo>[0]} fields */
export function goTo(fields = {}) {
  location.hash = linkTo(fields);
}

/** Go where `work` says, unless the player has moved on while it took its time. @param {() => Promise<Parameters<typeof linkTo>[0]>} work */
export async function goAfter(work, go = goTo) {
  const from = location.hash;
  const fields = await work();
  if (location.hash === from) go(fields);
}

/** Change the address, and leave no step for Back. @param {Parameters<typeof linkTo>[0]} fields */
export function replaceAddress(fields = {}) {
  history.replaceState(null, "", linkTo(fields));
  redraw();
}

/** For a game whose address would give its dice away. Reloading and Back still find it. */
export function hideAddress() {
  // Each has a mark of its own, or going from one to another would not count as a change.
  history.replaceState({ ...address(), ...history.state }, "", linkTo({ private: Date.now() }));
}

/** @param {(token?: string) => void} onArrival */
export function watchAddress(onArrival) {
  const arrive = () => {
    if (serviceInHash() !== serviceUrl) return location.reload();
    // People share what the address bar shows, so no secret stays in it.
    const { token, invite, ...open } = inHash();
    if (token || invite) history.replaceState({ invite }, "", linkTo(open));
    onArrival(token);
    redraw();
  };
  window.addEventListener("hashchange", arrive);
  arrive();
}
