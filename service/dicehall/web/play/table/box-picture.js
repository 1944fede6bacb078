// A box's picture, made from its pattern.

import { Picture } from "../parts/art.js";
import { h } from "../vendor/preact.js";

const COLOURS = ["#2e9e6b", "#e8772e", "#4a86e8", "#a160d6", "#28a5b8", "#d9483b"];
const SIDE = 40;

/** @param {{ box: Api["BoxRules"], dice: number }} props */
export function BoxPicture({ box: { face, groups, run, faces }, dice }) {
  if (face) return h(Picture, { name: `face-${face}` });
  if (groups?.[0] === dice) return h(Picture, { name: "box-alike" });
  const shapes = groups ? blocks(groups) : run ? stairs(run) : faces && numerals(faces);
  return shapes
    ? h("svg", { class: "icon", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": true }, shapes)
    : h(Picture, { name: "box-any" });
}

/** A square for each die. Each group has a row and a colour, and a lone one is piled up. @param {number[]} groups */
function blocks(groups) {
  const isLone = groups.length === 1;
  const rows = isLone ? piled(groups[0]) : groups.toReversed();
  const side = SIDE / Math.max(2, rows.length, ...rows);
  const start = (/** @type {number} */ count) => (SIDE - count * side) / 2 + 1;
  const square = { width: side - 2, height: side - 2, rx: 2.5 };
  return rows.map((count, row) => {
    const [y, fill] = [start(rows.length) + row * side, COLOURS[isLone ? groups[0] - 1 : row]];
    return Array.from({ length: count }, (_, n) =>
      h("rect", { ...square, x: start(count) + n * side, y, fill }),
    );
  });
}

/** @param {number[]} faces */
function numerals(faces) {
  const digits = faces.toSorted().join("");
  const split = Math.ceil(digits.length / 2);
  const lines = digits.length > 3 ? [digits.slice(0, split), digits.slice(split)] : [digits];
  const font = { "text-anchor": "middle", "font-size": 17, "font-weight": 700, fill: "#fff" };
  return [
    h("rect", { width: SIDE, height: SIDE, rx: 7, fill: "#17707e" }),
    lines.map((line, n) => h("text", { ...font, x: 20, y: 34 + 16 * n - 8 * lines.length }, line)),
  ];
}

/** @param {number} steps */
function stairs(steps) {
  const step = (SIDE - 4) / steps;
  const d = `M2 ${SIDE - 2}${`v${-step}h${step}`.repeat(steps)}V${SIDE - 2}z`;
  return h("path", { d, fill: COLOURS[steps % COLOURS.length] });
}

/** So many things in at most two rows. @param {number} count */
const piled = (count) => (count < 3 ? [count] : [Math.floor(count / 2), Math.ceil(count / 2)]);
