// Another player: their ratings, the record against them, and what can be done about them.

import { linkTo } from "../base/address.js";
import { useLoad } from "../base/hooks.js";
import { notice } from "../base/notices.js";
import { client, isMe } from "../base/service.js";
import { counted, nameOf } from "../base/words.js";
import { hall, variantName } from "../hall/hall.js";
import { Avatar } from "../parts/art.js";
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

/** @param {{ id: string, gameId?: string }} props */
export function Player({ id, gameId }) {
  const loading = useLoad(() => client.player(id), []);
  const player = loading.value;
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
      player.ratings.map((rating) => h("p", null, ratingInWords(rating))),
      !player.ratings.length && h("p", { class: "faint" }, "No rated games yet."),
      isMe(id)
        ? h("a", { class: "button", href: linkTo({ page: "profile" }) }, "Your profile")
        : [
            challenge(id),
            h(
              "div",
              { class: "row" },
              h(Blocking, { id, name }),
              hall.hasDatabase && h(Button, { action: () => report(id, name, gameId) }, "Report"),
            ),
          ],
    ),
    hall.hasDatabase && client.token && !isMe(id) && h(Together, { id }),
  );
}

/** @param {string} id */
export const challenge = (id) =>
  h(
    "a",
    { class: "button primary", href: linkTo({ page: "new-game", challenge: id }) },
    "Challenge",
  );

/** @param {Api["Rating"]} rating */
export const ratingInWords = ({ variant, rating, rounds, provisional }) =>
  `${variantName(variant)}: ${rating}${provisional ? " (provisional)" : ""}, after ${counted(rounds, "rated game")}`;

/** @param {{ id: string }} props */
function Together({ id }) {
  const opponents = useLoad(() => client.opponents({ limit: MOST_OPPONENTS }), []).value;
  const record = opponents?.find((each) => each.player_id === id);
  return h(
    Card,
    { title: "Head to head" },
    record && h("p", null, `${recordInWords(record)}.`),
    h(Games, { only: { opponent: id } }),
  );
}

/** @param {{ id: string, name: string }} props */
function Blocking({ id, name }) {
  const blocks = useLoad(async () => (client.token ? client.blocks() : []), []);
  if (blocks.value?.some((each) => each.player_id === id))
    return h(Button, { action: () => client.unblock(id).then(blocks.reload) }, "Unblock");
  const ask = () =>
    confirmFirst(
      `Block ${name}?`,
      "You will not be matched, they cannot challenge you or join your games, and their reactions will not reach you. They are not told.",
      "Yes, block",
      () => client.block(id).then(blocks.reload),
    );
  return h(Button, { action: blocks.value && ask }, "Block");
}

/** @param {string} id @param {string} name @param {string} [game_id] */
function report(id, name, game_id) {
  const send = async (/** @type {Record<string, string>} */ { reason, note }) => {
    const facts = { game_id, note: note.trim() || undefined };
    await client.report(id, /** @type {Api["ReportRequest"]["reason"]} */ (reason), facts);
    closeDialog();
    notice("Your report has gone to the moderators.");
  };
  const form = () =>
    h(
      Form,
      { class: "stack", action: send },
      h(Select, { label: "What for", name: "reason", choices: REASONS }),
      h(Input, { label: "Anything to add", name: "note", maxLength: 500 }),
      h("button", { class: "primary" }, "Send the report"),
    );
  openDialog(`Report ${name}`, form, "Cancel");
}
