// Any finished game, step by step.

import { hideAddress, linkTo, wholeLinkTo } from "../base/address.js";
import { useLoad, useTask } from "../base/hooks.js";
import { client } from "../base/service.js";
import { hall, variantCalled } from "../hall/hall.js";
import { notices } from "../hall/notices.js";
import { isErased } from "../hall/people.js";
import { Button, valueOf } from "../parts/controls.js";
import { Card, Frame, Pending, whenLoaded } from "../parts/frame.js";
import { particulars, PlayerLink } from "../parts/lists.js";
import { Shareable } from "../parts/sharing.js";
import { checkDice } from "../table/fairness.js";
import { Hands } from "../table/hands.js";
import { Players } from "../table/players.js";
import { descriptionOf, gameIdOf, positionsOf } from "../table/position.js";
import { Sheet } from "../table/sheet.js";
import { storyOf } from "../table/story.js";
import { sceneOf } from "../table/terms.js";
import { Tray } from "../table/tray.js";
import { useMemo, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { decisionInWords, Review } from "./review.js";

/** @typedef {{ played: Played, variant: Description, review: () => Promise<Api["Review"]> }} Found */

/** @param {{ at: Address }} props */
export function Replay({ at }) {
  const loading = useLoad(() => find(at), []);
  return loading.value ? h(OpenReplay, loading.value) : h(Pending, loading);
}

/** A game from history, or a round that its room still has. @param {Address} at @returns {Promise<Found>} */
async function find({ game = "", room: roomId, round = "" }) {
  const room = !game && roomId ? await client.room(roomId) : undefined;
  const played = await (room ? room.record(+round) : client.game(game));
  return {
    played: room ? { ...played, tournament: room.state.tournament } : played,
    variant: await descriptionOf(played),
    review: () => (room ? room.review(+round) : client.reviewGame(game)),
  };
}

/** @param {Found} props */
function OpenReplay({ played, variant, review }) {
  const steps = useMemo(() => stepsOf(played, variant), [notices.all]);
  const [place, setPlace] = useState(steps.length - 1);
  const [chosenSeat, view] = useState(/** @type {number | null} */ (null));
  useTask(() => played.fairness.secret || hideAddress(), []);
  const reviewing = useLoad(review, []);
  const isAwaited = !reviewing.value && !reviewing.error;
  const isSolving = isAwaited && variantCalled(played.variant.id)?.solver.status === "solving";
  const { scene, text } = steps[place];
  const { turn, sheets } = scene.position;
  const viewed = chosenSeat ?? turn?.seat ?? scene.own[0] ?? 0;
  const isDecided = (/** @type {Api["Decision"]} */ each) =>
    each.version === steps[place + 1]?.scene.position.version;
  const decision = reviewing.value?.decisions.find(isDecided);
  const show = (/** @type {Api["Decision"]} */ { version: made }) => {
    setPlace(steps.findLastIndex((step) => step.scene.position.version < made));
    view(null);
    document.getElementById("tray")?.scrollIntoView({ block: "nearest" });
  };
  const advised = decision?.best;
  const chosen = decision?.played.type === "score" ? decision.played.category : undefined;
  return h(
    Frame,
    { id: "replay", title: `Review of ${variant.name}` },
    h(
      "div",
      { class: "stack" },
      h(Players, { scene, viewed, onView: view }),
      sheets ? h(Sheet, { scene, viewed, advised, chosen }) : h(Hands, { scene }),
      h(
        Tray,
        {
          scene,
          advised,
          progress: progressOf(scene),
          held: decision?.played.type === "roll" ? decision.played.held : [],
          note: decision ? decisionInWords(decision, scene, played, reviewing.value?.exact) : text,
        },
        slider(place, steps.length, text, setPlace),
      ),
    ),
    h(
      "div",
      { class: "stack" },
      h(
        Card,
        { id: "review", title: "Luck and skill" },
        isSolving
          ? h("p", null, "These rules are still being worked out. The review follows.")
          : whenLoaded(reviewing, (found) =>
              h(Review, { review: found, scene, played, onShow: show }),
            ),
      ),
      about(played),
    ),
  );
}

/** @param {Scene} scene */
function progressOf({ position: { turn }, variant: { rules } }) {
  if (!turn) return;
  const parts = [
    rules && `Turn ${turn.number} of ${rules.boxes.length}`,
    turn.dice && `${rules ? "roll" : "Roll"} ${turn.roll_limit - turn.rolls_left}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** Each moment that has words. @param {Played} played @param {Description} variant */
function stepsOf(played, variant) {
  const scenes = positionsOf(played, variant).map((position, n) =>
    sceneOf(position, variant, played.events.slice(0, n + 1)),
  );
  const { lines } = storyOf(scenes[scenes.length - 1]);
  const first = played.events[0].version;
  return lines.map(({ event, text }) => ({ scene: scenes[event.version - first], text }));
}

/** @param {number} place @param {number} count @param {string} text @param {(place: number) => void} go */
function slider(place, count, text, go) {
  const step = (
    /** @type {string} */ label,
    /** @type {string} */ sign,
    /** @type {number} */ to,
  ) => {
    const action = to >= 0 && to < count && (() => go(to));
    return h(Button, { action, "aria-label": label, ...{ "data-repeats": true } }, sign);
  };
  return [
    step("Step back", "‹", place - 1),
    h("input", {
      ...{ type: "range", min: 0, max: count - 1, value: place },
      ...{ "aria-label": "Moment in the game", "aria-valuetext": text },
      onInput: (event) => go(+valueOf(event)),
    }),
    step("Step on", "›", place + 1),
  ];
}

/** @param {Played} played */
function about(played) {
  const gameId = gameIdOf(played);
  const isSecret = !played.fairness.secret;
  const lasting = gameId && hall.hasDatabase;
  const url = wholeLinkTo(
    lasting ? { game: gameId } : { room: played.room_id, round: played.round },
  );
  const people = played.seats.filter((seat) => seat.player_id && !isErased(seat.player_id));
  return h(
    Card,
    { title: particulars(played.finished_at, played.variant) },
    people.map(({ player_id: id, name }) =>
      h(PlayerLink, { id, name, met: { met_in: isSecret ? null : gameId } }),
    ),
    !isSecret && h(Shareable, { label: "A link to this game", url }),
    h(
      "div",
      { class: "row" },
      h(Button, { action: () => checkDice(played) }, "Check the dice"),
      !("id" in played) &&
        h("a", { class: "button", href: linkTo({ room: played.room_id }) }, "Back to the table"),
    ),
  );
}
