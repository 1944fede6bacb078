// The one dialog, for menus and questions; and the notices, which must show above it.

import { notices } from "../base/notices.js";
import { redraw } from "../base/redraw.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./controls.js";

/** @type {{ title: string, content: () => Children, closing: string } | undefined} */
let shown;

/** `content` is called at each drawing, so it stays up to date. @param {string} title @param {() => Children} content */
export function openDialog(title, content, closing = "Close") {
  shown = { title, content, closing };
  redraw();
}

export function closeDialog() {
  shown = undefined;
  redraw();
}

/** @param {string} question @param {string} consequence @param {string} yes @param {() => unknown} action */
export function confirmFirst(question, consequence, yes, action) {
  const agree = () => {
    closeDialog();
    return action();
  };
  const content = () => [
    h("p", null, consequence),
    h(Button, { class: "danger", action: agree }, yes),
  ];
  openDialog(question, content, "No, go back");
}

export function Dialog() {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    if (!shown) return element.current?.close();
    if (!element.current?.open) element.current?.showModal();
    element.current?.querySelector("h2")?.focus();
  }, [shown]);
  return [
    !shown && h(Notices, null),
    h(
      "dialog",
      { ref: element, "aria-labelledby": "dialog-title", onCancel: closeDialog },
      shown &&
        h(
          "div",
          { key: shown, class: "stack" },
          h("h2", { id: "dialog-title", tabIndex: -1 }, shown.title),
          shown.content(),
          h(Button, { action: closeDialog }, shown.closing),
          h(Notices, null),
        ),
    ),
  ];
}

const Notices = () =>
  h(
    "div",
    { id: "notices", role: "log", "aria-label": "Notices" },
    !notices.isConnected && h("p", { id: "connection" }, "Reconnecting…"),
    notices.shown.map(({ text }) => h("p", { key: text }, text)),
  );
