// The score sheet, in two halves so that all of it fits above the dice.

import { button, h } from "./dom.js";
import { isYou, seatInView } from "./players.js";
import { anyLookAlike, givenNames, seatName } from "./words.js";

/** @param {Game} game */
export function sheet(game) {
  const { state, variant } = game;
  const sheets = state.sheets ?? [];
  const viewed = seatInView(game);
  const cell = (
    /** @type {string} */ tag,
    /** @type {number} */ seat,
    /** @type {Child} */ content,
    isLatest = false,
  ) => h(tag, { class: [seat === viewed ? "viewed" : "other", isLatest && "latest"] }, content);
  const sums = (/** @type {string} */ label, /** @type {(sheet: Api["Sheet"]) => Child} */ of) =>
    h(
      "tr.sum",
      {},
      h("th", { scope: "row" }, label),
      sheets.map((each, seat) => cell("td", seat, of(each))),
    );
  const half = (/** @type {string} */ section, /** @type {Child[]} */ ...below) => {
    const boxes = variant.boxes?.filter((box) => box.section === section) ?? [];
    const names = sheets.map((_, seat) =>
      cell("th", seat, h("abbr", { title: seatName(game.players, seat) }, heading(game, seat))),
    );
    return h(
      "table",
      { "aria-label": `Score sheet, ${section} section` },
      h("thead", {}, h("tr", {}, h("td"), names)),
      h("tbody", {}, boxes.map(row), below),
    );
  };
  const row = (/** @type {Api["BoxInfo"]} */ box) =>
    h(
      "tr",
      {
        onclick: () => game.choose({ box: box.id }),
        class: [game.chosen.box === box.id && "chosen"],
      },
      h("th", { scope: "row" }, box.label),
      sheets.map((each, seat) =>
        cell(
          "td",
          seat,
          each.boxes[box.id] ?? offer(game, box, seat),
          game.lastBoxes[seat] === box.id,
        ),
      ),
    );
  const { threshold, points } = variant.upper_bonus ?? {};
  return h(
    "div.paper",
    { id: "sheet", class: [sheets.length > 2 && "crowded"] },
    half(
      "upper",
      sums(`Sum, of ${threshold}`, (each) => each.upper),
      sums(`Bonus of ${points}`, (each) => each.upper_bonus || ""),
    ),
    half(
      "lower",
      sheets.some((each) => each.extra_bonus) &&
        sums("Extra bonus", (each) => each.extra_bonus || ""),
    ),
  );
}

/** @param {Game} game @param {number} seat */
function heading(game, seat) {
  if (isYou(game, seat)) return "You";
  const short = givenNames(game.players).map((name) => [...name].slice(0, 3).join(""));
  return short.length > 2 || anyLookAlike(short) ? seat + 1 : short[seat];
}

/** The row takes the tap. This is its button, for keyboards. @param {Game} game @param {Api["BoxInfo"]} box @param {number} seat */
function offer(game, box, seat) {
  const { turn } = game.state;
  const choice =
    game.may("score") &&
    seat === turn?.seat &&
    turn.choices.find((each) => each.category === box.id);
  if (!choice) return null;
  const points = choice.points + choice.bonus;
  return button(points, () => {}, {
    class: ["offer", !points && "zero"],
    "aria-label": `${box.label}, for ${points}`,
    "aria-pressed": game.chosen.box === box.id,
  });
}
