// The five dice.

import { button, h } from "./dom.js";

// For each face, which of a die's nine cells have a pip.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const TUMBLE = [
  { rotate: "-140deg", scale: 0.6 },
  { rotate: "0deg", scale: 1 },
];

/** @param {Game} game */
export function dice(game) {
  const die = (/** @type {number} */ position) => {
    const face = game.state.turn?.dice?.[position];
    const label = face && game.variant.face_labels[face - 1];
    return button(
      face && picture(face, `${label}`),
      game.may("hold") && (() => game.toggle(position)),
      {
        class: ["die"],
        "aria-label": `Die ${position + 1}: ${label ?? "not rolled"}`,
        "aria-pressed": game.held.includes(position),
        "aria-keyshortcuts": position + 1,
      },
    );
  };
  return h("div", { id: "dice", role: "group", "aria-label": "Dice" }, [0, 1, 2, 3, 4].map(die));
}

/** @param {number[]} held */
export function tumble(held) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  document.querySelectorAll(".die").forEach((die, position) => {
    if (!held.includes(position))
      die.animate(TUMBLE, { duration: 220 + 40 * position, easing: "ease-out" });
  });
}

/** @param {number} face @param {string} label */
function picture(face, label) {
  if (label !== String(face)) return h("b", {}, label);
  return Array.from({ length: 9 }, (_, cell) =>
    h("i", { class: [PIPS[face - 1].includes(`${cell}`) && "pip"] }),
  );
}
