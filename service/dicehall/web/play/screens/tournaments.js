// The player's tournaments, and those that anyone can enter.

import { linkTo } from "../base/address.js";
import { client, ownList } from "../base/service.js";
import { counted } from "../base/words.js";
import { isDaily, stageInWords } from "../hall/entry.js";
import { variantName } from "../hall/hall.js";
import { Picture } from "../parts/art.js";
import { unlessBanned } from "../parts/ban.js";
import { Card, Frame, whenLoaded } from "../parts/frame.js";
import { Row, rowsOr } from "../parts/lists.js";
import { usePages } from "../parts/pages.js";
import { countdown, FORMATS } from "../tournament/terms.js";
import { h } from "../vendor/preact.js";

export function Tournaments() {
  const own = usePages(
    "own",
    (limit) => ownList(() => client.tournaments({ mine: true, limit })),
    [],
  );
  const open = usePages("open", (limit) => client.tournaments({ limit }), []);
  const list = (
    /** @type {string} */ title,
    /** @type {typeof own} */ pages,
    /** @type {string} */ otherwise,
  ) =>
    h(
      Card,
      { title },
      whenLoaded(pages, (found) =>
        rowsOr(
          found.map((each) => tournamentRow(each)),
          otherwise,
        ),
      ),
      pages.more,
    );
  return h(
    Frame,
    { id: "tournaments", title: "Tournaments" },
    unlessBanned(
      h(
        "a",
        { class: "button primary big", href: linkTo({ page: "new-tournament" }) },
        "Make a tournament",
      ),
    ),
    list("Yours", own, "You have not made or entered any."),
    list("Open to all", open, "None is open just now."),
  );
}

/** @param {Api["Tournament"]} tournament */
export function tournamentRow(tournament, gamesLeft = 0) {
  const { id, name, variant, format, players } = tournament;
  return h(Row, {
    key: id,
    href: linkTo({ tournament: id }),
    picture: h(Picture, { name: isDaily(tournament) ? "daily" : "tournaments", class: "avatar" }),
    title: name,
    lines: [
      `${variantName(variant.id)} · ${FORMATS[format].name} · ${counted(players, "player")}`,
      countdown(tournament) || stageInWords(tournament),
      gamesLeft > 0 && h("b", null, `You have ${counted(gamesLeft, "game")} left to play`),
    ],
  });
}
