// Whether a match counts for ratings, and what it did to the player's.

import { allowing } from "../base/failures.js";
import { pause } from "../base/following.js";
import { useLoad } from "../base/hooks.js";
import { recall, remember } from "../base/memory.js";
import { client, isMe, onlooker } from "../base/service.js";
import { ratingChange } from "../parts/lists.js";
import { h } from "../vendor/preact.js";

/** @type {Record<Api["UnratedReason"], string>} */
const UNRATED = {
  computers: "a computer has a seat",
  met_often: "these players have met often today",
  own_terms: "it has house rules or a clock of its own",
  rematch: "it is a rematch",
  same_address: "two players share a network",
};
// A rating follows a moment after its game.
const TRIES = 12;
const BETWEEN_TRIES_MS = 600;

/** @param {RoomState} state */
export function ratedInWords({ matched, rated, unrated_reason: reason }) {
  if (!matched) return null;
  return rated
    ? "This game is rated."
    : `This game is not rated${reason ? `, since ${UNRATED[reason]}` : ""}.`;
}

/** With no database, only this browser can remember the rating before a game. @param {RoomState} state */
export async function noteRating(state) {
  const key = `rating ${state.id}`;
  if (state.rated && !state.result && !recall(key)) remember(key, (await ratingIn(state)) ?? {});
}

/** @param {{ game: Game, gameId?: string | null }} props */
export function Rating({ game: { state, scene }, gameId }) {
  const counts = state.rated && scene.own.length > 0 && state.result?.reason !== "abandoned";
  const change = useLoad(
    async (signal) => {
      for (let tries = 0; counts && gameId !== undefined && tries < TRIES; tries++) {
        const found = await (gameId ? changeInHistory(gameId) : changeSinceNoted(state));
        if (found || signal.aborted) return found;
        await pause(BETWEEN_TRIES_MS);
      }
    },
    [gameId],
  ).value;
  if (!state.matched) return null;
  if (!state.rated) return h("p", { class: "faint" }, ratedInWords(state));
  return [
    change && h("p", { id: "rating" }, "Your rating: ", h("b", null, change)),
    state.status === "finished" && h("p", { class: "faint" }, "A rematch is not rated."),
  ];
}

/** @param {string} gameId */
async function changeInHistory(gameId) {
  const game = await onlooker.game(gameId).catch(allowing("game_not_found"));
  const own = game?.seats.find((seat) => isMe(seat.player_id));
  return own && ratingChange(own);
}

/** @param {RoomState} state */
async function changeSinceNoted(state) {
  const [before, now] = [recall(`rating ${state.id}`), await ratingIn(state)];
  const gamesSince = before ? (now?.rounds ?? 0) - (before.rounds ?? 0) : Infinity;
  if (!now || !gamesSince) return null;
  const rating_before = gamesSince === 1 ? (before.rating ?? null) : null;
  return ratingChange({ rating_before, rating_after: now.rating });
}

/** @param {RoomState} state */
async function ratingIn({ variant }) {
  const { ratings } = await client.player(await client.identify());
  return ratings.find((each) => each.variant === variant.id);
}
