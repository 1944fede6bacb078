// What an organiser can do.

import { linkTo } from "../base/address.js";
import { Button } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { Card } from "../parts/frame.js";
import { Shareable } from "../parts/sharing.js";
import { h } from "../vendor/preact.js";

/** @param {Tournament} tournament */
export function organising(tournament) {
  const { id, status, format, late_entry } = tournament.state;
  const isPaired = format !== "same_dice";
  const cancel = () =>
    confirmFirst(
      "Cancel the tournament?",
      "It ends for everyone, and nobody wins it.",
      "Yes, cancel it",
      () => tournament.cancel(),
    );
  const finish = () =>
    confirmFirst(
      "Finish the tournament now?",
      isPaired
        ? "Running games are played out, no further round is paired, and the table is then final."
        : "Running games count for what is on their sheets, and the table is then final.",
      "Yes, finish it",
      () => tournament.finish(),
      isPaired ? "No further round will be played." : undefined,
    );
  return h(
    Card,
    { id: "organising", title: "You are the organiser" },
    tournament.link &&
      (status === "open" || !isPaired || late_entry) &&
      h(Shareable, { label: "Send this link to those who should enter", url: tournament.link }),
    h(
      "div",
      { class: "row" },
      status === "open"
        ? h(Button, { class: "primary", action: () => tournament.start() }, "Start")
        : h(Button, { action: finish }, "Finish now"),
      h("a", { class: "button", href: linkTo({ page: "edit-tournament", of: id }) }, "Edit"),
    ),
    h(Button, { class: "danger", action: cancel }, "Cancel the tournament"),
  );
}

/** @param {Tournament} tournament @param {string} id @param {string} name */
export function removing(tournament, id, name) {
  const [verb, consequence] =
    tournament.state.status === "open"
      ? ["Remove", "They cannot enter again."]
      : [
          "Disqualify",
          "They go to the foot of the table, for good. Their opponents keep their points.",
        ];
  const ask = () =>
    confirmFirst(`${verb} ${name}?`, consequence, verb, () => tournament.remove(id));
  return h(Button, { class: "quiet", action: ask, "aria-label": `${verb} ${name}` }, "✕");
}
