// The players at a glance. At a crowded sheet, choosing one shows their column.

import { anyLookAlike, counted, nameOf, ordinal } from "../base/words.js";
import { Avatar } from "../parts/art.js";
import { classes } from "../parts/controls.js";
import { h } from "../vendor/preact.js";
import { isYou, seatName, seatTags } from "./terms.js";

const HEADING_LETTERS = 4;
const CHIP_LETTERS = 10;

/** @param {Occupant[]} seats */
const shortNames = (seats) =>
  seats.map((seat) =>
    [...nameOf(seat)].slice(0, seats.length > 2 ? CHIP_LETTERS : HEADING_LETTERS),
  );

/** Where names begin alike, their ends may be cut off, so each seat also shows its number. @param {Occupant[]} seats */
const areNumbered = (seats) => anyLookAlike(shortNames(seats).map((name) => name.join("")));

/** A crowded sheet shows one column at a time, which leaves room for a whole name. @param {Scene} scene @param {number} seat */
export function columnHeading(scene, seat) {
  const { seats } = scene.position;
  if (isYou(scene, seat)) return "You";
  if (seats.length > 2) return seatName(scene, seat);
  const letters = shortNames(seats)[seat];
  const isUnnamed = seats[seat].name === `Player ${seat + 1}`;
  return isUnnamed || areNumbered(seats) ? `${letters[0]}${seat + 1}` : letters.join("");
}

/** @param {{ scene: Scene, viewed: number, onView: (seat: number) => void }} props */
export function Players({ scene, viewed, onView }) {
  const { seats, sheets, turn, result } = scene.position;
  const isCrowded = seats.length > 2;
  const chip = (/** @type {Occupant} */ seat, /** @type {number} */ number) => {
    const isOnTurn = turn?.seat === number;
    const hasWon =
      seats.length > 1 && result?.places[number] === 1 && result.reason !== "abandoned";
    const place =
      isCrowded && result && result.reason !== "abandoned" && ordinal(result.places[number]);
    const tags = [
      place,
      seatTags(scene, number),
      !sheets && seat.wins && counted(seat.wins, "win"),
      turn &&
        !isOnTurn &&
        sheets?.[number].saved_rolls &&
        `${counted(sheets[number].saved_rolls, "roll")} saved`,
    ];
    const content = [
      h(Avatar, { of: seat, among: seats }),
      areNumbered(seats) && h("span", { class: "badge" }, number + 1),
      h("bdi", { class: "name" }, nameOf(seat)),
      h("b", null, sheets?.[number].total),
      h("small", null, tags.filter(Boolean).join(", ")),
    ];
    const marks = { class: classes({ chip: true, "on-turn": isOnTurn, won: hasWon }) };
    const choosing = { "aria-pressed": number === viewed, onClick: () => onView(number) };
    return sheets && isCrowded
      ? h("button", { type: "button", ...marks, ...choosing }, content)
      : h("div", marks, content);
  };
  return h(
    "div",
    {
      id: "players",
      role: "group",
      "aria-label": "Players",
      class: classes({ crowded: isCrowded }),
      style: { "--across": seats.length > 4 ? Math.ceil(seats.length / 2) : seats.length },
    },
    seats.map(chip),
  );
}
