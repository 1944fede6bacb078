// Text to send to someone: by the device's share sheet, or else by copying.

import { toast } from "../base/toasts.js";
import { useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button, labelled } from "./controls.js";

/** @param {{ label: string, url: string, text?: string }} props */
export function Shareable({ label, url, text }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const copy = () => {
    field.current?.select();
    // The newer clipboard is not offered to a page on plain HTTP.
    toast(document.execCommand("copy") ? "Copied." : "Copy what is selected.");
  };
  const [value, rows] = text ? [`${text}\n${url}`, 4] : [url, 1];
  return h(
    "div",
    { class: "row" },
    labelled(label, h("textarea", { ref: field, readOnly: true, value, rows })),
    "share" in navigator &&
      h(Button, { class: "primary", action: () => navigator.share({ text, url }) }, "Share"),
    h(Button, { action: copy }, "Copy"),
  );
}
