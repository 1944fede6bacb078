// Small pieces that several views have.

import { button, byId, h } from "./dom.js";
import { notice } from "./messages.js";

/** @param {Client} client */
export const homeLink = (client) => `#api=${client.url}`;

/** @param {Client} client @param {string} id */
export const roomLink = (client, id) => `${homeLink(client)}&room=${id}`;

/** @param {Client} client @param {string} id */
export const backToTournament = (client, id) =>
  button("Back to the tournament", () => (location.hash = `${homeLink(client)}&tournament=${id}`), {
    class: ["primary"],
  });

/** @param {Client} client @param {Child[]} children */
export function header(client, ...children) {
  const logo = h("img", { src: "play/icon.svg", alt: "" });
  return h("header", {}, h("a", { href: homeLink(client), "aria-label": "Home" }, logo), children);
}

export function focusHeading() {
  byId("page").querySelector("h1")?.focus();
}

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

/** @param {string} label @param {Record<string, any>} attributes */
export const nameField = (label, attributes) =>
  field(label, h("input", { maxlength: 40, autocomplete: "off", ...attributes }));

/** @param {string} label @param {string} link */
export function linkToCopy(label, link) {
  const copy = async () => {
    /** @type {HTMLInputElement} */ (byId("link")).select();
    // The newer clipboard is not offered to a page on plain HTTP.
    notice(document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
  };
  return h(
    "div.row",
    {},
    field(label, h("input", { id: "link", readonly: true, value: link })),
    button("Copy", copy),
  );
}

/** @param {(form: HTMLFormElement) => Promise<unknown>} action */
export function onSubmit(action) {
  return async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (submitting.has(form)) return;
    submitting.add(form);
    await action(form).finally(() => submitting.delete(form));
  };
}

const submitting = new WeakSet();
