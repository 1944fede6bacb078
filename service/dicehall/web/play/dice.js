// The five dice. They are made once, so that one keeps the focus through a roll.

import { allow, byId, fill, h, onPress } from "./dom.js";

// Which of a die's nine cells have a pip.
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };
const TUMBLE = [
  { rotate: "-140deg", scale: 0.6 },
  { rotate: "0deg", scale: 1 },
];

const dice = [1, 2, 3, 4, 5].map((key) => h("button", { class: "die", "aria-keyshortcuts": key }));
byId("dice").append(...dice);

export function drawDice(game, variant) {
  dice.forEach((die, position) => {
    const face = game.room.turn?.dice?.[position];
    const label = variant.face_labels[face - 1];
    fill(die, face ? picture(face, label) : []);
    die.setAttribute("aria-label", `Die ${position + 1}: ${label ?? "not rolled"}`);
    die.setAttribute("aria-pressed", game.held.includes(position));
    allow(die, game.may("hold"));
    onPress(die, () => game.toggle(position));
  });
}

export function tumble(held) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  dice.forEach((die, position) => {
    if (!held.includes(position))
      die.animate(TUMBLE, { duration: 220 + 40 * position, easing: "ease-out" });
  });
}

export function pressDie(position) {
  dice[position]?.click();
}

function picture(face, label) {
  if (label !== String(face)) return h("b", {}, label);
  return Array.from({ length: 9 }, (_, cell) =>
    h("i", { class: PIPS[face].includes(cell) && "pip" }),
  );
}
