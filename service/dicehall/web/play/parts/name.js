// The player's name, wherever they can type it.

import { hasUnsavedName, saveName, typedName, typeName } from "../hall/me.js";
import { h } from "../vendor/preact.js";
import { unlessBanned } from "./ban.js";
import { Form, Input, valueOf } from "./controls.js";

export function NameField() {
  const save = (/** @type {Record<string, string>} */ { name }) => {
    typeName(name);
    return saveName();
  };
  return unlessBanned(
    h(
      Form,
      { action: save, done: "Your name is saved." },
      h(Input, {
        label: hasUnsavedName() ? "Your name (not saved yet)" : "Your name",
        name: "name",
        value: typedName(),
        maxLength: 40,
        enterkeyhint: "done",
        onInput: (event) => typeName(valueOf(event)),
        onBlur: saveName,
      }),
    ),
  );
}
