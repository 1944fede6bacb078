// The bots that are online, and take challenges.

import { linkTo } from "../base/address.js";
import { useFresh } from "../base/hooks.js";
import { client } from "../base/service.js";
import { nameOf } from "../base/words.js";
import { Avatar } from "../parts/art.js";
import { Card, Frame, whenLoaded } from "../parts/frame.js";
import { Row, rowsOr } from "../parts/lists.js";
import { h } from "../vendor/preact.js";
import { challenge, ratingInWords } from "./player.js";

export function Bots() {
  const bots = useFresh(() => client.bots(), []);
  const row = (/** @type {Api["PublicPlayer"]} */ bot) =>
    h(
      Row,
      {
        key: bot.id,
        href: linkTo({ player: bot.id }),
        picture: h(Avatar, { of: bot }),
        title: nameOf(bot),
        lines: bot.ratings.length ? bot.ratings.map(ratingInWords) : ["Not rated yet"],
      },
      challenge(bot.id),
    );
  return h(
    Frame,
    { id: "bots", title: "Bots" },
    h(
      Card,
      { title: "Online now" },
      h("p", { class: "faint" }, "A bot is a program that someone has written to play here."),
      whenLoaded(bots, (found) => rowsOr(found.map(row), "No bot is online just now.")),
    ),
  );
}
