// Rules that the service has: what they score, and ways to play, share and change them.

import { goTo, linkTo, wholeLinkTo } from "../base/address.js";
import { hall } from "../hall/hall.js";
import { startGame } from "../hall/starting.js";
import { unlessBanned } from "../parts/ban.js";
import { Button } from "../parts/controls.js";
import { Card, Frame } from "../parts/frame.js";
import { Shareable } from "../parts/sharing.js";
import { RulesList } from "../table/rules-list.js";
import { useSolver } from "../table/solver.js";
import { h } from "../vendor/preact.js";
import { startFrom } from "./draft.js";

/** @param {{ variant: Variant }} props */
export function Made({ variant }) {
  const solver = useSolver(variant);
  const change = () => startFrom(variant, () => goTo({ page: "rules" }));
  return h(
    Frame,
    { id: "rules", title: variant.name },
    h(
      Card,
      null,
      variant.rules && h("p", { id: "expected", role: "status" }, expectation(solver)),
      variant.withdrawn
        ? h("p", null, "The hall no longer offers this game.")
        : unlessBanned(ways(variant)),
      h(Shareable, { label: "A link to these rules", url: wholeLinkTo({ rules: variant.id }) }),
    ),
    h(
      Card,
      { title: "How to play" },
      h("p", { dir: "auto" }, variant.summary),
      variant.rules && unlessBanned(h(Button, { action: change }, "Change these rules")),
      h(RulesList, { variant }),
    ),
  );
}

/** @param {Api["Solver"]} solver */
function expectation({ expected, exact }) {
  if (expected === null)
    return "Working out what a perfect player would score… You can start playing meanwhile.";
  return exact
    ? ["A perfect player scores ", h("b", null, expected.toFixed(1)), " on average. That is exact."]
    : [
        "The best computer scores about ",
        h("b", null, Math.round(expected)),
        " on average. That is an estimate, since these rules are too large to solve exactly.",
      ];
}

/** @param {Variant} variant */
function ways({ id }) {
  const link = (/** @type {string} */ page, /** @type {string} */ label) =>
    h("a", { class: "button", href: linkTo({ page, variant: id }) }, label);
  return [
    h(
      Button,
      { class: "primary big", action: () => startGame(id, [{ kind: "computer" }]) },
      "Play the computer",
    ),
    h(
      "div",
      { class: "row" },
      h(Button, { action: () => startGame(id, [{ kind: "open" }]) }, "Invite a friend"),
      link("new-game", "Other ways to play"),
      hall.hasDatabase && link("new-tournament", "Hold a tournament"),
    ),
  ];
}
