// What surrounds every screen.

import { address, linkTo } from "../base/address.js";
import { failureInWords } from "../base/failures.js";
import { useTask } from "../base/hooks.js";
import { returnToPlace } from "../base/place.js";
import { isMuted, toggleMute } from "../base/sounds.js";
import { inbox, isInvitedTo, isMyTurnIn } from "../hall/inbox.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Picture } from "./art.js";
import { Calls } from "./calls.js";
import { Button } from "./controls.js";

/** `alert` goes before the title in the browser's tab. @param {{ title: string, id: string, alert?: string | false, tools?: Children, children?: Children }} props */
export function Frame({ title, id, alert, tools, children }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const waiting = [...inbox.rooms.values()].filter(
    (room) => room.id !== address().room && (isMyTurnIn(room) || isInvitedTo(room)),
  ).length;
  useLayoutEffect(() => {
    document.title = alert ? `${alert} · ${title}` : waiting ? `(${waiting}) ${title}` : title;
  });
  useTask(
    (signal) => {
      if (!document.querySelector("dialog[open]")) heading.current?.focus();
      returnToPlace(signal);
    },
    [id],
  );
  const homeLabel = waiting ? `Home, where ${waiting} wait for you` : "Home";
  return h(
    "div",
    { id: "page" },
    h(
      "header",
      null,
      h(
        "a",
        { href: linkTo(), class: "tool", "aria-label": homeLabel },
        h(Picture, { name: "logo", class: "logo" }),
        waiting > 0 && h("span", { class: "badge" }, waiting),
      ),
      h("h1", { ref: heading, tabIndex: -1 }, title),
      tools,
      h(
        Button,
        { class: "tool", action: toggleMute, "aria-label": "Mute", "aria-pressed": isMuted() },
        h(Picture, { name: isMuted() ? "muted" : "sound" }),
      ),
    ),
    h(Calls, { isAtHome: id === "home" }),
    h("main", { id }, children),
  );
}

/** A button for the header. @param {{ label: string, picture: string, action: () => unknown }} props */
export const Tool = ({ label, picture, action }) =>
  h(
    Button,
    { class: "tool", action, "aria-label": label, title: label },
    h(Picture, { name: picture }),
  );

/** @param {{ title?: Children, id?: string, children?: Children }} props */
export const Card = ({ title, id, children }) =>
  h("section", { id, class: "card stack" }, title && h("h2", null, title), children);

/** A whole screen that has not loaded, or could not. @param {import("../base/hooks.js").Loading<unknown>} loading */
export const Pending = (loading) =>
  h(
    Frame,
    { title: "dicehall", id: "pending" },
    h(Card, null, absent(loading), Boolean(loading.error) && h("a", { href: linkTo() }, "Go home")),
  );

/**
 * What `show` makes of a value, or else why there is none.
 * @template T
 * @param {import("../base/hooks.js").Loading<T>} loading
 * @param {(value: T) => Children} show
 */
export const whenLoaded = (loading, show) =>
  loading.value === undefined ? absent(loading) : show(loading.value);

/** @param {import("../base/hooks.js").Loading<unknown>} loading */
const absent = ({ error, reload }) =>
  error
    ? [h("p", { role: "alert" }, failureInWords(error)), h(Button, { action: reload }, "Try again")]
    : h("p", { class: "faint loading" }, "Loading…");
