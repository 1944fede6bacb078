// After a game: checking its dice, and telling luck from skill.

import { VerificationFailed } from "../dicehall.js";
import { button, h } from "./dom.js";
import { openPanel } from "./panel.js";
import { faces, moveInWords, seatName } from "./words.js";

const DECISIONS_SHOWN = 3;
const SAME_DICE = 2;
// A smaller loss would be shown as nothing.
const LEAST_LOSS = 0.05;

/** @param {Game} game */
export const afterGameButtons = (game) => [
  button("Review", () => showReview(game)),
  button("Check the dice", () => checkDice(game)),
];

/** @param {Game} game */
async function checkDice({ client, room, state }) {
  if (state.test_dice)
    return openPanel("These dice cannot be checked", h("p", {}, "They were chosen for a test."));
  const shared = state.fairness.scheme === SAME_DICE && state.tournament;
  if (shared && !(await client.tournament(shared.id)).hasEnded)
    return openPanel(
      "These dice are still secret",
      h("p", {}, "Others have yet to play them. Check again when the tournament has ended."),
    );
  try {
    const { rolls, commitmentWasNoted } = await room.verify();
    const proof = commitmentWasNoted
      ? "Before the game, this browser noted a fingerprint of the dice to come. Every roll matches it, so none was changed during play."
      : "But this browser did not see the game before it ended, so it cannot tell that the dice were fixed beforehand.";
    openPanel(
      commitmentWasNoted
        ? `All ${rolls} rolls were fair`
        : `All ${rolls} rolls fit the game’s record`,
      h("p", {}, proof),
    );
  } catch (error) {
    if (!(error instanceof VerificationFailed)) throw error;
    openPanel("The dice do not check out", [
      h("p", {}, "Tell whoever runs this hall, and give them this:"),
      h("p.faint", {}, error.message),
    ]);
  }
}

/** @param {Game} game */
async function showReview(game) {
  const { room, state, variant, players } = game;
  const { seats, decisions } = await room.review();
  // In Poker Dice, values are shares of the win.
  const [scale, unit] = state.sheets ? [1, "points"] : [100, "percentage points of winning"];
  const widest = Math.max(...seats.flatMap((seat) => [Math.abs(seat.luck), -seat.skill]), 1e-9);
  const bar = (/** @type {string} */ label, /** @type {number} */ value) => {
    const width = (50 * Math.abs(value)) / widest;
    const picture = h(
      "svg",
      { viewBox: "0 0 100 1", preserveAspectRatio: "none", "aria-hidden": true },
      h("rect", {
        x: value < 0 ? 50 - width : 50,
        width,
        height: 1,
        class: [value < 0 ? "down" : "up"],
      }),
    );
    return h(
      "div.bar",
      {},
      h("span", {}, label),
      picture,
      h(
        "b",
        {},
        (Math.round(value * scale) || 0).toLocaleString("en", { signDisplay: "exceptZero" }),
      ),
    );
  };
  const own = room.seats.filter((seat) => players[seat].player_id === game.client.playerId);
  const costliest = decisions
    .filter((each) => each.loss * scale >= LEAST_LOSS && (!own.length || own.includes(each.seat)))
    .sort((a, b) => b.loss - a.loss);
  const mistake = (/** @type {Api["Decision"]} */ { seat, turn, dice, played, best, loss }) =>
    h(
      "li",
      {},
      h("b", {}, `${seatName(players, seat)}, turn ${turn}, with ${faces(variant, dice)}: `),
      `chose to ${moveInWords(played, dice, variant)}. Best was to ${moveInWords(best, dice, variant)}, by ${(loss * scale).toFixed(1)}.`,
    );
  openPanel("Luck and skill", [
    h(
      "p.faint",
      {},
      `In ${unit}, against what perfect play expects. Skill is what decisions gave away, so 0 is perfect.`,
    ),
    seats.map((each) =>
      h(
        "figure",
        {},
        h("figcaption", {}, seatName(players, each.seat)),
        bar("Luck", each.luck),
        bar("Skill", each.skill),
      ),
    ),
    h("h3", {}, costliest.length ? "The costliest decisions" : "No decision cost anything."),
    h("ol", {}, costliest.slice(0, DECISIONS_SHOWN).map(mistake)),
  ]);
}
