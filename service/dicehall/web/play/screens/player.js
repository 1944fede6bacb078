// Another player: their ratings, the record against them, and what can be done about them.

import { linkTo } from "../base/address.js";
import { allowing } from "../base/failures.js";
import { useFresh } from "../base/hooks.js";
import { client, isMe, onlooker, ownList } from "../base/service.js";
import { counted, nameOf } from "../base/words.js";
import { hall, variantName } from "../hall/hall.js";
import { useIsOffline } from "../hall/people.js";
import { Avatar } from "../parts/art.js";
import { unlessBanned } from "../parts/ban.js";
import { Button, Form, Input, Select } from "../parts/controls.js";
import { closeDialog, confirmFirst, openDialog } from "../parts/dialog.js";
import { Card, Frame, Pending } from "../parts/frame.js";
import { h } from "../vendor/preact.js";
import { Games, recordInWords } from "./history.js";

const REASONS = [
  ["name", "An offensive name"],
  ["stalling", "Stalling"],
  ["cheating", "Cheating"],
  ["other", "Something else"],
];
const MOST_OPPONENTS = 1000;

/** @param {{ id: string, at: Address }} props */
export function Player({ id, at }) {
  const loading = useFresh(() => client.player(id), []);
  const player = loading.value;
  const isOffline = useIsOffline(player);
  if (!player) return h(Pending, loading);
  const name = nameOf(player);
  return h(
    Frame,
    { id: "player", title: name },
    h(
      Card,
      null,
      h("div", { class: "winners" }, h(Avatar, { of: { player_id: id, bot: player.bot } })),
      player.bot && h("p", null, "A bot: a program that someone runs."),
      isOffline && h("p", null, "It is offline, or takes no challenges just now."),
      player.ratings.map((rating) => h("p", null, ratingInWords(rating))),
      !player.ratings.length && h("p", { class: "faint" }, "No rated games yet."),
      isMe(id)
        ? h("a", { class: "button", href: linkTo({ page: "profile" }) }, "Your profile")
        : unlessBanned(h(Dealings, { id, name, at })),
    ),
    hall.hasDatabase && client.token && !isMe(id) && h(Together, { id }),
  );
}

/** @param {string} id */
export const challenge = (id) =>
  unlessBanned(
    h(
      "a",
      { class: "button primary", href: linkTo({ page: "new-game", challenge: id }) },
      "Challenge",
    ),
  );

/** @param {Api["Rating"]} rating */
export const ratingInWords = ({ variant, rating, rounds, provisional }) =>
  `${variantName(variant)}: ${rating}${provisional ? " (provisional)" : ""}, after ${counted(rounds, "rated game")}`;

/** @param {{ id: string }} props */
function Together({ id }) {
  const opponents = useFresh(
    () => ownList(() => client.opponents({ limit: MOST_OPPONENTS })),
    [],
  ).value;
  const record = opponents?.find((each) => each.player_id === id);
  return h(
    Card,
    { title: "Head to head" },
    record && h("p", null, `${recordInWords(record)}.`),
    h(Games, { only: { opponent: id } }),
  );
}

/** @param {{ id: string, name: string, at: Address }} props */
function Dealings({ id, name, at }) {
  const blocks = useFresh(() => ownList(() => client.blocks()), []).value;
  const isBlocked = blocks?.some((each) => each.player_id === id);
  const ask = () =>
    confirmFirst(
      `Block ${name}?`,
      "You will not be matched, they cannot challenge you or join your games, and their reactions will not reach you. They are not told.",
      "Yes, block",
      () => client.block(id),
    );
  return [
    isBlocked ? h("p", null, "You have blocked this player.") : challenge(id),
    h(
      "div",
      { class: "row" },
      isBlocked
        ? h(Button, { action: () => client.unblock(id) }, "Unblock")
        : h(Button, { action: blocks && ask }, "Block"),
      hall.hasDatabase && h(Button, { action: () => report(id, name, at) }, "Report"),
    ),
  ];
}

/** @param {string} id @param {string} name @param {Address} at */
function report(id, name, at) {
  const send = async (/** @type {Record<string, string>} */ { reason, note }) => {
    const { game_id, place } = await whereMet(at);
    const facts = { game_id, note: [note.trim(), place].filter(Boolean).join(" ") || undefined };
    await client.report(id, /** @type {Api["ReportRequest"]["reason"]} */ (reason), facts);
    closeDialog();
  };
  const form = () =>
    h(
      Form,
      { class: "stack", action: send, done: "Your report has gone to the moderators." },
      h(Select, { label: "What for", name: "reason", choices: REASONS }),
      h(Input, { label: "Anything to add", name: "note", maxLength: 500 }),
      (at.met_in || at.met_at) &&
        h("p", { class: "faint" }, "The report names the game in which you met."),
      h("button", { class: "primary" }, "Send the report"),
    );
  openDialog(`Report ${name}`, form, "Cancel");
}

/** A game has no id until it is over, so until then the note says where it is being played. @param {Address} at */
async function whereMet({ met_in, met_at, met_round = "" }) {
  if (!met_at) return { game_id: met_in };
  const record = await onlooker
    .room(met_at)
    .then((room) => room.record(+met_round))
    .catch(allowing("round_in_progress", "round_not_found", "round_gone", "room_not_found"));
  return record?.game_id
    ? { game_id: record.game_id }
    : { place: `(Room ${met_at}, round ${met_round}.)` };
}
