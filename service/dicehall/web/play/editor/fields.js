// Controls that only the editor needs.

import { Input, valueOf } from "../parts/controls.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @param {{ label: string, checked: boolean, onSet: (checked: boolean) => void }} props */
export const Check = ({ label, checked, onSet }) =>
  h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", checked, onChange: () => onSet(!checked) }),
    label,
  );

/** It shows what is typed until it is left, and then the nearest number that is allowed. @param {{ label: string, value: number, min: number, max: number, onSet: (value: number) => void }} props */
export function Amount({ label, value, min, max, onSet }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const onInput = (/** @type {Event} */ event) => {
    setTyped(valueOf(event));
    onSet(Math.min(Math.max(Math.round(+valueOf(event)), min), max));
  };
  const field = {
    type: /** @type {const} */ ("number"),
    min,
    max,
    value: typed ?? value,
    onInput,
    onBlur: () => setTyped(null),
  };
  return h(Input, { label: `${label} (${min} to ${max})`, ...field });
}

/** As a list's choices. @param {number} least @param {number} most */
export const numbers = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, n) => [least + n, least + n]);
