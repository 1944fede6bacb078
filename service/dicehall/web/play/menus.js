// The rules, and the options of a running game.

import { button, h, select } from "./dom.js";
import { confirmFirst, openPanel } from "./panel.js";
import { field, homeLink } from "./parts.js";
import { asShown, tableOf } from "./shown.js";
import { capitalised, faces, listOf, seatName } from "./words.js";

/** @param {Game} game */
export function showRules({ variant, state }) {
  const entry = (/** @type {string | undefined} */ term, /** @type {string} */ meaning) => [
    h("dt", {}, term),
    h("dd", {}, meaning),
  ];
  const bonus = variant.upper_bonus;
  const chosen = (/** @type {Api["OptionInfo"]} */ option) =>
    option.value_labels?.[option.values.indexOf(state.variant.options[option.id])];
  openPanel(`How to play ${variant.name}`, [
    h("p", {}, variant.summary),
    h(
      "dl",
      {},
      variant.boxes?.map((box) => entry(box.label, box.description)),
      bonus &&
        entry(
          "Bonus",
          `${bonus.points} points, once the upper section adds up to ${bonus.threshold}.`,
        ),
      variant.hands?.map((hand) =>
        entry(`${hand.rank}. ${hand.label}`, `Such as ${faces(variant, hand.example)}`),
      ),
      variant.options.map((option) =>
        entry(option.label, `${option.description} In this game: ${chosen(option)}.`),
      ),
    ),
    h("p.faint", {}, "With a keyboard, 1 to 5 hold a die, and R rolls."),
  ]);
}

/** @param {Game} game */
export function showOptions(game) {
  const { state, room, client } = game;
  const names = listOf(room.seats.map((seat) => seatName(state.seats, seat)));
  const playing = state.turn ? room.seats.filter((seat) => !state.seats[seat].resigned) : [];
  const resign = (/** @type {number} */ seat) => {
    const name = seatName(state.seats, seat);
    const giveUp = game.action(tableOf, (terms) => room.resign(seat, terms));
    const consequence = `${name} loses this game, but keeps the seat for a rematch.`;
    const ask = () => confirmFirst(`Resign for ${name}?`, consequence, "Resign", giveUp);
    return button(`Resign for ${name}`, ask);
  };
  const leave = () =>
    confirmFirst(
      "Leave this game?",
      `That gives up the ${room.seats.length > 1 ? "seats" : "seat"} of ${names}${playing.length ? ", and loses the game" : ""}.`,
      "Leave",
      async () => {
        await asShown(room, state, tableOf, (terms) => room.leave(terms)).finally(game.onChange);
        location.hash = homeLink(client);
      },
    );
  openPanel("Options", [
    room.isHost && state.seats.map((_, seat) => levelField(game, seat)),
    playing.map(resign),
    state.status !== "closed" && button("Leave this game", leave),
  ]);
}

/** @param {Game} game @param {number} seat */
function levelField(game, seat) {
  const [name, { difficulty }] = [seatName(game.state.seats, seat), game.state.seats[seat]];
  const onchange = (/** @type {{ target: { value: Api["Difficulty"] } }} */ { target }) =>
    game.room.changeSeat(seat, { difficulty: target.value }).then(game.onChange);
  return (
    difficulty &&
    field(
      `Level of ${name}`,
      select(
        { onchange },
        game.variant.difficulties.map((each) => [each, capitalised(each)]),
        difficulty,
      ),
    )
  );
}
