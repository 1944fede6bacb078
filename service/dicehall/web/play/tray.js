// Under the sheet: whose turn it is, the dice, and what can be done now.

import { dice } from "./dice.js";
import { button, h } from "./dom.js";
import { backToTournament } from "./parts.js";
import { afterGameButtons } from "./review.js";
import { tableOf, turnOf } from "./shown.js";
import { faces, labelOf, listOf, seatName, seatNames, timeUntil, verdict } from "./words.js";

/** @param {Game} game @param {import("./absence.js").Absence} absence */
export function tray(game, absence) {
  const { turn, result } = game.state;
  const away = absence.view();
  const parts = turn
    ? {
        status: whoseTurn(game, turn),
        note: away?.text ?? turnNote(game, turn),
        middle: dice(game),
        buttons: away?.control ?? moves(game, turn),
      }
    : {
        status: result && verdict(game, result),
        note: rematchNote(game),
        middle: h("div.row", {}, afterGameButtons(game)),
        buttons: rematchButtons(game),
      };
  return h(
    "section",
    { id: "tray", "aria-label": "Dice and moves" },
    h(
      "div.headline",
      {},
      h("p", { id: "status", role: "status" }, parts.status),
      turn?.deadline && h("p", { role: "timer" }, timeUntil(turn.deadline)),
    ),
    h("p", { id: "note", role: "log" }, parts.note),
    parts.middle,
    h(
      "div.row",
      { id: "moves" },
      game.room.seats.length
        ? parts.buttons
        : h("p", {}, "You are watching: you have no seat in this game."),
    ),
  );
}

/** @param {Game} game @param {Api["Turn"]} turn */
function whoseTurn({ room, state, variant }, turn) {
  const isYours = room.isMyTurn && room.seats.length === 1;
  return [
    isYours ? "Your turn" : [h("span.name", {}, seatName(state.seats, turn.seat)), "’s turn"],
    turn.hand && ` · ${labelOf(variant, turn.hand)}`,
    turn.to_beat && ` · beat\u00a0${faces(variant, turn.to_beat)}`,
  ];
}

/** The most useful thing to say in two lines. @param {Game} game @param {Api["Turn"]} turn */
function turnNote(game, turn) {
  const { chosen, variant, room, story } = game;
  const box = variant.boxes?.find((each) => each.id === chosen.box);
  const isBarred =
    room.isMyTurn && turn.restriction && !turn.choices.some((each) => each.category === box?.id);
  if (box && !isBarred) return `${box.label} – ${box.description}`;
  if (!room.isMyTurn) return story;
  if (chosen.hint && !box) return chosen.hint;
  if (turn.restriction) return turn.restriction;
  if (turn.roll_limit < 3)
    return `You get ${turn.roll_limit === 1 ? "one roll" : "two rolls"}, since the first player used no more.`;
  if (!turn.dice) return story;
  const ending = game.may("score") ? "tap a box to score" : "stand on this hand";
  return turn.rolls_left
    ? `Tap dice to hold them and roll again, or ${ending}.`
    : "No rolls are left. Tap a box to score.";
}

/** Scoring takes two taps, so that a slip of the thumb costs no box. @param {Game} game @param {Api["Turn"]} turn */
function moves(game, turn) {
  const { room, state, variant } = game;
  const choice =
    game.may("score") && turn.choices.find((each) => each.category === game.chosen.box);
  const mayRoll = room.isMyTurn && turn.rolls_left > 0 && game.held.length < 5;
  const score = choice && game.action(turnOf, (terms) => room.score(choice.category, terms));
  return [
    button(`Roll (${turn.rolls_left} left)`, mayRoll && (() => game.roll()), {
      id: "roll",
      class: [!choice && "primary"],
      "aria-keyshortcuts": "R",
    }),
    state.sheets
      ? button(choice ? `Score ${choice.points + choice.bonus}` : "Score", score, {
          id: "score",
          class: [choice && "primary"],
          title: choice && labelOf(variant, choice.category),
        })
      : button("Stand", game.may("stand") && game.action(turnOf, (terms) => room.stand(terms)), {
          id: "stand",
        }),
    state.hints &&
      button("Hint", room.isMyTurn && Boolean(turn.dice) && (() => game.showHint()), {
        id: "hint",
      }),
  ];
}

/** It goes by the seats, so that it is still right after a reload. @param {Game} game */
function rematchNote({ state, room }) {
  if (state.status === "closed") return "This game is closed.";
  const who = (/** @type {boolean | null} */ answer) =>
    listOf(
      seatNames(state.seats).filter(
        (_, n) =>
          state.seats[n].player_id &&
          !room.seats.includes(n) &&
          state.seats[n].wants_rematch === answer,
      ),
    );
  const own = state.seats[room.seats[0]]?.wants_rematch;
  if (who(false)) return `${who(false)} declined a rematch.`;
  if (own === false) return "You declined a rematch.";
  if (own) return `Waiting for ${who(null)} to agree.`;
  return who(true) && `${who(true)} asked for a rematch.`;
}

/** @param {Game} game */
function rematchButtons(game) {
  const { state, room } = game;
  if (state.tournament) return backToTournament(game.client, state.tournament.id);
  if (state.status !== "finished") return null;
  const own = state.seats[room.seats[0]]?.wants_rematch;
  const vote = (/** @type {boolean} */ agree) =>
    own !== agree && game.action(tableOf, (terms) => room.rematch(agree, terms));
  return [
    button("Rematch", vote(true), { id: "rematch", class: ["primary"] }),
    state.mode === "online" && button("No thanks", vote(false), { id: "decline" }),
  ];
}
