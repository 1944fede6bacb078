// The one dialog, for menus and questions.

import { redraw } from "../base/redraw.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./controls.js";
import { Toasts } from "./toasts.js";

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

/** The question stays until the service has answered. @param {string} question @param {string} consequence @param {string} yes @param {() => unknown} action @param {string} [done] */
export function confirmFirst(question, consequence, yes, action, done) {
  const agree = async () => {
    // It is too late to go back.
    if (shown) shown.closing = "Close";
    try {
      await action();
    } finally {
      if (shown?.content === content) closeDialog();
    }
  };
  const content = () => [
    h("p", null, consequence),
    h(Button, { class: "danger", action: agree, done }, yes),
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
  return h(
    "dialog",
    { ref: element, "aria-labelledby": "dialog-title", onCancel: closeDialog },
    shown &&
      h(
        "div",
        { key: shown, class: "stack" },
        h("h2", { id: "dialog-title", tabIndex: -1 }, shown.title),
        shown.content(),
        h(Button, { action: closeDialog }, shown.closing),
        h(Toasts, { place: "dialog" }),
      ),
  );
}
