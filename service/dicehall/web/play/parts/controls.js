// Buttons and fields. Each waits for its action, and shows no outcome before the service has answered.

import { redraw } from "../base/redraw.js";
import { toast } from "../base/toasts.js";
import { useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** Runs one action at a time, so that pressing again on a slow network does nothing. @param {string} [done] Said once it has succeeded. */
function useAction(done) {
  const isBusy = useRef(false);
  const run = async (/** @type {() => unknown} */ action) => {
    if (isBusy.current) return;
    isBusy.current = true;
    redraw();
    try {
      await action();
      if (done) toast(done);
    } finally {
      isBusy.current = false;
      redraw();
    }
  };
  return { run, waiting: { "data-waiting": isBusy.current || undefined } };
}

/**
 * With no `action` it is disabled, but keeps the focus.
 * @param {import("../vendor/preact.js").ButtonHTMLAttributes<HTMLButtonElement> & { action: (() => unknown) | false | null | undefined, done?: string }} props
 */
export function Button({ action, done, ...rest }) {
  const { run, waiting } = useAction(done);
  const onClick = () => action && run(action);
  return h("button", { type: "button", "aria-disabled": !action, onClick, ...waiting, ...rest });
}

/** @param {{ id?: string, class?: string, action: (fields: Record<string, string>) => unknown, done?: string, children?: Children }} props */
export function Form({ action, done, ...rest }) {
  const { run, waiting } = useAction(done);
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
    run(() => action(/** @type {Record<string, string>} */ (Object.fromEntries(fields))));
  };
  return h("form", { onSubmit, ...waiting, ...rest });
}

/** A pick is shown as waiting until `onPick` has ended. After that, only `value` counts. @param {Picking["value"]} value @param {Picking["onPick"]} onPick */
function usePick(value, onPick) {
  const [pending, setPending] = useState(/** @type {{ picked: string } | null} */ (null));
  const onChange = async (/** @type {Event} */ event) => {
    const own = { picked: valueOf(event) };
    setPending(own);
    try {
      await onPick?.(own.picked);
    } finally {
      setPending((latest) => (latest === own ? null : latest));
    }
  };
  const waiting = { "data-waiting": Boolean(pending) || undefined };
  return { shown: pending?.picked ?? `${value}`, onChange, waiting };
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
  const { shown, onChange, waiting } = usePick(value, onPick);
  const option = (/** @type {Picking["choices"][0]} */ [each, text]) =>
    h("option", { key: each, value: `${each}`, ...{ defaultSelected: `${each}` === shown } }, text);
  const control = onPick && { value: shown, onChange, ...waiting };
  return labelled(label, h("select", { name, ...control }, choices.map(option)));
}

/** A row of radio buttons. @param {Picking & { class?: string }} props */
export function Choices({ label, name = label, choices, value, onPick, class: look = "" }) {
  const { shown, onChange, waiting } = usePick(value, onPick);
  const radio = (/** @type {Picking["choices"][0]} */ [each, text]) =>
    h(
      "label",
      { key: each },
      h("input", { type: "radio", name, value: `${each}`, checked: `${each}` === shown, onChange }),
      text,
    );
  return h(
    "fieldset",
    { class: look, ...waiting },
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
