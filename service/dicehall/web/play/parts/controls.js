// Buttons and fields.

import { redraw } from "../base/redraw.js";
import { useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** Runs one action at a time, so that pressing again on a slow network does nothing. */
function useOneAtATime() {
  const isBusy = useRef(false);
  return async (/** @type {() => unknown} */ action) => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await action();
    } finally {
      isBusy.current = false;
      redraw();
    }
  };
}

/**
 * With no `action` it is disabled, but keeps the focus.
 * @param {import("../vendor/preact.js").ButtonHTMLAttributes<HTMLButtonElement> & { action: (() => unknown) | false | null | undefined }} props
 */
export function Button({ action, ...rest }) {
  const run = useOneAtATime();
  const onClick = () => action && run(action);
  return h("button", { type: "button", "aria-disabled": !action, onClick, ...rest });
}

/** @param {{ id?: string, class?: string, action: (fields: Record<string, string>) => unknown, children?: Children }} props */
export function Form({ action, ...rest }) {
  const run = useOneAtATime();
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
    run(() => action(/** @type {Record<string, string>} */ (Object.fromEntries(fields))));
  };
  return h("form", { onSubmit, ...rest });
}

/** @param {{ label: string } & import("../vendor/preact.js").JSX.IntrinsicElements["input"]} props */
export const Input = ({ label, ...rest }) =>
  labelled(label, h("input", /** @type {{}} */ ({ autocomplete: "off", ...rest })));

/**
 * @typedef {object} Picking
 * @property {string} label
 * @property {string} [name] In its form.
 * @property {Children[][]} choices Each value, with what is shown for it.
 * @property {Children} [value]
 * @property {(value: string) => unknown} [onPick]
 */

/** Without `onPick` it keeps its own choice, and `value` is only the first. @param {Picking} props */
export function Select({ label, name, choices, value = choices[0]?.[0], onPick }) {
  const option = (/** @type {Picking["choices"][0]} */ [each, text]) => {
    const attributes = { [onPick ? "selected" : "defaultSelected"]: `${each}` === `${value}` };
    return h("option", { key: each, value: `${each}`, ...attributes }, text);
  };
  const onChange = (/** @type {Event} */ event) => onPick?.(valueOf(event));
  return labelled(label, h("select", { name, onChange }, choices.map(option)));
}

/** A row of radio buttons. @param {Picking & { class?: string }} props */
export function Choices({ label, name = label, choices, value, onPick, class: look = "" }) {
  const onChange = (/** @type {Event} */ event) => onPick?.(valueOf(event));
  const radio = (/** @type {Picking["choices"][0]} */ [each, shown]) =>
    h(
      "label",
      { key: each },
      h("input", { type: "radio", name, value: `${each}`, checked: each === value, onChange }),
      shown,
    );
  return h(
    "fieldset",
    { class: look },
    h("legend", null, label),
    h("div", { class: "choices" }, choices.map(radio)),
  );
}

/** @param {string} label @param {Children} control */
export const labelled = (label, control) =>
  h("label", { class: "field" }, h("span", null, label), control);

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** The names whose condition holds. @param {Record<string, unknown>} conditions */
export const classes = (conditions) =>
  Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
