// A round that is over: the result, what it counted for, and a rematch.

import { linkTo } from "../base/address.js";
import { allowing } from "../base/failures.js";
import { useLoad } from "../base/hooks.js";
import { counted, listOf, seatNames } from "../base/words.js";
import { Avatar, Picture } from "../parts/art.js";
import { unlessBanned } from "../parts/ban.js";
import { Button } from "../parts/controls.js";
import { Card } from "../parts/frame.js";
import { Toasts } from "../parts/toasts.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { checkDice } from "./fairness.js";
import { positionsOf } from "./position.js";
import { Rating } from "./rating.js";
import { tableOf } from "./shown.js";
import { who } from "./terms.js";
import { verdict } from "./verdict.js";

/** @param {{ game: Game, result: Api["Result"], children?: Children }} props */
export function Ending({ game, result, children }) {
  const { room, state, scene } = game;
  const { round } = scene.position;
  const played = useLoad(
    async (signal) => {
      const record = await room.record(round).catch(allowing("round_gone"));
      const last = record && positionsOf(record, game.variant).at(-1);
      if (last && !signal.aborted && game.state.status !== "finished") game.learnWhoPlayed(last);
      return record;
    },
    [round, state.status === "finished"],
  ).value;
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    // The button that ended the round is gone.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  const { headline, reason } = verdict(scene, result);
  const firsts = scene.position.seats.filter((_, seat) => result.places[seat] === 1);
  return h(
    Card,
    { id: "result" },
    h(
      "div",
      { class: "under-toasts" },
      h(
        "div",
        { class: "winners" },
        result.winner !== null && h(Picture, { name: "crown" }),
        firsts.map((seat) => h(Avatar, { of: seat, among: scene.position.seats })),
      ),
      h(Toasts, null),
    ),
    h("h2", { ref: heading, tabIndex: -1 }, headline),
    reason && h("p", null, reason),
    state.status === "finished" && series(scene, state),
    h(Rating, { game, gameId: played?.game_id }),
    children,
    state.status === "finished" &&
      !state.tournament &&
      room.seats.length > 0 &&
      unlessBanned(rematch(game)),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: linkTo({ room: room.id, round }) }, "Review"),
      h(Button, { action: played && (() => checkDice(played)) }, "Check the dice"),
    ),
  );
}

/** @param {Scene} scene @param {RoomState} state */
function series(scene, { seats, round, draws }) {
  if (round === 1 || seats.length === 1) return null;
  const names = seats.map((_, seat) => who(scene, seat));
  const wins =
    seats.length === 2
      ? `${names[0]} ${seats[0].wins}–${seats[1].wins} ${names[1]}`
      : seats.map((seat, number) => `${names[number]} ${seat.wins}`).join(", ");
  return h(
    "p",
    { id: "series" },
    `Wins so far: ${wins}`,
    draws > 0 && `, and ${counted(draws, "draw")}`,
  );
}

/** @param {Game} game */
function rematch(game) {
  const { state, room } = game;
  const own = state.seats[room.seats[0]].wants_rematch;
  const vote = (/** @type {boolean} */ agree) =>
    game.action(tableOf, (terms) => room.rematch(agree, terms));
  const takeBack = game.action(tableOf, (terms) => room.withdrawRematch(terms));
  const isAsked = state.seats.some((seat) => seat.player_id && seat.wants_rematch);
  const hasCompany = state.seats.some((seat, n) => seat.player_id && !room.seats.includes(n));
  return [
    h("p", { role: "status" }, rematchNote(game)),
    h(
      "div",
      { class: "row" },
      !own &&
        h(Button, { class: "primary", action: vote(true) }, hasCompany ? "Rematch" : "Play again"),
      own && h(Button, { action: takeBack }, "Take it back"),
      isAsked && own === null && h(Button, { action: vote(false) }, "No thanks"),
    ),
  ];
}

/** It goes by the seats, so that it is still right after a reload. @param {Game} game */
function rematchNote({ state, room, connected }) {
  const others = (/** @type {(seat: Api["Seat"], number: number) => boolean} */ fits) =>
    seatNames(state.seats).filter(
      (_, n) => state.seats[n].player_id && !room.seats.includes(n) && fits(state.seats[n], n),
    );
  const said = (/** @type {boolean | null} */ answer) =>
    listOf(others((seat) => seat.wants_rematch === answer));
  const own = state.seats[room.seats[0]].wants_rematch;
  const away = others((seat, n) => !seat.wants_rematch && connected?.includes(n) === false);
  if (said(false)) return `${said(false)} declined a rematch.`;
  if (own === false)
    return `You declined a rematch${said(true) && `, but ${said(true)} would like one`}.`;
  if (own && away.length)
    return `${listOf(away)} ${away.length > 1 ? "are" : "is"} not connected, and will see your request on coming back.`;
  if (own) return `Waiting for ${said(null)} to agree.`;
  return said(true) && `${said(true)} asked for a rematch.`;
}
