// The score sheet, in two halves so that all of it fits above the dice.

import { Picture } from "../parts/art.js";
import { classes } from "../parts/controls.js";
import { h } from "../vendor/preact.js";
import { columnHeading } from "./players.js";
import { bonusName, seatName } from "./terms.js";

/**
 * @typedef {object} SheetProps
 * @property {Scene} scene
 * @property {number} viewed The seat whose column stands out, and is the only one if space is short.
 * @property {Api["Event"][]} events Those so far, by which each seat's latest box is marked.
 * @property {Api["Choice"][]} [offers] For the viewed seat.
 * @property {string} [chosen]
 * @property {Api["Move"]} [advised]
 * @property {(box: string) => void} [onChoose]
 */

/** @param {SheetProps} props */
export function Sheet(props) {
  const { position, variant } = props.scene;
  const { threshold, points } = variant.upper_bonus ?? {};
  const hasExtra = position.sheets?.some((sheet) => sheet.extra_bonus);
  return h(
    "div",
    {
      id: "sheet",
      class: classes({ paper: true, crowded: position.seats.length > 2 }),
      role: "group",
      "aria-label": "Score sheet",
      tabIndex: 0,
    },
    half(props, "upper", [
      sumRow(props, `Sum, of ${threshold}`, (sheet) => sheet.upper),
      sumRow(props, `Bonus of ${points}`, (sheet) => sheet.upper_bonus || ""),
    ]),
    half(props, "lower", [
      hasExtra && sumRow(props, bonusName(position), (sheet) => sheet.extra_bonus || ""),
    ]),
  );
}

/** @param {SheetProps} props @param {string} section @param {Children[]} sums */
function half(props, section, sums) {
  const { scene, viewed } = props;
  const boxes = scene.variant.boxes?.filter((box) => box.section === section) ?? [];
  const names = scene.position.seats.map((_, seat) =>
    h(
      "th",
      { scope: "col", class: seat === viewed ? "viewed" : "other" },
      h("abbr", { title: seatName(scene, seat) }, columnHeading(scene, seat)),
    ),
  );
  const rows = boxes.map((box, place) =>
    boxRow(props, box, section === "upper" ? `face-${place + 1}` : `box-${box.id}`),
  );
  return h(
    "table",
    { "aria-label": `The ${section} section` },
    h("thead", null, h("tr", null, h("td", null), names)),
    h("tbody", null, rows, sums),
  );
}

/** @param {SheetProps} props @param {Api["BoxInfo"]} box @param {string} picture */
function boxRow(props, box, picture) {
  const { scene, viewed, events, chosen, advised, onChoose } = props;
  const onClick = () => onChoose?.(box.id);
  const cell = (/** @type {Api["Sheet"]} */ sheet, /** @type {number} */ seat) => {
    const last = events.findLast((event) => event.type === "scored" && event.seat === seat);
    const latest = last?.type === "scored" && last.category === box.id;
    return seat === viewed
      ? h(
          "td",
          { class: classes({ viewed: true, latest }), onClick },
          sheet.boxes[box.id] ?? offer(props, box),
        )
      : h("td", { class: classes({ other: true, latest }) }, sheet.boxes[box.id]);
  };
  const isAdvised = advised?.type === "score" && advised.category === box.id;
  return h(
    "tr",
    { key: box.id, class: classes({ chosen: chosen === box.id, advised: isAdvised }) },
    h("th", { scope: "row", onClick }, h("div", null, h(Picture, { name: picture }), box.label)),
    scene.position.sheets?.map(cell),
  );
}

/** Its cell takes the tap. Only one is a stop for Tab, and the arrow keys reach the others. @param {SheetProps} props @param {Api["BoxInfo"]} box */
function offer({ scene, offers = [], chosen }, box) {
  const choice = offers.find((each) => each.category === box.id);
  if (!choice) return null;
  const { points, bonus } = choice;
  const stop = offers.find((each) => each.category === chosen) ?? offers[0];
  const extra = bonus ? `, and a ${bonusName(scene.position)} of ${bonus}` : "";
  return h(
    "button",
    {
      type: "button",
      class: classes({ offer: true, zero: !points }),
      tabIndex: choice === stop ? 0 : -1,
      "data-box": box.id,
      "aria-label": `${box.label}, for ${points}${extra}`,
      "aria-pressed": chosen === box.id,
    },
    points,
    bonus > 0 && h("small", null, `+${bonus}`),
  );
}

/** @param {SheetProps} props @param {string} label @param {(sheet: Api["Sheet"]) => Children} sumOf */
const sumRow = ({ scene, viewed }, label, sumOf) =>
  h(
    "tr",
    { class: "sum" },
    h("th", { scope: "row" }, label),
    scene.position.sheets?.map((sheet, seat) =>
      h("td", { class: seat === viewed ? "viewed" : "other" }, sumOf(sheet)),
    ),
  );
