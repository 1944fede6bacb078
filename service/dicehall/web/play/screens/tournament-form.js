// Making a tournament, and changing its terms.

import { goAfter, replaceAddress } from "../base/address.js";
import { Explained } from "../base/failures.js";
import { useFresh, useLoad } from "../base/hooks.js";
import { client, isMe, now } from "../base/service.js";
import { capitalised, duration, paceInWords } from "../base/words.js";
import { favouriteVariant } from "../hall/hall.js";
import { me } from "../hall/me.js";
import { Choices, Form, Input, labelled, Select } from "../parts/controls.js";
import { Frame, Pending } from "../parts/frame.js";
import { HouseRules, optionsIn, VariantTiles } from "../parts/rules.js";
import { ADMITTED, ENTRIES, FORMATS } from "../tournament/terms.js";
import { useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @typedef {keyof typeof FORMATS} Format */

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const TURNS = [30, MINUTE, 2 * MINUTE, 5 * MINUTE, DAY, 3 * DAY, 7 * DAY];
const WAITS = [30, MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, DAY, 2 * DAY, 7 * DAY];
const PAUSES = [0, 15, MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, DAY, 7 * DAY];
const USUAL_WAIT = { live: MINUTE, correspondence: 2 * DAY };
const USUAL_PAUSE = 15;
const MOST_ROUNDS = { swiss: 20, same_dice: 100 };
const MOST_PLAYERS = { swiss: 1000, round_robin: 32, same_dice: 10 ** 9 };
/** Unless it is sent too, the service may move each of these with the other. @type {Record<string, string>} */
const FOLLOWS = { turn_seconds: "pace", join_seconds: "pace", ends_at: "starts_at" };
const MOST_DAYS = 31;
const FURTHEST_DAYS = 366;

/** The address may name rules that are in no list. @param {{ at: Address }} props */
export function NewTournament({ at }) {
  const loading = useLoad(
    async () => (at.variant ? client.variant(at.variant) : null),
    [at.variant],
  );
  return loading.value === undefined ? h(Pending, loading) : h(Making, { given: loading.value });
}

/** @param {{ given: Variant | null }} props */
function Making({ given }) {
  const variant = given ?? favouriteVariant();
  const [picked, setPicked] = useState("swiss");
  const formats = Object.entries(FORMATS).filter(([each]) => each !== "same_dice" || variant.boxes);
  const format = /** @type {Format} */ (
    (formats.find(([each]) => each === picked) ?? formats[0])[0]
  );
  const make = async (/** @type {Record<string, string>} */ fields) => {
    const terms = { ...termsIn(fields), options: optionsIn(variant, fields) };
    checkTimes(terms);
    return { tournament: (await client.createTournament(variant.id, format, terms)).id };
  };
  return h(
    Frame,
    { id: "new-tournament", title: "New tournament" },
    h(
      Form,
      { class: "card stack", action: (fields) => goAfter(() => make(fields), replaceAddress) },
      texts(),
      given ? h("p", null, "Game: ", h("b", null, given.name)) : h(VariantTiles, null),
      h(HouseRules, { variant }),
      h(Choices, {
        label: "Format",
        choices: formats.map(([each, { name }]) => [each, name]),
        value: format,
        onPick: setPicked,
      }),
      h("p", { class: "faint" }, FORMATS[format].meaning),
      h(Terms, { format }),
      h("button", { class: "primary big" }, "Make it"),
    ),
  );
}

/** @param {{ at: Address }} props */
export function EditTournament({ at }) {
  const loading = useFresh(async () => {
    const found = await client.tournament(at.of ?? "");
    if (!isMe(found.state.organiser_id)) throw new Explained("Only its organiser can change it.");
    if (found.hasEnded) throw new Explained("This tournament is over.");
    return found;
  }, [at.of]);
  const tournament = loading.value;
  return tournament ? h(Editing, { tournament }) : h(Pending, loading);
}

/** Only what was changed here is sent, so a change from another device is not undone. @param {{ tournament: Tournament }} props */
function Editing({ tournament }) {
  const { status, players } = tournament.state;
  const [first] = useState(tournament.state);
  const before = useRef(/** @type {Record<string, unknown> | undefined} */ (undefined));
  const note = (/** @type {HTMLElement | null} */ button) => {
    const form = button?.closest("form");
    if (form) before.current ??= termsIn(Object.fromEntries(new FormData(form)));
  };
  const save = async (/** @type {Record<string, string>} */ fields) => {
    const terms = termsIn(fields);
    const differs = (/** @type {string} */ name) => terms[name] !== before.current?.[name];
    const changes = Object.fromEntries(
      Object.entries(terms).filter(([name]) => differs(name) || differs(FOLLOWS[name])),
    );
    checkTimes(changes, tournament.state);
    if (changes.starts_at === null) changes.start_by_hand = true;
    await tournament.change(changes);
    return { tournament: first.id };
  };
  const fixed =
    status !== "open"
      ? "It has started, so its other terms are fixed."
      : `Its game and its format are fixed${players ? ", and so is who may enter, now that someone has" : ""}.`;
  return h(
    Frame,
    { id: "edit-tournament", title: "Edit the tournament" },
    h(
      Form,
      { class: "card stack", action: (fields) => goAfter(() => save(fields), replaceAddress) },
      texts(first),
      status === "open"
        ? h(Terms, { format: first.format, current: first, hasEntrants: players > 0 })
        : first.format === "same_dice" && timeField("Ends", "ends_at", first.ends_at),
      h("p", { class: "faint" }, fixed),
      h("button", { class: "primary big", ref: note }, "Save"),
    ),
  );
}

/** @param {Api["Tournament"]} [current] */
const texts = (current) => [
  h(Input, { label: "Name", name: "name", maxLength: 40, defaultValue: current?.name }),
  labelled(
    "Description, if you like",
    h("textarea", {
      name: "description",
      maxLength: 1000,
      rows: 3,
      defaultValue: current?.description ?? "",
    }),
  ),
];

/** @param {{ format: Format, current?: Api["Tournament"], hasEntrants?: boolean }} props */
function Terms({ format, current, hasEntrants }) {
  const isPaired = format !== "same_dice";
  const [picked, setPicked] = useState(current && clockOf(current));
  const offered = [...(isPaired || current?.turn_seconds ? [] : [null]), ...TURNS].map((seconds) =>
    clockOf({ pace: (seconds ?? 0) < DAY ? "live" : "correspondence", turn_seconds: seconds }),
  );
  const clocks = [...new Set(current ? [...offered, clockOf(current)] : offered)];
  const clock = clocks.find((each) => each === picked) ?? clocks[isPaired ? 1 : 0];
  const { pace } = clockIn(clock);
  const entries = Object.entries(ENTRIES).filter(
    ([each]) => each !== "app" || me()?.external_id || current?.entry === "app",
  );
  /** @type {(field: { label: string, name: string, min: number, max: number, placeholder: string, defaultValue: number | string }) => Children} */
  const number = (field) =>
    h(Input, { type: "number", required: Boolean(field.defaultValue), ...field });
  return h(
    "div",
    { class: "fields" },
    !hasEntrants && [
      h(Select, { label: "Entry", name: "entry", choices: entries, value: current?.entry }),
      h(Select, {
        label: "For",
        name: "admits",
        choices: Object.entries(ADMITTED),
        value: current?.admits,
      }),
    ],
    format !== "round_robin" &&
      number({
        label: isPaired ? "Rounds, at most" : "Games each",
        name: "rounds",
        min: 1,
        max: MOST_ROUNDS[format],
        placeholder: isPaired ? "To suit the number of players" : "1",
        defaultValue: current?.rounds ?? "",
      }),
    number({
      label: "Players, at most",
      name: "max_players",
      min: Math.max(isPaired ? 2 : 1, current?.players ?? 0),
      max: MOST_PLAYERS[format],
      placeholder: isPaired ? `${MOST_PLAYERS[format]}` : "Any number",
      defaultValue: current?.max_players ?? "",
    }),
    h(Select, {
      label: "Clock",
      name: "clock",
      choices: clocks.map((each) => [each, clockInWords(clockIn(each))]),
      value: clock,
      onPick: setPicked,
    }),
    isPaired && [
      spanField(
        "Time to sit down",
        "join_seconds",
        WAITS,
        pace === current?.pace ? current.join_seconds : USUAL_WAIT[pace],
      ),
      spanField(
        "Pause between rounds",
        "pause_seconds",
        PAUSES,
        current?.pause_seconds ?? USUAL_PAUSE,
      ),
    ],
    format === "swiss" &&
      h(Select, {
        label: "Latecomers",
        name: "late_entry",
        choices: [
          [false, "May not enter"],
          [true, "Join from the next round"],
        ],
        value: current?.late_entry,
      }),
    timeField("Starts (or else when you say)", "starts_at", current?.starts_at),
    !isPaired && timeField("Ends (or else a day later)", "ends_at", current?.ends_at),
  );
}

/** @typedef {Pick<Api["Tournament"], "pace" | "turn_seconds">} Clock */

/** @param {Clock} clock */
const clockOf = ({ pace, turn_seconds }) => JSON.stringify({ pace, turn_seconds });

/** @param {string} value @returns {Clock} */
const clockIn = (value) => JSON.parse(value);

/** @param {Clock} clock */
const clockInWords = (clock) => (clock.turn_seconds ? capitalised(paceInWords(clock)) : "No clock");

/** @param {string} label @param {string} name @param {number[]} usual @param {number} value */
function spanField(label, name, usual, value) {
  const spans = [...new Set([...usual, value])].sort((a, b) => a - b);
  const choices = spans.map((seconds) => [seconds, seconds ? duration(seconds) : "None"]);
  return h(Select, { key: `${name} ${value}`, label, name, choices, value });
}

/** @param {string} label @param {string} name @param {string | null} [moment] */
function timeField(label, name, moment) {
  const inZone = (/** @type {Date} */ date) =>
    new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  const defaultValue = moment ? inZone(new Date(moment)) : "";
  const required = Boolean(moment) && name === "ends_at";
  return h(Input, {
    key: name,
    label,
    name,
    type: "datetime-local",
    max: "9999-12-31T00:00",
    required,
    defaultValue,
  });
}

/** The terms whose fields the form has. @param {Record<string, any>} fields @returns {Record<string, any>} */
function termsIn(fields) {
  const text = (/** @type {string} */ value) => value.trim();
  const number = (/** @type {string} */ value) => (value ? +value : null);
  const time = (/** @type {string} */ value) => (value ? new Date(value).toISOString() : null);
  const readers = {
    name: text,
    description: text,
    entry: text,
    admits: text,
    rounds: number,
    max_players: number,
    join_seconds: number,
    pause_seconds: number,
    late_entry: JSON.parse,
    starts_at: time,
    ends_at: time,
  };
  const given = Object.entries(readers).filter(([name]) => name in fields);
  const terms = Object.fromEntries(given.map(([name, read]) => [name, read(fields[name])]));
  return { ...terms, ...(fields.clock && clockIn(fields.clock)) };
}

/** The service's own words for these are a programmer's. @param {Record<string, any>} terms @param {Api["Tournament"]} [before] */
function checkTimes(terms, before) {
  if (!terms.starts_at && !terms.ends_at) return;
  const { starts_at, ends_at } = { ...before, ...terms };
  const [start, end] = [starts_at ? Date.parse(starts_at) : now(), Date.parse(ends_at ?? "")];
  const days = (/** @type {number} */ count) => 1000 * DAY * count;
  if (terms.starts_at && (start < now() || start > now() + days(FURTHEST_DAYS)))
    throw new Explained("The start must be in the future, and within a year.");
  if (terms.ends_at && (end <= Math.max(start, now()) || end > start + days(MOST_DAYS)))
    throw new Explained(
      `The end must be in the future, and within ${MOST_DAYS} days after the start.`,
    );
}
