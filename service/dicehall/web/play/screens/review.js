// Telling luck from skill: in all, as the game went on, and decision by decision.

import { signed } from "../base/words.js";
import { SmallDice } from "../parts/art.js";
import { Chart } from "../parts/chart.js";
import { Button, Select } from "../parts/controls.js";
import { moveInWords, seatName, who } from "../table/terms.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

// A smaller loss would be shown as nothing.
const LEAST_LOSS = 0.05;

/** At a table of hands, values are shares of the win. @param {Scene} scene */
function unitOf({ position: { sheets, seats } }) {
  if (sheets) return { scale: 1, unit: "points" };
  return { scale: 100, unit: seats.length > 1 ? "points of chance in 100" : "points in 100" };
}

/** @param {Api["Decision"]} decision @param {Scene} scene @param {Played} round @param {boolean} [isExact] */
export function decisionInWords(
  { version, seat, turn, dice, played, best, loss },
  scene,
  round,
  isExact,
) {
  const isClocks = round.events.some(
    (event) =>
      event.type === "timed_out" &&
      event.seat === seat &&
      event.turn === turn &&
      event.version < version,
  );
  const cost = loss * unitOf(scene).scale;
  const choice = `${isClocks ? "The clock" : who(scene, seat)} chose to ${moveInWords(played, dice, scene.variant)}`;
  if (cost < LEAST_LOSS) return `${choice}, which ${isExact ? "was" : "seems"} best.`;
  const better = moveInWords(best, dice, scene.variant);
  return `${choice}. Best was to ${better}, by ${isExact ? "" : "about "}${cost.toFixed(1)}.`;
}

/** @param {{ review: Api["Review"], scene: Scene, played: Played, onShow: (decision: Api["Decision"]) => void }} props */
export function Review({ review, scene, played, onShow }) {
  const [seat, setSeat] = useState(scene.own[0] ?? 0);
  const { scale, unit } = unitOf(scene);
  const decisions = review.decisions.filter((each) => each.seat === seat);
  const misplays = decisions.filter((each) => each.loss * scale >= LEAST_LOSS);
  const misplay = (/** @type {Api["Decision"]} */ decision) =>
    h(
      "li",
      { key: decision.version },
      h(
        Button,
        { class: "quiet", action: () => onShow(decision) },
        h(SmallDice, { variant: scene.variant, dice: decision.dice }),
        h(
          "span",
          null,
          `Turn ${decision.turn}: ${decisionInWords(decision, scene, played, review.exact)}`,
        ),
      ),
    );
  return [
    h(
      "p",
      { class: "faint" },
      `In ${unit}, against what perfect play expects. Skill is what decisions gave away, so 0 is perfect.`,
      !review.exact &&
        " These rules are too large to solve exactly, so all of this is an estimate.",
    ),
    totals(review, scene),
    review.seats.length > 1 &&
      h(Select, {
        label: "Follow",
        choices: review.seats.map((each) => [each.seat, seatName(scene, each.seat)]),
        value: seat,
        onPick: (picked) => setSeat(+picked),
      }),
    course(review.seats[seat], decisions, scene),
    h("h3", null, misplays.length ? "What cost most" : "No decision cost anything"),
    h("ol", { class: "misplays" }, misplays.sort((a, b) => b.loss - a.loss).map(misplay)),
  ];
}

/** @param {Api["Review"]} review @param {Scene} scene */
function totals(review, scene) {
  const { scale } = unitOf(scene);
  const head = [h("th", { class: "luck" }, "Luck"), h("th", { class: "skill" }, "Skill")];
  const row = (/** @type {Api["SeatReview"]} */ { seat, luck, skill }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, seatName(scene, seat)),
      h("td", null, signed(luck * scale)),
      h("td", null, signed(skill * scale)),
    );
  return h(
    "table",
    { class: "list", "aria-label": "Luck and skill" },
    h("thead", null, h("tr", null, h("th", null, "Player"), head)),
    h("tbody", null, review.seats.map(row)),
  );
}

/** Luck is what the best move is worth at each decision, above what was expected and not yet given away. @param {Api["SeatReview"]} whole @param {Api["Decision"][]} decisions @param {Scene} scene */
function course(whole, decisions, scene) {
  const { scale } = unitOf(scene);
  const [luck, skill] = [[[0, 0]], [[0, 0]]];
  let lost = 0;
  for (const { best, loss } of decisions) {
    luck.push([luck.length, (best.value - whole.expected + lost) * scale]);
    lost += loss;
    skill.push([skill.length, -lost * scale]);
  }
  luck.push([luck.length, whole.luck * scale]);
  skill.push([skill.length, whole.skill * scale]);
  const { version, result } = scene.position;
  const made = decisions.filter((each) => each.version <= version).length;
  return h(Chart, {
    label: `The luck and skill of ${seatName(scene, whole.seat)}, decision by decision`,
    lines: [
      { look: "luck", points: luck },
      { look: "skill", points: skill },
    ],
    cursor: result ? undefined : made,
  });
}
