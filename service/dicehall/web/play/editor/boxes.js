// A draft's boxes, of which one at a time is open to be changed.

import { counted } from "../base/words.js";
import { Button, Input, Select, valueOf } from "../parts/controls.js";
import { BoxPicture } from "../table/box-picture.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import {
  boxesOf,
  boxRules,
  FACES,
  fewestPoints,
  LONGEST_NAME,
  MOST_BOXES,
  MOST_POINTS,
  newBox,
} from "./draft.js";
import { Amount, Check, numbers } from "./fields.js";
import { diceNeeded, groupings, groupsInWords, kindOf, KINDS, labelFor } from "./patterns.js";

/** @import { Box, Draft } from "./draft.js" */
/** @import { Pattern } from "./patterns.js" */

const ADDS = [
  ["matched", "The dice that match"],
  ["all", "All the dice"],
  ["nothing", "No dice: only its points"],
];

/** @param {{ draft: Draft, onChange: (boxes: Box[]) => void }} props */
export function Boxes({ draft, onChange }) {
  const { boxes, dice } = draft;
  const [open, setOpen] = useState("");
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  // Adding or removing a box takes away the place where the player was.
  const [focused, focus] = useState(/** @type {{ place: number } | null} */ (null));
  useLayoutEffect(() => {
    if (focused) list.current?.children[focused.place]?.querySelector("button")?.focus();
  }, [focused]);
  const add = () => {
    const box = newBox(boxes);
    onChange([...boxes, box]);
    setOpen(box.id);
    focus({ place: boxes.length });
  };
  const row = (/** @type {Box} */ box, /** @type {number} */ place) => {
    const [isOpen, others] = [open === box.id, boxes.toSpliced(place, 1)];
    const move = (/** @type {string} */ label, /** @type {number} */ to) =>
      h(Button, { action: to in boxes && (() => onChange(others.toSpliced(to, 0, box))) }, label);
    const remove = () => {
      onChange(others);
      focus({ place: Math.max(place - 1, 0) });
    };
    const toggle = {
      class: "quiet",
      action: () => setOpen(isOpen ? "" : box.id),
      "aria-expanded": isOpen,
    };
    return h(
      "li",
      { key: box.id },
      h(Button, toggle, summary(box, dice)),
      isOpen &&
        h(
          "div",
          { class: "stack" },
          fields(box, dice, others, (changed) => onChange(boxes.with(place, changed))),
          h(
            "div",
            { class: "row" },
            move("Up", place - 1),
            move("Down", place + 1),
            h(Button, { class: "danger", action: others.length > 0 && remove }, "Remove"),
          ),
        ),
    );
  };
  return [
    h("ol", { class: "boxes", ref: list }, boxes.map(row)),
    !boxesOf(draft).length && h("p", null, "No box is left, so the sheet will have only Chance."),
    h(Button, { action: boxes.length < MOST_BOXES && add }, "Add a box"),
  ];
}

/** @param {Box} box @param {number} dice */
function summary(box, dice) {
  const [rules, needed] = [boxRules(box, dice), diceNeeded(box)];
  const added = {
    matched: kindOf(box) === "any" ? "all the dice" : "those dice",
    all: "all the dice",
    nothing: "",
  }[box.adds];
  const pay = [rules.points && counted(rules.points, "point"), added].filter(Boolean).join(" + ");
  const isPlain = rules.label.toLowerCase() === labelFor(box).toLowerCase();
  return [
    h(BoxPicture, { box: rules, dice }),
    h(
      "span",
      null,
      h("bdi", null, rules.label),
      needed > dice
        ? h("span", { class: "left-out" }, `Left out, since it needs ${needed} dice`)
        : h("span", { class: "faint" }, isPlain ? `Pays ${pay}` : `${labelFor(box)}: ${pay}`),
    ),
  ];
}

/** @param {Box} box @param {number} dice @param {Box[]} others @param {(box: Box) => void} set */
function fields(box, dice, others, set) {
  const { id, label, points, adds } = box;
  const free = FACES.filter((face) => !others.some((other) => other.face === face));
  /** @type {Record<string, Pattern>} */
  const firstOf = {
    face: { face: free[0] },
    groups: { groups: [2] },
    allAlike: { allAlike: true },
    run: { run: 3 },
    faces: { faces: [1, 6] },
  };
  const ask = (/** @type {Pattern | undefined} */ pattern) =>
    set({ id, label, points, adds, ...pattern });
  return [
    h(Input, {
      ...{
        label: "Label",
        value: label,
        placeholder: labelFor(box),
        maxLength: LONGEST_NAME,
        dir: "auto",
      },
      onInput: (event) => set({ ...box, label: valueOf(event) }),
    }),
    h(Select, {
      label: "It asks for",
      choices: KINDS.filter(([kind]) => kind !== "face" || free.length).map((each) => [...each]),
      value: kindOf(box),
      onPick: (kind) => ask(firstOf[kind]),
    }),
    patternFields(box, Math.max(dice, diceNeeded(box)), free, ask),
    h(Select, {
      label: "It adds up",
      choices: ADDS,
      value: adds,
      onPick: (picked) => set({ ...box, adds: /** @type {Box["adds"]} */ (picked) }),
    }),
    h(Amount, {
      ...{ label: "Points", min: fewestPoints(box), max: MOST_POINTS },
      value: boxRules(box, dice).points,
      onSet: (amount) => set({ ...box, points: amount }),
    }),
  ];
}

/** @param {Box} box @param {number} dice @param {number[]} free The faces that no other box has. @param {(pattern: Pattern) => void} ask */
function patternFields({ face, groups, same_face, run, faces }, dice, free, ask) {
  const pick = (
    /** @type {string} */ label,
    /** @type {Children[][]} */ choices,
    /** @type {Children} */ value,
    /** @type {(picked: string) => Pattern} */ patternOf,
  ) => h(Select, { key: label, label, choices, value, onPick: (picked) => ask(patternOf(picked)) });
  if (face)
    return pick(
      "Which number",
      free.map((each) => [each, each]),
      face,
      (to) => ({ face: +to }),
    );
  if (run)
    return pick("How many in a row", numbers(Math.min(run, 2), dice), run, (to) => ({ run: +to }));
  if (groups) {
    // Rules from elsewhere may have groups of one.
    const choices = new Map(
      [...groupings(dice), groups].map((each) => [each.join(), groupsInWords(each)]),
    );
    const onSet = (/** @type {boolean} */ shares) => ask({ groups, same_face: shares });
    return [
      pick("How many alike", [...choices], groups.join(), (to) => ({
        groups: to.split(",").map(Number),
        same_face,
      })),
      groups.length > 1 &&
        h(Check, {
          label: "The groups may be of the same number",
          checked: Boolean(same_face),
          onSet,
        }),
    ];
  }
  if (!faces) return null;
  const slot = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    pick(
      `Die ${n + 1}`,
      [...(n ? [[0, "Any"]] : []), ...numbers(1, FACES.length)],
      faces[n] ?? 0,
      (to) => ({
        faces: faces.toSpliced(n, 1, +to).filter(Boolean),
      }),
    );
  return h(
    "div",
    { class: "faces" },
    Array.from({ length: Math.min(faces.length + 1, dice) }, slot),
  );
}
