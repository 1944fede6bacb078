// The player's name, wherever they can type it.

import { notice } from "../base/notices.js";
import { saveName, typedName, typeName } from "../hall/me.js";
import { h } from "../vendor/preact.js";
import { Form, Input, valueOf } from "./controls.js";

export function NameField() {
  const confirm = () => saveName().then(() => notice("Your name is saved."));
  return h(
    Form,
    { action: confirm },
    h(Input, {
      label: "Your name",
      value: typedName(),
      maxLength: 40,
      enterkeyhint: "done",
      onInput: (event) => typeName(valueOf(event)),
      onChange: saveName,
    }),
  );
}
