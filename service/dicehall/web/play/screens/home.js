// Home: the player's turns, a new game in one tap, and the way to the rest of the hall.

import { goAfter, linkTo } from "../base/address.js";
import { allowing } from "../base/failures.js";
import { useFresh } from "../base/hooks.js";
import { recall, remember } from "../base/memory.js";
import { client, onlooker, ownList } from "../base/service.js";
import { isDaily, ownRow } from "../hall/entry.js";
import { favouriteVariant, hall } from "../hall/hall.js";
import { me, saveName } from "../hall/me.js";
import { notices } from "../hall/notices.js";
import { KNOWS_OF_LINKS } from "../hall/sign-in.js";
import { startGame, startSearch } from "../hall/starting.js";
import { Avatar, Picture } from "../parts/art.js";
import { Ban, unlessBanned } from "../parts/ban.js";
import { Button, Form, Input } from "../parts/controls.js";
import { Card, Frame } from "../parts/frame.js";
import { NameField } from "../parts/name.js";
import { VariantTiles } from "../parts/rules.js";
import { useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { useMyGames } from "./my-games.js";
import { unreadNotices } from "./notices.js";
import { tournamentRow } from "./tournaments.js";

const TOURNAMENTS_SHOWN = 5;
const PLACES = [
  { page: "daily", label: "Daily game", needsDatabase: true },
  { page: "tournaments", label: "Tournaments", needsDatabase: true },
  { page: "history", label: "History", needsDatabase: true },
  { page: "leaderboard", label: "Leaderboards" },
  { page: "bots", label: "Bots" },
  { page: "profile", label: "Profile" },
];

export function Home() {
  const games = useMyGames();
  const profile = h(
    "a",
    { class: "tool", href: linkTo({ page: "profile" }), "aria-label": "Your profile" },
    h(Avatar, { of: { player_id: client.playerId } }),
  );
  return h(
    Frame,
    { id: "home", title: "dicehall", tools: [client.token && bell(), profile] },
    h(
      "div",
      { class: "stack" },
      h(Ban, null),
      games.mine,
      unreadNotices(),
      unlessBanned(h(QuickStart, null)),
    ),
    h(
      "div",
      { class: "stack" },
      games.waiting,
      hall.hasDatabase && h(OwnTournaments, null),
      places(),
      unlessBanned(joining()),
      games.over,
      games.over && unlessBanned(keepSafe()),
    ),
  );
}

function bell() {
  const { unread } = notices;
  const label = unread ? `Notices, ${unread} unread` : "Notices";
  return h(
    "a",
    { class: "tool", href: linkTo({ page: "notices" }), "aria-label": label },
    h(Picture, { name: "bell" }),
    unread > 0 && h("span", { class: "badge" }, unread),
  );
}

function QuickStart() {
  const { id } = favouriteVariant();
  // Once asked for, the name stays on screen after it is given.
  const asksName = useRef(false);
  asksName.current ||= !client.token || me()?.name === null;
  const way = (
    /** @type {string} */ label,
    /** @type {string} */ picture,
    /** @type {() => unknown} */ action,
    look = "",
  ) => h(Button, { class: look, action }, h(Picture, { name: picture }), label);
  return h(
    Card,
    { id: "quick-start" },
    h(VariantTiles, null),
    way("Play the computer", "robot", () => startGame(id, [{ kind: "computer" }]), "primary big"),
    h(
      "div",
      { class: "row" },
      way("Invite a friend", "friend", () => startGame(id, [{ kind: "open" }])),
      way("Find an opponent", "search", () => startSearch(id)),
    ),
    h(
      "div",
      { class: "row" },
      h("a", { href: linkTo({ page: "new-game" }) }, "More players, levels and clocks"),
      h("a", { href: linkTo({ page: "rules" }) }, "Make your own rules"),
    ),
    asksName.current && h(NameField, null),
  );
}

function OwnTournaments() {
  const unfinished = (/** @type {"playing" | "open"} */ status) =>
    ownList(() => client.tournaments({ mine: true, status, limit: TOURNAMENTS_SHOWN }));
  const loading = useFresh(
    // Home must not seem to be in trouble when only the database is.
    () =>
      Promise.all([unfinished("playing"), unfinished("open")])
        .then((found) =>
          Promise.all(
            found
              .flat()
              .filter((each) => !isDaily(each))
              .map(withGamesLeft),
          ),
        )
        .catch(allowing("database_unavailable")),
    [client.token],
  );
  const rows = (loading.value ?? []).map(({ state, left }) => tournamentRow(state, left));
  return (
    rows.length > 0 && h(Card, { title: "Your tournaments" }, h("ul", { class: "rows" }, rows))
  );
}

/** No room calls a player to their next game on the same dice. @param {Api["Tournament"]} state */
async function withGamesLeft(state) {
  const playsAlone = state.format === "same_dice" && state.status === "playing";
  const own = playsAlone && (await ownRow(await onlooker.tournament(state.id)));
  return { state, left: own && !own.withdrawn ? (state.rounds ?? 1) - own.played : 0 };
}

function places() {
  const offered = PLACES.filter((place) => hall.hasDatabase || !place.needsDatabase);
  return h(
    "nav",
    { "aria-label": "The hall" },
    offered.map(({ page, label }) =>
      h("a", { key: page, href: linkTo({ page }) }, h(Picture, { name: page }), label),
    ),
  );
}

/** An installed page has no address bar, so this takes links too. */
function joining() {
  const join = async (/** @type {Record<string, string>} */ { code }) => {
    if (code.includes("#")) return void (location.hash = code.trim().split("#")[1]);
    await goAfter(async () => {
      await saveName();
      const typed = code.replace(/[\s./]/g, "") || "-";
      const joined = await client.joinByCode(typed).catch(allowing("room_full"));
      return { room: (joined ?? (await client.roomByCode(typed))).id };
    });
  };
  return h(
    Form,
    { class: "card row", action: join },
    h(Input, { label: "A friend’s code, or a link", name: "code", required: true }),
    h("button", null, "Join"),
  );
}

function keepSafe() {
  if (recall(KNOWS_OF_LINKS)) return null;
  const dismiss = () => remember(KNOWS_OF_LINKS, true);
  return h(
    Card,
    { title: "Keep your games" },
    h(
      "p",
      null,
      "Only this browser knows you, and it may forget you after a week away. Install the page, or keep a link.",
    ),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: linkTo({ page: "profile" }) }, "Show me how"),
      h(Button, { action: dismiss }, "Not now"),
    ),
  );
}
