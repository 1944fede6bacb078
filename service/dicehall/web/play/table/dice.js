// The five dice.

import { Face } from "../parts/art.js";
import { classes } from "../parts/controls.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { throwOf } from "./position.js";
import { faces } from "./terms.js";

const POSITIONS = [0, 1, 2, 3, 4];

/**
 * @param {object} props
 * @param {Scene} props.scene
 * @param {number[]} props.held
 * @param {Api["Move"]} [props.advised]
 * @param {number[]} [props.earlier] What lies on the table until the turn's first roll.
 * @param {false | ((position: number) => unknown)} [props.onTap]
 */
export function Dice({ scene: { position, variant }, held, advised, earlier, onTap }) {
  const group = useRef(/** @type {HTMLDivElement | null} */ (null));
  const dice = position.turn?.dice;
  useLayoutEffect(() => {
    if (!dice || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    group.current?.querySelectorAll(".face").forEach((face, n) => {
      if (!position.turn?.held.includes(n)) tumble(face);
    });
  }, [throwOf(position)]);
  const die = (/** @type {number} */ n) => {
    const face = (dice ?? earlier)?.[n];
    const isAdvised = advised?.type === "roll" && advised.held.includes(n);
    const shown = dice ? faces(variant, [dice[n]]) : "not rolled";
    return h(
      "button",
      {
        type: "button",
        class: classes({ die: true, earlier: !dice, advised: isAdvised }),
        onClick: () => onTap && onTap(n),
        "aria-label": `Die ${n + 1}: ${shown}${isAdvised ? ", best kept" : ""}`,
        "aria-pressed": held.includes(n),
        "aria-disabled": !onTap,
        "aria-keyshortcuts": `${n + 1}`,
        "data-repeats": true,
      },
      face && h(Face, { variant, face }),
    );
  };
  return h(
    "div",
    { id: "dice", ref: group, role: "group", "aria-label": "Dice" },
    POSITIONS.map(die),
  );
}

/** Only the picture moves. Its button stays where it is, and takes taps. @param {Element} face */
function tumble(face) {
  const spin = (Math.random() < 0.5 ? -1 : 1) * (300 + 200 * Math.random());
  const drift = 60 * Math.random() - 30;
  face.animate(
    [
      { translate: `${drift}% -90%`, rotate: `${spin}deg`, scale: 0.55, easing: "ease-in" },
      { translate: "0 0", rotate: `${spin / 6}deg`, scale: 1, offset: 0.55, easing: "ease-out" },
      { translate: "0 -16%", rotate: `${spin / 24}deg`, offset: 0.78, easing: "ease-in" },
      { translate: "0 0", rotate: "0deg", scale: 1 },
    ],
    380 + 160 * Math.random(),
  );
}
