// A room's dialogs: the rules, reactions, and everything else.

import { goAfter, linkTo, replaceAddress, wholeLinkTo } from "../base/address.js";
import { isMe } from "../base/service.js";
import { capitalised, duration, listOf } from "../base/words.js";
import { hall } from "../hall/hall.js";
import { unlessBanned } from "../parts/ban.js";
import { Button, Select } from "../parts/controls.js";
import { closeDialog, confirmFirst, openDialog } from "../parts/dialog.js";
import { PlayerLink } from "../parts/lists.js";
import { Shareable } from "../parts/sharing.js";
import { h } from "../vendor/preact.js";
import { hasSharedDice } from "./fairness.js";
import { keysInWords } from "./keys.js";
import { ratedInWords } from "./rating.js";
import { RulesList } from "./rules-list.js";
import { tableOf } from "./shown.js";
import { missWarning } from "./story.js";
import { sceneOf, seatName } from "./terms.js";

/** @param {RoomState} state */
export const clockInWords = ({ turn_seconds: seconds, sheets }) =>
  seconds &&
  `A turn may take ${duration(seconds)}, and then the clock plays it.${sheets ? missWarning(0) : ""}`;

/** @param {Game} game */
function showRules({ variant, state }) {
  openDialog(`How to play ${variant.name}`, () => [
    h("p", null, variant.summary, " ", clockInWords(state)),
    h(RulesList, { variant, options: state.variant.options }),
    !variant.published &&
      h("a", { href: linkTo({ rules: variant.id }) }, "Play, share or change these rules"),
    h("p", { class: "faint" }, keysInWords(variant)),
  ]);
}

/** @param {Game} game */
export function showReactions({ room }) {
  const say = (/** @type {Api["ReactionInfo"]} */ { id, text }) => {
    return h(Button, { action: () => room.react(id).then(closeDialog) }, text);
  };
  openDialog("Say something", () => h("div", { class: "row" }, hall.reactions.map(say)));
}

/** @param {Game} game */
export function showMenu(game) {
  openDialog("This game", () => {
    const { state, room } = game;
    const others = game.scene.position.seats.filter(
      (seat) => seat.player_id && !isMe(seat.player_id),
    );
    const playing = state.turn ? room.seats.filter((seat) => !state.seats[seat].resigned) : [];
    const met = { met_at: room.id, met_round: game.scene.position.round };
    const story = game.story.lines.toReversed().map((line) => h("li", null, line.text));
    return [
      h(Button, { action: () => showRules(game) }, "Rules"),
      state.matched && h("p", null, ratedInWords(state)),
      others.map((seat) => h(PlayerLink, { id: seat.player_id, name: seat.name, met })),
      room.isHost &&
        state.status !== "closed" &&
        unlessBanned(state.seats.map((_, seat) => level(game, seat))),
      !hasSharedDice(state) &&
        h(Shareable, { label: "A link for watching", url: wholeLinkTo({ room: room.id }) }),
      story.length > 0 &&
        h("details", null, h("summary", null, "What has happened"), h("ul", null, story)),
      playing.map((seat) => resigning(game, seat)),
      room.seats.length > 0 && state.status !== "closed" && unlessBanned(leaving(game)),
    ];
  });
}

/** @param {Game} game @param {number} seat */
function level(game, seat) {
  const { name, difficulty } = game.state.seats[seat];
  const onPick = (/** @type {string} */ picked) =>
    game.act(() =>
      game.room.changeSeat(seat, { difficulty: /** @type {Api["Difficulty"]} */ (picked) }),
    );
  return (
    difficulty &&
    h(Select, {
      label: `Level of ${name}`,
      choices: game.variant.difficulties.map((each) => [each, capitalised(each)]),
      value: difficulty,
      onPick,
    })
  );
}

/** @param {Game} game @param {number} seat */
function resigning(game, seat) {
  const { room } = game;
  const label = room.seats.length > 1 ? `Resign for ${seatName(game.scene, seat)}` : "Resign";
  const resign = game.action(tableOf, (terms) => room.resign(seat, terms));
  const consequence = "There is no way back into this game.";
  const ask = () => confirmFirst(`${label}?`, consequence, "Yes, resign", resign);
  return h(Button, { action: ask }, label);
}

/** @param {Game} game */
function leaving(game) {
  const { room, state, variant } = game;
  const names = listOf(room.seats.map((seat) => seatName(sceneOf(state, variant), seat)));
  const seats = room.seats.length > 1 ? `the seats of ${names}` : "your seat";
  const consequence = `That gives up ${seats}${state.turn ? ", and resigns the game" : ""}.`;
  const leave = game.action(tableOf, (terms) => room.leave(terms));
  const ask = () =>
    confirmFirst("Leave this table?", consequence, "Leave", () =>
      goAfter(() => leave().then(() => ({})), replaceAddress),
    );
  return h(Button, { action: ask }, "Leave this table");
}
