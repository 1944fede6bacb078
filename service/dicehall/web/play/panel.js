// The one dialog: for rules, options, reviews and questions.

import { button, byId, draw, h } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));

/** @param {string} title @param {Child} content */
export function openPanel(title, content, closing = "Close") {
  dialog.replaceChildren();
  draw(
    dialog,
    h("h2", { id: "panel-title", tabindex: -1, autofocus: true }, title),
    content,
    button(closing, closePanel),
  );
  if (!dialog.open) dialog.showModal();
}

export function closePanel() {
  dialog.close();
}

/** @param {string} question @param {string} consequence @param {string} yes @param {() => unknown} action */
export function confirmFirst(question, consequence, yes, action) {
  const agree = () => {
    closePanel();
    return action();
  };
  openPanel(
    question,
    [h("p", {}, consequence), button(yes, agree, { class: ["danger"] })],
    "Cancel",
  );
}
