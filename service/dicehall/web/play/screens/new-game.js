// Setting up a game, with every choice.

import { linkTo } from "../base/address.js";
import { allowing, Explained } from "../base/failures.js";
import { useFresh, useLoad } from "../base/hooks.js";
import { client, isMe } from "../base/service.js";
import { capitalised, nameOf, toldApart } from "../base/words.js";
import { favouriteVariant, hall } from "../hall/hall.js";
import { startGame, startSearch } from "../hall/starting.js";
import { Choices, Form, Input, Select } from "../parts/controls.js";
import { Frame, Pending } from "../parts/frame.js";
import { HouseRules, MATCH_CLOCKS, optionsIn, VariantTiles } from "../parts/rules.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

const RIVALS = [
  ["computer", "The computer"],
  ["link", "Friends, by link"],
  ["stranger", "Strangers"],
  ["known", "Someone I know"],
  ["device", "People on this device"],
  ["nobody", "Nobody"],
];
const CLOCKS = [
  ["", "No clock"],
  ["30", "30 seconds a turn"],
  ["120", "2 minutes a turn"],
  ["slow", "Slow: 3 days a turn"],
];
const STRANGERS = [
  ["people", "People only"],
  ["anyone", "People or bots"],
  ["hurry", "Anyone, or soon the computer"],
];
const HURRY_SECONDS = 20;
const MOST_SEATS = 8;
const MOST_IN_A_MATCH = 4;
const MOST_KNOWN = 50;

/** @param {{ at: Address }} props */
export function NewGame({ at }) {
  const loading = useLoad(
    async () => (at.variant ? client.variant(at.variant) : null),
    [at.variant],
  );
  const [rival, setRival] = useState(at.challenge ? "known" : "computer");
  const known = useFresh(() => whoCanBeChallenged(at.challenge), [at.challenge]).value;
  if (at.variant && !loading.value) return h(Pending, loading);
  const variant = loading.value ?? favouriteVariant();
  const rivals = RIVALS.filter(([each]) => each !== "known" || known?.length);
  const isGone = at.challenge && known?.[0]?.[0] === "";
  const isReady = rival !== "known" || known;
  return h(
    Frame,
    { id: "new-game", title: "New game" },
    h(
      Form,
      { class: "card stack", action: (fields) => isReady && begin(variant, rival, fields) },
      at.variant ? h("h2", null, variant.name) : h(VariantTiles, null),
      h(Choices, { label: "Play with", choices: rivals, value: rival, onPick: setRival }),
      rival === "known" &&
        isGone &&
        h("p", { role: "alert" }, "The player whom you wanted to challenge has left the hall."),
      h(Details, { key: rival, rival, variant, known: known ?? [] }),
      h(HouseRules, { variant }),
      h("button", { class: "primary big" }, rival === "stranger" ? "Find a game" : "Start playing"),
      h("a", { href: linkTo({ page: "rules" }) }, "Make your own rules"),
    ),
  );
}

/** @param {{ rival: string, variant: Variant, known: string[][] }} props */
function Details({ rival, variant, known }) {
  const hasGuests = ["link", "stranger", "device"].includes(rival);
  const [guests, setGuests] = useState(1);
  const numbers = (/** @type {number} */ least, /** @type {number} */ most) =>
    Array.from({ length: most - least + 1 }, (_, n) => [least + n, least + n]);
  const pick = (
    /** @type {string} */ label,
    /** @type {string} */ name,
    /** @type {Children[][]} */ choices,
    /** @type {string | undefined} */ value = undefined,
  ) => h(Select, { key: name, label, name, choices, value });
  const levels = variant.difficulties.map((each) => [each, capitalised(each)]);
  return h(
    "div",
    { class: "fields" },
    rival === "known" && pick("Challenge", "friend", known),
    hasGuests &&
      h(Select, {
        label: "Other people",
        name: "guests",
        choices: numbers(1, (rival === "stranger" ? MOST_IN_A_MATCH : MOST_SEATS) - 1),
        value: guests,
        onPick: (count) => setGuests(+count),
      }),
    rival === "device" &&
      numbers(2, guests + 1).map(([n]) =>
        h(Input, { label: `Name of player ${n}`, name: `name${n}`, maxLength: 40 }),
      ),
    ["computer", "link", "device"].includes(rival) && [
      pick(
        "Computers",
        "computers",
        hasGuests ? numbers(0, MOST_SEATS - 1 - guests) : numbers(1, MOST_SEATS - 1),
      ),
      pick("Their level", "level", levels, "medium"),
    ],
    ["link", "known"].includes(rival) && pick("Clock", "clock", CLOCKS),
    rival === "stranger" && [
      pick("Clock", "clock", MATCH_CLOCKS),
      pick("Against", "strangers", STRANGERS),
    ],
  );
}

