// The score sheet or the poker hands. What may be scored, and for how much, comes from the room.

import { byId, fill, h, words } from "./dom.js";
import { labelOf, seatName } from "./story.js";

export function drawBoard(game, variant) {
  fill(byId("board"), game.room.sheets ? sheets(game, variant) : hands(game, variant));
  byId("board").onclick = ({ target }) => target.dataset.box && game.score(target.dataset.box);
}

function sheets(game, variant) {
  const { room } = game;
  const onTurn = (seat) => room.turn?.seat === seat && "on-turn";
  const row = (heading, cell, kind) =>
    h(
      "tr",
      { class: kind },
      heading,
      room.sheets.map((sheet, n) => h("td", { class: onTurn(n) }, cell(sheet, n))),
    );
  const heading = (text, title) => h("th", { scope: "row", title }, text);
  const boxes = (section) =>
    variant.boxes
      .filter((box) => box.section === section)
      .map((box) =>
        row(
          heading(box.label, box.description),
          (sheet, n) => sheet.boxes[box.id] ?? offer(game, box, n),
        ),
      );
  const { threshold, points } = variant.upper_bonus;
  const bonus = (sheet) =>
    sheet.upper_bonus ? `+${sheet.upper_bonus}` : `${sheet.upper} of ${threshold}`;
  const names = room.seats.map((_, n) =>
    h("th", { scope: "col", class: onTurn(n) }, player(game, n)),
  );
  return h(
    "table",
    { class: "sheet", "aria-label": "Score sheet" },
    h(
      "thead",
      {},
      h("tr", {}, h("th", { scope: "col" }, h("span", { class: "unseen" }, "Box")), names),
    ),
    h(
      "tbody",
      {},
      boxes("upper"),
      row(heading(`Bonus of ${points}`), bonus, "sum"),
      boxes("lower"),
      room.sheets.some((sheet) => sheet.extra_bonus) &&
        row(heading("Extra bonus"), (sheet) => sheet.extra_bonus, "sum"),
      row(heading("Total"), (sheet) => sheet.total, "total"),
    ),
  );
}

function offer(game, box, seat) {
  const { turn } = game.room;
  const choice =
    game.may("score") &&
    turn.seat === seat &&
    turn.choices.find((each) => each.category === box.id);
  if (!choice) return null;
  const worth = choice.bonus ? `${choice.points} + ${choice.bonus}` : choice.points;
  const label = `Score ${worth} in ${box.label}`;
  return h(
    "button",
    { id: `box-${box.id}`, "data-box": box.id, class: !worth && "zero", "aria-label": label },
    worth,
  );
}

function hands(game, variant) {
  const { room } = game;
  const shown = ({ dice, hand, rolls }) =>
    [
      dice.map((face) => h("kbd", {}, variant.face_labels[face - 1])),
      h("small", {}, `${labelOf(variant, hand)}, in ${rolls} ${rolls === 1 ? "roll" : "rolls"}`),
    ].flat();
  const row = (hand, n) =>
    h(
      "tr",
      { class: room.turn?.seat === n && "on-turn" },
      h("th", { scope: "row" }, player(game, n)),
      h("td", {}, hand ? shown(hand) : "–"),
    );
  return h(
    "table",
    { class: "hands" },
    h("caption", {}, "Hands"),
    h("tbody", {}, room.hands.map(row)),
  );
}

function player(game, number) {
  const seat = game.room.seats[number];
  const isAway = seat.kind === "player" && game.connected && !game.connected.includes(number);
  const notes = [
    seat.difficulty && words(seat.difficulty),
    seat.wins > 0 && `${seat.wins} won`,
    seat.resigned ? "resigned" : isAway && "away",
  ];
  return [
    h("bdi", {}, seatName(game.room, number)),
    h("small", {}, notes.filter(Boolean).join(" · ")),
  ];
}
