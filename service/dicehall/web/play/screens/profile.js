// The player's own page: how they appear, their ratings, and their data.

import { replaceAddress } from "../base/address.js";
import { useLoad } from "../base/hooks.js";
import { notice } from "../base/notices.js";
import { client } from "../base/service.js";
import { capitalised } from "../base/words.js";
import { hall, variantName } from "../hall/hall.js";
import { changeMe, me, refreshMe, saveAvatar } from "../hall/me.js";
import { avatarOf, AVATARS, Picture } from "../parts/art.js";
import { Chart } from "../parts/chart.js";
import { Button, Choices, Select } from "../parts/controls.js";
import { confirmFirst } from "../parts/dialog.js";
import { Card, Frame, whenLoaded } from "../parts/frame.js";
import { PlayerLink } from "../parts/lists.js";
import { NameField } from "../parts/name.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Devices } from "./devices.js";
import { latestGames } from "./history.js";
import { ban } from "./home.js";
import { ratingInWords } from "./player.js";

const RATINGS_CHARTED = 100;

export function Profile() {
  useLoad(async () => client.token && refreshMe(), []);
  const id = me()?.id;
  return h(
    Frame,
    { id: "profile", title: "Profile" },
    h(
      "div",
      { class: "stack" },
      ban(),
      h(Card, null, h(NameField, null), h(AvatarPicker, null), challenges()),
      id && h(Ratings, { id }),
    ),
    h("div", { class: "stack" }, h(Devices, null), id && [h(Blocks, null), ownData()]),
  );
}

function AvatarPicker() {
  const [picked, setPicked] = useState("");
  const own = me();
  const onPick = async (/** @type {string} */ avatar) => {
    setPicked(avatar);
    await saveAvatar(avatar).catch((error) => {
      setPicked("");
      throw error;
    });
  };
  const choice = (/** @type {string} */ name) => [
    name,
    [h(Picture, { name, class: "avatar" }), h("span", { class: "unseen" }, capitalised(name))],
  ];
  const value = picked || (own && avatarOf(own.id, own.metadata));
  return h(Choices, {
    label: "Avatar",
    class: "avatars",
    choices: AVATARS.map(choice),
    value,
    onPick,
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
  const loading = useLoad(() => client.player(id), [id]);
  const none = "A game against a stranger gives you a rating.";
  return h(
    Card,
    { id: "ratings", title: "Ratings" },
    whenLoaded(loading, ({ ratings }) =>
      ratings.length
        ? ratings.map((rating) => [
            h("p", null, ratingInWords(rating)),
            hall.hasDatabase && h(RatingChart, { variant: rating.variant }),
          ])
        : h("p", { class: "faint" }, none),
    ),
    me()?.ranked === false && h("p", null, "You are being kept off the leaderboards."),
  );
}

/** @param {{ variant: string }} props */
function RatingChart({ variant }) {
  const games = useLoad(() => latestGames({ variant, rated: true }, RATINGS_CHARTED), [variant]);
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
  const blocks = useLoad(() => client.blocks(), []);
  const row = (/** @type {Api["Block"]} */ { player_id: id, name }) =>
    h(
      "li",
      { key: id },
      h(PlayerLink, { id, name }),
      h(Button, { action: () => client.unblock(id).then(blocks.reload) }, "Unblock"),
    );
  if (!blocks.value?.length) return null;
  return h(Card, { title: "Blocked" }, h("ul", { class: "rows" }, blocks.value.map(row)));
}

function ownData() {
  const erase = async () => {
    await client.erase();
    replaceAddress();
    notice("You have been erased.");
  };
  const ask = () =>
    confirmFirst(
      "Erase yourself?",
      "Your running games are resigned, and your name, history and ratings are gone for good, on every device.",
      "Erase for good",
      erase,
    );
  return h(
    Card,
    { title: "Your data" },
    hall.hasDatabase && h(Button, { action: download }, "Download all that is kept of me"),
    h(Button, { class: "danger", action: ask }, "Erase me"),
  );
}

async function download() {
  const lines = [];
  for await (const line of client.export()) lines.push(`${JSON.stringify(line)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  Object.assign(document.createElement("a"), { href, download: "dicehall.ndjson" }).click();
}
