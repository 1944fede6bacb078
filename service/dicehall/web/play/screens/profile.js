// The player's own page: how they appear, their ratings, and their data.

import { replaceAddress } from "../base/address.js";
import { refresh } from "../base/freshness.js";
import { useFresh, useLoad, useTask } from "../base/hooks.js";
import { client, ownList } from "../base/service.js";
import { capitalised } from "../base/words.js";
import { hall, variantName } from "../hall/hall.js";
import { changeMe, me, saveAvatar } from "../hall/me.js";
import { avatarOf, AVATARS, Picture } from "../parts/art.js";
import { Ban, unlessBanned } from "../parts/ban.js";
import { Chart } from "../parts/chart.js";
import { Button, Choices, Select } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { download } from "../parts/download.js";
import { Card, Frame, whenLoaded } from "../parts/frame.js";
import { PlayerLink } from "../parts/lists.js";
import { NameField } from "../parts/name.js";
import { h } from "../vendor/preact.js";
import { Devices } from "./devices.js";
import { latestGames } from "./history.js";
import { ratingInWords } from "./player.js";
import { Statistics } from "./statistics.js";

const RATINGS_CHARTED = 100;

export function Profile() {
  useTask(refresh, []);
  const id = me()?.id;
  return h(
    Frame,
    { id: "profile", title: "Profile" },
    h(
      "div",
      { class: "stack" },
      h(Ban, null),
      unlessBanned(h(Card, null, h(NameField, null), avatars(), challenges())),
      id && [h(Statistics, { key: id }), h(Ratings, { id })],
    ),
    h("div", { class: "stack" }, h(Devices, null), id && [h(Blocks, null), ownData()]),
  );
}

function avatars() {
  const own = me();
  const choice = (/** @type {string} */ name) => [
    name,
    [h(Picture, { name, class: "avatar" }), h("span", { class: "unseen" }, capitalised(name))],
  ];
  return h(Choices, {
    label: "Avatar",
    class: "avatars",
    choices: AVATARS.map(choice),
    value: own && avatarOf(own.id, own.metadata),
    onPick: saveAvatar,
  });
}

const challenges = () =>
  h(Select, {
    label: "Challenges",
    choices: [
      [true, "Anyone may challenge me"],
      [false, "Nobody may challenge me"],
    ],
    value: me()?.accepts_invitations ?? true,
    onPick: (picked) => changeMe({ accepts_invitations: picked === "true" }),
  });

/** @param {{ id: string }} props */
function Ratings({ id }) {
  const loading = useFresh(() => client.player(id), [id]);
  const none = "A game against a stranger gives you a rating.";
  return h(
    Card,
    { id: "ratings", title: "Ratings" },
    whenLoaded(loading, ({ ratings }) =>
      ratings.length
        ? ratings.map((rating) => [
            h("p", null, ratingInWords(rating)),
            hall.hasDatabase && h(RatingChart, rating),
          ])
        : h("p", { class: "faint" }, none),
    ),
    me()?.ranked === false && h("p", null, "You are being kept off the leaderboards."),
  );
}

/** @param {Api["Rating"]} props */
function RatingChart({ variant, rounds }) {
  const games = useLoad(
    () => latestGames({ variant, rated: true }, RATINGS_CHARTED),
    [variant, rounds],
  );
  const own = (games.value ?? [])
    .toReversed()
    .flatMap((game) => game.seats.filter((seat) => seat.player_id === client.playerId));
  const ratings = [own[0]?.rating_before, ...own.map((seat) => seat.rating_after)].flatMap(
    (rating) => rating ?? [],
  );
  if (ratings.length < 2) return null;
  return h(Chart, {
    label: `Your ${variantName(variant)} rating went from ${ratings[0]} to ${ratings.at(-1)}`,
    lines: [{ look: "luck", points: ratings.map((rating, n) => [n, rating]) }],
  });
}

function Blocks() {
  const blocks = useFresh(() => ownList(() => client.blocks()), []);
  const row = (/** @type {Api["Block"]} */ { player_id: id, name }) =>
    h(
      "li",
      { key: id },
      h(PlayerLink, { id, name }),
      unlessBanned(h(Button, { action: () => client.unblock(id) }, "Unblock")),
    );
  if (!blocks.value?.length) return null;
  return h(Card, { title: "Blocked" }, h("ul", { class: "rows" }, blocks.value.map(row)));
}

function ownData() {
  const erase = async () => {
    await client.erase();
    replaceAddress();
  };
  const ask = () =>
    confirmFirst(
      "Erase yourself?",
      "Your running games are resigned, and your name, history and ratings are gone for good, on every device.",
      "Erase for good",
      erase,
      "You have been erased.",
    );
  return h(
    Card,
    { title: "Your data" },
    hall.hasDatabase && h(Button, { action: downloadOwn }, "Download all that is kept of me"),
    h(Button, { class: "danger", action: ask }, "Erase me"),
  );
}

async function downloadOwn() {
  const lines = [];
  for await (const line of client.export()) lines.push(`${JSON.stringify(line)}\n`);
  download("dicehall.ndjson", "application/x-ndjson", lines);
}