/** Only what the form shows counts, so that a hidden choice can stop nothing. @param {Variant} variant @param {string} rival @param {Record<string, string>} fields */
function begin(variant, rival, fields) {
  if (rival === "known" && !fields.friend) throw new Explained("Choose whom to challenge.");
  const pace = fields.clock === "slow" ? "correspondence" : "live";
  const options = optionsIn(variant, fields);
  if (rival === "stranger")
    return startSearch(variant.id, {
      players: +fields.guests + 1,
      opponents: fields.strangers === "people" ? "people" : "anyone",
      computer_after_seconds: fields.strangers === "hurry" ? HURRY_SECONDS : null,
      pace,
      options,
    });
  const terms = { options, turn_seconds: +fields.clock || null };
  return startGame(variant.id, otherSeats(rival, fields), { ...terms, pace });
}

/** @param {string} rival @param {Record<string, string>} fields @returns {Api["SeatPlan"][]} */
function otherSeats(rival, fields) {
  if (rival === "known") return [{ kind: "open", reserved_for: fields.friend }];
  const difficulty = /** @type {Api["Difficulty"]} */ (fields.level);
  const count = +fields.computers || 0;
  return [
    ...Array.from({ length: +fields.guests || 0 }, (_, n) =>
      rival === "link"
        ? /** @type {const} */ ({ kind: "open" })
        : /** @type {const} */ ({ kind: "player", name: fields[`name${n + 2}`].trim() || null }),
    ),
    ...Array.from({ length: count }, (_, n) => {
      const name = count > 1 ? `Computer ${n + 1}` : null;
      return /** @type {const} */ ({ kind: "computer", difficulty, name });
    }),
  ];
}

/** Those whom the player has met, and the bots that are online, by today's names. @param {string} [first] */
async function whoCanBeChallenged(first) {
  const limit = MOST_KNOWN;
  const [rooms, opponents, bots] = await Promise.all([
    client.token ? client.savedGames({ limit }) : [],
    client.token && hall.hasDatabase
      ? client.opponents({ limit }).catch(allowing("database_unavailable"))
      : [],
    client.bots(),
  ]);
  const met = [...rooms.flatMap((room) => room.seats), ...(opponents ?? [])].map(
    (each) => each.player_id,
  );
  const ids = [first, ...met, ...bots.slice(0, limit).map((bot) => bot.id)];
  const players = await client.players(ids.flatMap((id) => (id && !isMe(id) ? [id] : [])));
  const names = toldApart(players.map(nameOf), (n) => players[n].id.slice(0, 4));
  const tag = (/** @type {string} */ id) =>
    bots.some((bot) => bot.id === id) ? "bot" : "bot, offline";
  const choices = players.map(({ id, bot }, n) => [
    id,
    bot ? `${names[n]} (${tag(id)})` : names[n],
  ]);
  // Nobody else is chosen in the place of someone who has gone.
  return first && players[0]?.id !== first ? [["", "Choose someone"], ...choices] : choices;
}
