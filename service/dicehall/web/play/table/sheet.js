// The score sheet, in two halves so that all of it fits above the dice.

import { classes } from "../parts/controls.js";
import { h } from "../vendor/preact.js";
import { BoxPicture } from "./box-picture.js";
import { columnHeading } from "./players.js";
import { pointsIn } from "./position.js";
import { bonusName, isolated, seatName } from "./terms.js";

const MOST_ROWS_UNSPLIT = 7;
const MOST_ROWS_AT_EASE = 9;

/**
 * @typedef {object} SheetProps
 * @property {Scene} scene
 * @property {number} viewed The seat whose column stands out, and is the only one if space is short.
 * @property {Api["Choice"][]} [offers] For the viewed seat.
 * @property {string} [chosen]
 * @property {Api["Move"]} [advised]
 * @property {(box: string) => void} [onChoose]
 */

/** @param {SheetProps} props */
export function Sheet(props) {
  const { position, variant } = props.scene;
  const boxes = variant.rules?.boxes ?? [];
  const upperEnd = boxes.findLastIndex((box) => box.face) + 1;
  const rows = boxes.map((box) => boxRow(props, box));
  const sums = bonusRows(props, boxes.slice(0, upperEnd));
  const halves = halved(rows.toSpliced(upperEnd, 0, ...sums), upperEnd + sums.length);
  const longest = Math.max(...halves.map((half) => half.length));
  if (position.sheets?.some((sheet) => sheet.extra_bonus))
    halves.at(-1)?.push(sumRow(props, bonusName(variant), (sheet) => sheet.extra_bonus || ""));
  return h(
    "div",
    {
      id: "sheet",
      class: classes({
        paper: true,
        crowded: position.seats.length > 2,
        whole: halves.length === 1,
        long: longest > MOST_ROWS_AT_EASE,
      }),
      style: { "--rows": longest },
      role: "group",
      "aria-label": "Score sheet",
      tabIndex: 0,
    },
    halves.map((half, n) => table(props, `Boxes, part ${n + 1} of ${halves.length}`, half)),
  );
}

/** In the rules' order, and parted after the upper section unless that makes one half too long. @param {Children[]} rows @param {number} upperCount */
function halved(rows, upperCount) {
  if (rows.length <= MOST_ROWS_UNSPLIT) return [rows];
  const middle = Math.ceil(rows.length / 2);
  const isEven = Math.max(upperCount, rows.length - upperCount) <= middle + 1;
  const split = isEven ? upperCount : middle;
  return [rows.slice(0, split), rows.slice(split)];
}

/** @param {SheetProps} props @param {Api["BoxRules"][]} above */
function bonusRows(props, above) {
  const bonus = props.scene.variant.rules?.upper_bonus;
  if (!bonus) return [];
  const sum = above.every((box) => box.face) ? "Sum" : "Upper";
  return [
    sumRow(props, `${sum}, of ${bonus.threshold}`, (sheet) => sheet.upper),
    sumRow(props, `Bonus of ${bonus.points}`, (sheet) => sheet.upper_bonus || ""),
  ];
}

/** @param {SheetProps} props @param {string} label @param {Children[]} rows */
function table({ scene, viewed }, label, rows) {
  const names = scene.position.seats.map((_, seat) =>
    h(
      "th",
      { scope: "col", class: seat === viewed ? "viewed" : "other" },
      h("abbr", { title: seatName(scene, seat) }, columnHeading(scene, seat)),
    ),
  );
  return h(
    "table",
    { "aria-label": label },
    h("thead", null, h("tr", null, h("td", null), names)),
    h("tbody", null, rows),
  );
}

/** @param {SheetProps} props @param {Api["BoxRules"]} box */
function boxRow(props, box) {
  const { scene, viewed, chosen, advised, onChoose } = props;
  const onClick = () => onChoose?.(box.id);
  const cell = (/** @type {Api["Sheet"]} */ sheet, /** @type {number} */ seat) => {
    const last = scene.events.findLast((event) => event.type === "scored" && event.seat === seat);
    const latest = last?.type === "scored" && last.category === box.id;
    return seat === viewed
      ? h(
          "td",
          { class: classes({ viewed: true, latest }), onClick },
          pointsIn(sheet, box.id) ?? offer(props, box),
        )
      : h("td", { class: classes({ other: true, latest }) }, pointsIn(sheet, box.id));
  };
  const isAdvised = advised?.type === "score" && advised.category === box.id;
  return h(
    "tr",
    { key: box.id, class: classes({ chosen: chosen === box.id, advised: isAdvised }) },
    h(
      "th",
      { scope: "row", onClick },
      h("div", null, h(BoxPicture, { box, dice: scene.variant.dice }), h("bdi", null, box.label)),
    ),
    scene.position.sheets?.map(cell),
  );
}

/** Its cell takes the tap. Only one is a stop for Tab, and the arrow keys reach the others. @param {SheetProps} props @param {Api["BoxRules"]} box */
function offer({ scene, offers = [], chosen }, box) {
  const choice = offers.find((each) => each.category === box.id);
  if (!choice) return null;
  const { points, bonus } = choice;
  const stop = offers.find((each) => each.category === chosen) ?? offers[0];
  const extra = bonus ? `, and a ${bonusName(scene.variant)} of ${bonus}` : "";
  return h(
    "button",
    {
      type: "button",
      class: classes({ offer: true, zero: !points }),
      tabIndex: choice === stop ? 0 : -1,
      "data-box": box.id,
      "aria-label": `${isolated(box.label)}, for ${points}${extra}`,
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
    { key: ` ${label}`, class: "sum" },
    h("th", { scope: "row" }, label),
    scene.position.sheets?.map((sheet, seat) =>
      h("td", { class: seat === viewed ? "viewed" : "other" }, sumOf(sheet)),
    ),
  );
