// The dice, and their throw.

import { useReload } from "../base/hooks.js";
import { Face } from "../parts/art.js";
import { classes } from "../parts/controls.js";
import { useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { lastDice, throwOf } from "./position.js";
import { faces } from "./terms.js";

/**
 * @param {object} props
 * @param {Scene} props.scene
 * @param {number[]} props.held
 * @param {boolean} [props.isUnsent] The service has not heard of these holds.
 * @param {Api["Move"]} [props.advised]
 * @param {false | ((position: number) => unknown)} [props.onTap]
 */
export function Dice({ scene: { position, variant, events }, held, isUnsent, advised, onTap }) {
  const group = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [isRolling, setRolling] = useState(false);
  const dice = position.turn?.dice;
  const cubes = () => [...(group.current?.querySelectorAll(".cube") ?? [])];
  const flights = () => cubes().flatMap((cube) => cube.getAnimations());
  useNewThrow(position, async (turn) => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    flights().forEach((flight) => flight.finish());
    cubes().forEach((cube, n) => turn.held.includes(n) || tumble(cube));
    setRolling(true);
    await Promise.allSettled(flights().map((flight) => flight.finished));
    setRolling(flights().length > 0);
  });
  const tap = (/** @type {number} */ n) => {
    for (const flight of cubes()[n].getAnimations()) flight.finish();
    return onTap && onTap(n);
  };
  const die = (/** @type {unknown} */ _, /** @type {number} */ n) => {
    // Until a turn's first roll, the last one's dice lie on the table.
    const face = (dice ?? lastDice(events))?.[n];
    const isAdvised = advised?.type === "roll" && advised.held.includes(n);
    const shown = dice ? faces(variant, [dice[n]]) : "not rolled";
    const sides = !face ? [] : isRolling ? sidesOf(face) : [face];
    return h(
      "button",
      {
        type: "button",
        class: classes({ die: true, earlier: !dice, advised: isAdvised, unsent: isUnsent }),
        onClick: () => tap(n),
        "aria-label": `Die ${n + 1}: ${shown}${isAdvised ? ", best kept" : ""}`,
        "aria-pressed": held.includes(n),
        "aria-disabled": !onTap,
        "aria-keyshortcuts": `${n + 1}`,
        "data-repeats": true,
      },
      h(
        "span",
        { class: "cube" },
        sides.map((side) => h("span", null, h(Face, { variant, face: side }))),
      ),
    );
  };
  return h(
    "div",
    {
      id: "dice",
      ref: group,
      role: "group",
      "aria-label": "Dice",
      style: { "--dice": variant.dice },
    },
    Array.from({ length: variant.dice }, die),
  );
}

/** Dice that lay there when the view opened are no new throw. @param {Position} position @param {(turn: NonNullable<Position["turn"]>) => unknown} onThrow */
export function useNewThrow(position, onThrow) {
  const { turn } = position;
  useReload({ reload: async () => void (turn?.dice && onThrow(turn)) }, [throwOf(position)]);
}

/** The front, the back, and then the other opposite pairs, which each add up to seven. @param {number} face */
function sidesOf(face) {
  const others = [1, 2, 3].filter((low) => low !== face && low !== 7 - face);
  return [face, ...others].flatMap((side) => [side, 7 - side]);
}

/** It flies in, bounces twice and settles. Its button stays where it is, and takes taps. @param {Element} cube */
function tumble(cube) {
  const spin = () => (Math.random() < 0.5 ? -1 : 1) * (1 + 0.5 * Math.random());
  const [x, y, z] = [spin(), spin(), spin() / 3];
  const at = (
    /** @type {number} */ offset,
    /** @type {number} */ height,
    /** @type {number} */ left,
  ) => ({
    offset,
    easing: height ? "ease-in" : "ease-out",
    transform: `translate(${30 * y * left}%, ${-height}%) rotateX(${x * left}turn) rotateY(${y * left}turn) rotateZ(${z * left}turn)`,
  });
  cube.animate(
    [
      at(0, 190, 1),
      at(0.34, 0, 0.5),
      at(0.54, 45, 0.26),
      at(0.72, 0, 0.09),
      at(0.86, 10, -0.02),
      at(1, 0, 0),
    ],
    520 + 200 * Math.random(),
  );
}
