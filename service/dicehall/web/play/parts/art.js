// Pictures, all from art.svg.

import { usePerson } from "../hall/people.js";
import { h } from "../vendor/preact.js";

const ART = new URL("../art.svg", import.meta.url).href;
const DRAWN_FACES = ["1", "2", "3", "4", "5", "6", "9", "10", "J", "Q", "K", "A"];

export const AVATARS = ["fox", "owl", "cat", "frog", "bear", "rabbit", "panda", "pig"];

/** @param {{ name: string, class?: string }} props */
export const Picture = ({ name, class: look = "icon" }) =>
  h("svg", { class: look, "aria-hidden": true }, h("use", { href: `${ART}#${name}` }));

/** One side of a die. @param {{ variant: Description, face: number, class?: string }} props */
export function Face({ variant, face, class: look = "" }) {
  const label = variant.face_labels[face - 1];
  return DRAWN_FACES.includes(label)
    ? h(Picture, { name: `face-${label}`, class: `face ${look}` })
    : h("b", { class: `face ${look}` }, label);
}

/** Small dice, within a line. @param {{ variant: Description, dice: number[], marked?: number }} props */
export const SmallDice = ({ variant, dice, marked }) =>
  h(
    "span",
    {
      class: "small-dice",
      role: "img",
      "aria-label": dice.map((face) => variant.face_labels[face - 1]).join(" "),
    },
    dice.map((face, n) => h(Face, { variant, face, class: n === marked ? "deciding" : "" })),
  );

/** Metadata is anyone's JSON, so only a name from the list is believed. @param {string} id @param {any} [metadata] */
export function avatarOf(id, metadata, shift = 0) {
  const byChance = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const picked = AVATARS.indexOf(metadata?.avatar);
  return AVATARS[((picked < 0 ? byChance : picked) + shift) % AVATARS.length];
}

/** @typedef {{ player_id?: string | null, kind?: Api["SeatKind"], bot?: boolean }} Someone */

/** Those `among` whom they sit may share their device, and then each gets a picture of their own. @param {{ of: Someone, among?: Someone[] }} props */
export function Avatar({ of, among = [of] }) {
  const { player_id: id, kind, bot } = of;
  const shift = among.filter((each) => each.player_id === id).indexOf(of);
  const known = usePerson(id);
  const isMachine = kind === "computer" || bot || known?.bot;
  const name = isMachine ? "robot" : id ? avatarOf(id, known?.metadata, shift) : "nobody";
  return h(Picture, { name, class: "avatar" });
}
