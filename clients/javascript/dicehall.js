// Written by generate.js. Do not edit.

// What an app's or a moderator's API key may do.

/** @import * as Api from "../api.js" */
/** @import { Session } from "./session.js" */

/** @param {string} id */
const playerPath = (id) => `/admin/players/${encodeURIComponent(id)}`;

/** A client's `admin`. Lists are fetched a page at a time, as they are read. */
class Admin {
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {{ name?: string, external_id?: string }} [only] @returns {AsyncGenerator<Api.GovernedPlayer, void>} */
  players(only) {
    return this.#session.items("/admin/players", only);
  }

  /** @param {string} id @returns {Promise<Api.GovernedPlayer>} */
  player(id) {
    return this.#session.send("GET", playerPath(id));
  }

  /** @param {string} id @param {Api.GovernPlayerRequest} body @returns {Promise<Api.GovernedPlayer>} */
  changePlayer(id, body) {
    return this.#session.send("PATCH", playerPath(id), { body });
  }

  /** @param {string} id @returns {Promise<void>} */
  erasePlayer(id) {
    return this.#session.send("DELETE", playerPath(id));
  }

  /** With no `until`, for ever. @param {string} id @param {string} reason @param {{ until?: Date | string }} [terms] @returns {Promise<Api.GovernedPlayer>} */
  ban(id, reason, terms) {
    return this.#session.send("PUT", `${playerPath(id)}/ban`, { body: { ...terms, reason } });
  }

  /** @param {string} id @returns {Promise<void>} */
  liftBan(id) {
    return this.#session.send("DELETE", `${playerPath(id)}/ban`);
  }

  /** As the player's own `export`. @param {string} id */
  export(id) {
    return this.#session.export(`${playerPath(id)}/export`);
  }

  /** End every token of the app's players. @returns {Promise<void>} */
  endTokens() {
    return this.#session.send("DELETE", "/admin/tokens");
  }

  /** @param {Api.HistoryFilters & { player?: string }} [only] @returns {AsyncGenerator<Api.Game, void>} */
  games(only) {
    return this.#session.items("/admin/games", only);
  }

  /** @param {{ status?: "open" | "closed" }} [only] @returns {AsyncGenerator<Api.Report, void>} */
  reports(only) {
    return this.#session.items("/admin/reports", only);
  }

  /** @param {string} id @returns {Promise<Api.Report>} */
  closeReport(id) {
    return this.#session.send("PATCH", `/admin/reports/${encodeURIComponent(id)}`, {
      body: { status: "closed" },
    });
  }

  /** @returns {AsyncGenerator<Api.Action, void>} */
  actions() {
    return this.#session.items("/admin/actions");
  }

  /** With a moderator's key. @param {string} id @param {Api.Rules} rules @returns {Promise<Api.VariantInfo>} */
  publishVariant(id, rules) {
    return this.#session.send("PUT", `/admin/variants/${encodeURIComponent(id)}`, { body: rules });
  }

  /** @param {string} id @returns {Promise<void>} */
  withdrawVariant(id) {
    return this.#session.send("DELETE", `/admin/variants/${encodeURIComponent(id)}`);
  }
}

// An error for each kind of problem.

/** @import { ErrorCode } from "../api.js" */

class DicehallError extends Error {
  name = this.constructor.name;
}
class ConnectionFailed extends DicehallError {}
class VerificationFailed extends DicehallError {}

/** This platform lacks something that the call needs. `message` says what. */
class Unsupported extends DicehallError {}

/** The service refused. `code` is stable, and `message` says what to do. */
class ApiError extends DicehallError {
  /** @param {number} status @param {ErrorCode} code @param {string} detail @param {string} [reason] */
  constructor(status, code, detail, retryAfter = 0, reason = undefined) {
    super(detail);
    this.status = status;
    /** @type {ErrorCode} */
    this.code = code;
    this.retryAfter = retryAfter;
    /** A ban's reason, or `blocked_by_you` for an invitation to someone whom the player blocks. */
    this.reason = reason;
  }
}
class BadRequest extends ApiError {}
class Unauthorized extends ApiError {}
class Forbidden extends ApiError {}
class NotFound extends ApiError {}
class Conflict extends ApiError {}
class RateLimited extends ApiError {}
class Unavailable extends ApiError {}

// Random text and hashes. Hashing is done here because browsers withhold `crypto.subtle` from a page
// on plain HTTP, which is how a phone reaches a service on the home network.


function randomText() {
  if (!globalThis.crypto?.getRandomValues)
    throw new Unsupported("Keys and seeds need a polyfill of `crypto.getRandomValues`.");
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

/** Like `crypto.randomUUID`, which is withheld from a page on plain HTTP. */
const randomUuid = () =>
  randomText().replace(
    /(.{8})(.{4}).(.{3})(.)(.{3})/,
    (_, a, b, c, variant, d) => `${a}-${b}-4${c}-${"89ab"[parseInt(variant, 16) % 4]}${d}-`,
  );

/** A request that is repeated under its key must be the same, seed and all. @param {string | number} [key] */
const seedFor = (key) =>
  key === undefined ? randomText() : toHex(sha256(utf8(`seed ${key}`))).slice(0, 32);

/** @param {string} text */
const utf8 = (text) => [...new TextEncoder().encode(text)];

/** @param {Iterable<number>} bytes */
const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {number[]} key Of at most 64 bytes. @param {number[]} message */
function hmac(key, message) {
  /** @param {number} mask */
  const padded = (mask) => Array.from({ length: 64 }, (_, place) => (key[place] ?? 0) ^ mask);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...message])]);
}

const PRIMES = Array.from({ length: 310 }, (_, n) => n + 2).filter((n, _, all) =>
  all.every((d) => d >= n || n % d),
);

/** The first 32 bits of a root's fraction. @param {number} root */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);

const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number[]} message */
function sha256(message) {
  const padded = new Uint8Array(64 * Math.ceil((message.length + 9) / 64));
  const view = new DataView(padded.buffer);
  padded.set([...message, 0x80]);
  view.setUint32(padded.length - 4, 8 * message.length);
  let state = FIRST_STATE;
  for (let start = 0; start < padded.length; start += 64) {
    const words = Array.from({ length: 16 }, (_, n) => view.getInt32(start + 4 * n));
    let [a, b, c, d, e, f, g, h] = state;
    ROUND_CONSTANTS.forEach((constant, n) => {
      if (n >= 16) {
        const [far, near] = [words[n - 15], words[n - 2]];
        const mixed =
          (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) +
          (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
        words[n] = (words[n - 16] + words[n - 7] + mixed) | 0;
      }
      const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
      const majority =
        (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      const sum = h + choice + constant + words[n];
      [a, b, c, d, e, f, g, h] = [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
    });
    state = [a, b, c, d, e, f, g, h].map((word, n) => (word + state[n]) | 0);
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
}

// Reading a link as it was pasted.

// The punctuation of a sentence, some of which a browser has escaped.
const WRAPPING = /^[^a-z0-9#]+|(?:[^a-z0-9]|%2[02]|%3E|%60|%C2%BB|%E2%80%..)+$/gi;
const IDS = ["room", "tournament", "game", "player", "invite", "token"];

/** Without what it picked up in a message or a web page. @param {string} text */
const unwrapped = (text) => text.replace(WRAPPING, "").replaceAll("&amp;", "&");

/** What follows a link's `#`, such as `room`, `invite` and `api`. @param {string} link @returns {Record<string, string>} */
function readLink(link) {
  const fields = [...new URLSearchParams(unwrapped(link).split("#")[1])];
  return Object.fromEntries(
    fields.map(([name, value]) => [name, IDS.includes(name) ? value.toLowerCase() : value]),
  );
}

/** @param {string} idOrLink @param {"room" | "tournament"} kind */
const idIn = (idOrLink, kind) =>
  encodeURIComponent(readLink(idOrLink)[kind] ?? unwrapped(idOrLink));

// From a seek to a round that has begun.


/** @import { Client } from "./client.js" */
/** @import { Room } from "./room.js" */

/** Join each match of the player's seek, until one starts. @param {Client} client @param {{ name?: string, signal?: AbortSignal }} finding */
async function joinUntilStarted(client, { name, signal }) {
  /** @type {Room | undefined} */
  let room;
  for await (const message of client.inbox({ signal })) {
    if (message.type === "inbox" || message.type === "seek") {
      if (!message.seek) {
        // The round may have begun while the stream was down.
        if (room && hasBegun(await room.refresh())) return room;
        throw new NotFound(404, "no_seek", "The seek has ended.");
      }
      const id = message.seek.room_id;
      room = id ? await client.join(id, { name }).catch(unlessLetDown) : undefined;
    } else if (message.type === "room" && message.room.id === room?.id && hasBegun(message.room))
      await room.refresh();
    if (room && hasBegun(room.state)) return room;
  }
  throw signal?.reason ?? new Error("The search was stopped.");
}

/** @param {Room["state"]} state */
const hasBegun = (state) => Boolean(state.turn || state.result);

/** Someone else may have let the match down already. @param {unknown} error @returns {undefined} */
function unlessLetDown(error) {
  if (!(error instanceof Conflict || error instanceof Forbidden)) throw error;
}

// Comparing what a record says with what is due.


/** @param {unknown} holds @param {string} complaint @returns {asserts holds} */
function insist(holds, complaint) {
  if (!holds) throw new VerificationFailed(complaint);
}

/** @param {any} given @param {object} due */
function insistOn(given, due, name = nameOf(given)) {
  for (const [field, value] of Object.entries(due)) {
    const [has, should] = [JSON.stringify(given[field]), JSON.stringify(value)];
    insist(has === should, `${name} has \`${field}\` ${has}, but should have ${should}.`);
  }
}

/** @param {{ version: number, type: string }} event */
const nameOf = ({ version, type }) => `Event ${version} (${type})`;

// The rules of a game on a score sheet, read from JSON that nobody vouches for.
// A box's id may be `__proto__` or `1`, so boxes are never the keys of an object.


/** @typedef {ReturnType<typeof readRules>} Rules */
/** @typedef {ReturnType<typeof readBox>} Box */

/** @param {number} first @param {number} last */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

const FACES = span(1, 6);
const POINTS = span(0, 200);
const MOST_BOXES = 24;
const LONGEST_JSON = 100_000;
const PATTERNS = ["face", "groups", "run", "faces"];
/** Of the rules and of their parts, in the order in which a service writes them. */
const FIELDS =
  `name summary dice rolls saved_rolls order boxes upper_bonus joker id label description
  face groups same_face run faces threshold points adds box placement bonus`.split(/\s+/);

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {number[]} dice @param {number} face */
const count = (dice, face) => dice.filter((each) => each === face).length;

/** In any one order. @param {number} dice @returns {number[][]} */
function everyThrow(dice, highest = 6) {
  if (!dice) return [[]];
  return span(1, highest).flatMap((face) =>
    everyThrow(dice - 1, face).map((rest) => [face, ...rest]),
  );
}

/** Wild dice meet any lower box, with all of them matched. @param {Box} box @param {number[]} dice */
function pays(box, dice, isWild = false) {
  const matched = Math.max(0, ...matchedSums(box, dice)) || (isWild && !box.face ? sum(dice) : 0);
  const added = box.adds === "matched" ? matched : box.adds === "all" ? sum(dice) : 0;
  return matched && box.points + added;
}

/** For each way in which the dice meet the box. @param {Box} box @param {number[]} dice */
function matchedSums({ face, groups, sameFace, run, faces }, dice) {
  if (face) return [face * count(dice, face)];
  if (groups.length) return groupSums(groups, dice, sameFace);
  const ways = run ? FACES.map((low) => span(low, low + run - 1)) : [faces.length ? faces : dice];
  return ways.filter((way) => way.every((each) => count(way, each) <= count(dice, each))).map(sum);
}

/** @param {number[]} groups @param {number[]} dice @param {boolean} sameFace @returns {number[]} */
function groupSums([size, ...others], dice, sameFace) {
  if (!size) return [0];
  return FACES.filter((face) => count(dice, face) >= size).flatMap((face) => {
    const spare = sameFace ? dice.filter((each) => each === face).slice(size) : [];
    const rest = [...dice.filter((each) => each !== face), ...spare];
    return groupSums(others, rest, sameFace).map((more) => face * size + more);
  });
}

/** Whether they allow and pay the same, however their boxes are written. @param {Rules} own @param {Rules} other */
function scoreAlike(own, other) {
  /** @param {unknown} a @param {unknown} b */
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
  /** @param {Rules} rules */
  const inOrder = ({ boxes }) =>
    own.isTopDown ? boxes : [...boxes].sort((a, b) => (a.id < b.id ? -1 : 1));
  /** @param {Box} box */
  const payments = (box) => [
    box.id,
    box.face,
    everyThrow(own.dice).map((dice) => pays(box, dice)),
    own.joker && FACES.map((face) => pays(box, Array(own.dice).fill(face), true)),
  ];
  const others = inOrder(other);
  return (
    same({ ...own, boxes: own.boxes.length }, { ...other, boxes: others.length }) &&
    inOrder(own).every((box, n) => same(box, others[n]) || same(payments(box), payments(others[n])))
  );
}

/** @param {any} written */
function readRules(written) {
  demand(isObject(written), "they must be an object");
  demand(JSON.stringify(written).length <= LONGEST_JSON, "they are too long");
  const listed = objects(written.boxes, "boxes");
  demand(
    listed.length && listed.length <= MOST_BOXES,
    `they must have 1 to ${MOST_BOXES} \`boxes\``,
  );
  const boxes = listed.map(readBox);
  const ids = boxes.map(({ id }) => id);
  demand(new Set(ids).size === ids.length, "two boxes have one `id`");
  const { upper_bonus: bonus, joker } = written;
  objects([bonus ?? {}, joker ?? {}], "upper_bonus` and `joker");
  return {
    dice: field(written, "dice", span(3, 6), 5),
    rolls: field(written, "rolls", span(1, 5), 3),
    savesRolls: field(written, "saved_rolls", [false, true], false),
    isTopDown: field(written, "order", ["free", "forced"], "free") === "forced",
    boxes,
    bonusThreshold: bonus ? field(bonus, "threshold", POINTS) : 0,
    bonusPoints: bonus ? field(bonus, "points", POINTS) : 0,
    joker: joker ? readJoker(joker, ids) : null,
  };
}

/** From the JSON as it was served, though whoever saved it may have sorted its fields. @param {any} written */
function unlistedId(written) {
  const given = JSON.parse(JSON.stringify(written, (_, value) => value ?? undefined));
  const served = JSON.stringify({ upper_bonus: null, joker: null, ...given }, FIELDS);
  return `rules-${toHex(sha256(utf8(served))).slice(0, 24)}`;
}

/** @param {any} box */
function readBox(box) {
  /** @type {unknown} */
  const id = box.id;
  demand(typeof id === "string" && /^[a-z0-9_]{1,32}$/.test(id), "a box has no valid `id`");
  const patterns = PATTERNS.filter((name) => box[name]?.length ?? box[name]);
  demand(patterns.length <= 1, `\`${id}\` has two patterns`);
  const usuallyAdds = box.points == null ? "matched" : "nothing";
  return {
    id,
    face: field(box, "face", FACES, 0),
    groups: smallNumbers(box, "groups"),
    sameFace: field(box, "same_face", [false, true], false),
    run: field(box, "run", FACES, 0),
    faces: smallNumbers(box, "faces"),
    points: field(box, "points", POINTS, 0),
    adds: field(box, "adds", ["matched", "all", "nothing"], usuallyAdds),
  };
}

/** @param {any} joker @param {string[]} ids */
const readJoker = (joker, ids) => ({
  placement: field(joker, "placement", ["forced", "free", "none"]),
  box: field(joker, "box", ids),
  bonus: field(joker, "bonus", POINTS),
});

/** @template T @param {any} part @param {string} name @param {T[]} allowed @param {T} [usual] @returns {T} */
function field(part, name, allowed, usual) {
  if (part[name] == null && usual !== undefined) return usual;
  demand(allowed.includes(part[name]), `\`${name}\` has no valid value`);
  return part[name];
}

/** @param {any} box @param {string} name @returns {number[]} */
function smallNumbers(box, name) {
  const numbers = box[name] ?? [];
  const areSmall = Array.isArray(numbers) && numbers.every((each) => FACES.includes(each));
  demand(areSmall && numbers.length <= 6, `\`${name}\` has no valid value`);
  return numbers;
}

/** @param {unknown} parts @param {string} name */
function objects(parts, name) {
  demand(Array.isArray(parts) && parts.every(isObject), `\`${name}\` must be objects`);
  return parts;
}

/** @param {unknown} part */
const isObject = (part) => typeof part === "object" && part !== null && !Array.isArray(part);

/** @param {unknown} holds @param {string} complaint @returns {asserts holds} */
function demand(holds, complaint) {
  insist(holds, `The record's \`rules\` cannot be read: ${complaint}.`);
}

// A seat's sheet or hand, written apart from the service so that it can be checked.


/** @import { Options } from "../api.js" */
/** @import { Rules } from "./rules.js" */

/** The larger group first, then the higher face. @param {number[]} dice */
const byWeight = (dice) =>
  FACES.filter((face) => dice.includes(face)).sort(
    (a, b) => count(dice, b) - count(dice, a) || b - a,
  );

/** By shape, the weakest first. @type {Record<string, string>} */
const HANDS = {
  "of 11111": "bust",
  "of 2111": "one_pair",
  "of 221": "two_pairs",
  "of 311": "three_of_a_kind",
  run: "straight",
  "of 32": "full_house",
  "of 41": "four_of_a_kind",
  "of 5": "five_of_a_kind",
};

class SheetCard {
  /** @readonly */
  endsWith = "scored";
  #rules;
  /** @type {Map<string, number>} */
  #filled = new Map();
  #extraBonus = 0;

  /** @param {Rules} rules */
  constructor(rules) {
    this.#rules = rules;
    this.dice = rules.dice;
    this.rollLimit = rules.rolls;
  }

  get turnsPlayed() {
    return this.#filled.size;
  }

  get isFull() {
    return this.#filled.size === this.#rules.boxes.length;
  }

  get score() {
    const { boxes, bonusThreshold, bonusPoints } = this.#rules;
    const upper = sum(boxes.map(({ id, face }) => (face && this.#filled.get(id)) || 0));
    const upperBonus = upper >= bonusThreshold ? bonusPoints : 0;
    return sum([...this.#filled.values()]) + upperBonus + this.#extraBonus;
  }

  /** What the dice pay in that box, if they may go there. @param {string} id @param {number[]} dice @param {number} rolls */
  fill(id, dice, rolls) {
    const [rules, { joker }] = [this.#rules, this.#rules];
    const isJoker = joker && this.#filled.has(joker.box) && new Set(dice).size === 1;
    const placement = isJoker ? joker.placement : "none";
    const empty = rules.boxes.filter((box) => !this.#filled.has(box.id));
    const ownBox = empty.filter((box) => box.face === dice[0]);
    const firstChoices = rules.isTopDown
      ? [empty.slice(0, 1)]
      : placement === "forced"
        ? [ownBox, empty.filter((box) => !box.face)]
        : [];
    const allowed = firstChoices.find((boxes) => boxes.length) ?? empty;
    const box = allowed.find((each) => each.id === id);
    if (!box) return undefined;
    const points = pays(box, dice, placement !== "none" && !ownBox.length);
    const bonus = isJoker && this.#filled.get(joker.box) ? joker.bonus : 0;
    this.#filled.set(id, points);
    this.#extraBonus += bonus;
    if (rules.savesRolls) this.rollLimit += rules.rolls - rolls;
    return { points, bonus };
  }
}

class HandCard {
  /** @readonly */
  endsWith = "stood";
  dice = 5;
  rollLimit = 3;
  turnsPlayed = 0;
  isFull = false;
  score = 0;

  /** @param {Options} options */
  constructor(options) {
    this.ranking = Object.values(HANDS);
    if (options.straight_beats_full_house) this.ranking.splice(4, 2, "full_house", "straight");
  }

  /** A hand's strength is its place among all hands, from 1 for the weakest. @param {number[]} dice */
  keep(dice) {
    const own = this.#worth(dice);
    const strength = everyThrow(5).filter((each) => this.#worth(each) <= own).length;
    Object.assign(this, { turnsPlayed: 1, isFull: true, score: strength });
    return { hand: handOf(dice), strength };
  }

  /** Text that sorts as the hands do. @param {number[]} dice */
  #worth(dice) {
    return [this.ranking.indexOf(handOf(dice)), ...byWeight(dice)].join("");
  }
}

/** @param {number[]} dice */
function handOf(dice) {
  const faces = byWeight(dice);
  if (["54321", "65432"].includes(faces.join(""))) return HANDS.run;
  return HANDS[`of ${faces.map((face) => count(dice, face)).join("")}`];
}

// Which rules a record is checked by. The client has its own copy of each built-in variant.


/** @import { GameRecord, Options, RoundRecord } from "../api.js" */

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"].map((id, n) => ({
  id,
  face: n + 1,
}));

/** @param {Options} options */
const yatzy = ({ order }) => ({
  order,
  upper_bonus: { threshold: order === "forced" ? 42 : 63, points: 50 },
  boxes: [
    ...UPPER,
    { id: "one_pair", groups: [2] },
    { id: "two_pairs", groups: [2, 2] },
    { id: "three_of_a_kind", groups: [3] },
    { id: "four_of_a_kind", groups: [4] },
    { id: "small_straight", faces: [1, 2, 3, 4, 5], points: 15 },
    { id: "large_straight", faces: [2, 3, 4, 5, 6], points: 20 },
    { id: "full_house", groups: [3, 2] },
    { id: "chance" },
    { id: "yatzy", groups: [5], points: 50 },
  ],
});

/** @param {Options} options */
const yahtzee = ({ joker = "forced", yahtzee_bonus = true }) => ({
  upper_bonus: { threshold: 63, points: 35 },
  joker: { box: "yahtzee", placement: joker, bonus: yahtzee_bonus ? 100 : 0 },
  boxes: [
    ...UPPER,
    { id: "three_of_a_kind", groups: [3], adds: "all" },
    { id: "four_of_a_kind", groups: [4], adds: "all" },
    { id: "full_house", groups: [3, 2], points: 25 },
    { id: "small_straight", run: 4, points: 30 },
    { id: "large_straight", run: 5, points: 40 },
    { id: "yahtzee", groups: [5], points: 50 },
    { id: "chance" },
  ],
});

const yacht = () => ({
  upper_bonus: { threshold: 63, points: 35 },
  boxes: [
    ...UPPER,
    { id: "four_of_a_kind", groups: [4], adds: "all" },
    { id: "full_house", groups: [3, 2], same_face: true },
    { id: "small_straight", run: 4, points: 15 },
    { id: "large_straight", run: 5, points: 30 },
    { id: "chance" },
    { id: "yacht", groups: [5], points: 50 },
  ],
});

/** @param {Options} options */
const maxiYatzy = ({ bonus, saved_rolls = true }) => ({
  dice: 6,
  saved_rolls,
  upper_bonus: bonus === "finnish" ? { threshold: 75, points: 50 } : { threshold: 84, points: 100 },
  boxes: [
    ...UPPER,
    { id: "one_pair", groups: [2] },
    { id: "two_pairs", groups: [2, 2] },
    { id: "three_pairs", groups: [2, 2, 2] },
    { id: "three_of_a_kind", groups: [3] },
    { id: "four_of_a_kind", groups: [4] },
    { id: "five_of_a_kind", groups: [5] },
    { id: "small_straight", faces: [1, 2, 3, 4, 5], points: 15 },
    { id: "large_straight", faces: [2, 3, 4, 5, 6], points: 20 },
    { id: "full_straight", faces: [1, 2, 3, 4, 5, 6], points: 21 },
    { id: "full_house", groups: [3, 2] },
    { id: "castle", groups: [3, 3] },
    { id: "tower", groups: [4, 2] },
    { id: "chance" },
    { id: "maxi_yatzy", groups: [6], points: 100 },
  ],
});

/** @type {{ id: string, versions: number[], sheet?: (options: Options) => object }[]} */
const BUILT_IN = [
  { id: "yatzy", versions: [1, 2], sheet: yatzy },
  { id: "yahtzee", versions: [1, 2], sheet: yahtzee },
  { id: "yacht", versions: [1], sheet: yacht },
  { id: "maxi-yatzy", versions: [1], sheet: maxiYatzy },
  { id: "poker-dice", versions: [1] },
];

/** @param {string} id */
const isBuiltIn = (id) => BUILT_IN.some((each) => each.id === id);

/** None in Poker Dice, which has no sheet. @param {RoundRecord | GameRecord} record */
function rulesFor({ variant: { id, version, options }, rules: written }) {
  const builtIn = BUILT_IN.find((each) => each.id === id);
  if (!builtIn) {
    insist(written != null, `The record has no \`rules\`, and '${id}' is not built in.`);
    const rules = readRules(written);
    insist(
      !id.match(/^rules-[0-9a-f]{24}$/) || id === unlistedId(written),
      `The record's \`rules\` are not those from which the id ${id} follows.`,
    );
    return rules;
  }
  insist(builtIn.versions.includes(version), `Version ${version} of ${id} needs a later client.`);
  const own = builtIn.sheet && readRules(builtIn.sheet(options));
  insist(
    written == null || (own && scoreAlike(own, readRules(written))),
    `The record's \`rules\` do not score as ${id} does.`,
  );
  return own;
}

// A round played again from its record. Each event must be one that could have come next.


/** @import * as Api from "../api.js" */

const TIMEOUTS_TO_RESIGN = 3;
/** What can happen within a round, and the fields that tell each from the others. @type {Record<string, string[]>} */
const MARKS = {
  rolled: ["roll", "held", "dice"],
  held: ["held"],
  scored: ["category"],
  stood: ["dice", "hand"],
  timed_out: [],
  resigned: [],
  left: ["removed"],
  seat_changed: ["difficulty"],
};
const ALL_MARKS = [...new Set(Object.values(MARKS).flat())];

/** @param {number} seat @param {number} number */
const newTurn = (seat, number) => ({
  seat,
  number,
  rolls: 0,
  dice: /** @type {number[]} */ ([]),
  timedOut: false,
});

class Replay {
  #seats;
  #throwFor;
  /** The last one stays, once the round is over. */
  #turn;
  #hasAnyoneMoved = false;
  /** Why the round is over, once it is. @type {Api.Result["reason"] | undefined} */
  #ending;

  /** @param {Api.RoundRecord | Api.GameRecord} record @param {(roll: string, dice: number) => number[]} throwFor So many faces for `seat:turn:roll`. */
  constructor(record, throwFor) {
    const [{ variant, seats, round }, rules] = [record, rulesFor(record)];
    this.#throwFor = throwFor;
    this.#seats = seats.map(({ kind }) => ({
      card: rules ? new SheetCard(rules) : new HandCard(variant.options),
      isPerson: kind !== "computer",
      hasResigned: false,
      hasLeft: false,
      timeouts: 0,
    }));
    const rotates = variant.options.first_seat === "rotate";
    this.#turn = newTurn(rotates ? (round - 1) % seats.length : 0, 1);
  }

  get seatOnTurn() {
    return this.#turn.seat;
  }

  /** @param {Api.Event} event */
  take(event) {
    this.#admit(event);
    if (event.type === "rolled") this.#roll(event);
    else if (event.type === "held") this.#hold(event);
    else if (event.type === "scored") this.#score(event);
    else if (event.type === "stood") this.#stand(event);
    else if (event.type === "timed_out") this.#timeOut(event);
    else if (event.type === "resigned") this.#resign(event);
    else if (event.type === "left") this.#leave(event);
  }

  /** @param {Api.FinishedEvent} event @returns {Api.Result} */
  resultAt(event) {
    insist(this.#ending || !this.#forced, `${nameOf(event)} comes where ${this.#forced} is due.`);
    // A round that only the clock played may count for nobody.
    const isVoid = event.result.reason === "abandoned" && !this.#hasAnyoneMoved;
    const reason = isVoid || !this.#ending ? "abandoned" : this.#ending;
    const scores = this.#seats.map(({ card }) => card.score);
    const standings = this.#seats.map(({ hasResigned }, seat) =>
      hasResigned ? -1 : reason === "abandoned" ? 0 : scores[seat],
    );
    const places = standings.map((own) => 1 + standings.filter((other) => other > own).length);
    const hasWinner = places.length > 1 && places.filter((place) => place === 1).length === 1;
    return {
      reason,
      totals: this.#seats[0].card.endsWith === "scored" ? scores : null,
      places,
      winner: hasWinner && reason !== "abandoned" ? places.indexOf(1) : null,
    };
  }

  get #rollLimit() {
    return this.#seats[this.#turn.seat].card.rollLimit;
  }

  /** The type of event that must come next, if nobody has a choice. */
  get #forced() {
    if (this.#ending) return "finished";
    const { seat, rolls, timedOut } = this.#turn;
    const { card, timeouts } = this.#seats[seat];
    if (timedOut && timeouts >= TIMEOUTS_TO_RESIGN) return "resigned";
    if (timedOut) return rolls ? card.endsWith : "rolled";
    return card.endsWith === "stood" && rolls === this.#rollLimit ? "stood" : undefined;
  }

  /** @param {any} event */
  #admit(event) {
    const [name, forced] = [nameOf(event), this.#forced];
    insist(Object.hasOwn(MARKS, event.type), `${name} cannot happen within a round.`);
    insist(
      ALL_MARKS.every((mark) => mark in event === MARKS[event.type].includes(mark)),
      `${name} does not have the fields of its type.`,
    );
    insist(Number.isInteger(event.seat) && this.#seats[event.seat], `${name} names no seat.`);
    insist(!forced || event.type === forced, `${name} comes where ${forced} is due.`);
    if (forced) insistOn(event, { seat: this.#turn.seat });
  }

  /** @param {Api.RolledEvent} event */
  #roll(event) {
    const [{ seat, turn, roll, held, dice }, now] = [event, this.#turn];
    const name = `Roll ${roll} of turn ${turn} by seat ${seat} (event ${event.version})`;
    // A service that could skip a number could choose among throws.
    const isNext = seat === now.seat && turn === now.number && roll === now.rolls + 1;
    insist(isNext && roll <= this.#rollLimit, `${name} is out of order.`);
    insistOn(event, { held: now.dice.flatMap((_, n) => (held.includes(n) ? [n] : [])) });
    const thrown = this.#throwFor(`${seat}:${turn}:${roll}`, this.#seats[seat].card.dice);
    insist(held.length < thrown.length, `${name} throws no die.`);
    const due = thrown.map((face, n) => (held.includes(n) ? now.dice[n] : face));
    const [shown, expected] = [JSON.stringify(dice), JSON.stringify(due)];
    insist(shown === expected, `${name} shows ${shown}, but should show ${expected}.`);
    Object.assign(now, { rolls: roll, dice });
    this.#hasAnyoneMoved ||= this.#seats[seat].isPerson && !now.timedOut;
  }

  /** @param {Api.HeldEvent} event */
  #hold(event) {
    const { dice, rolls } = this.#withDice(event);
    insist(rolls < this.#rollLimit, `${nameOf(event)} comes after the turn's last roll.`);
    insistOn(event, { held: dice.flatMap((_, n) => (event.held.includes(n) ? [n] : [])) });
  }

  /** @param {Api.ScoredEvent} event */
  #score(event) {
    const [{ dice, rolls }, { card }] = [this.#withDice(event), this.#seats[event.seat]];
    const due = card.endsWith === "scored" && card.fill(event.category, dice, rolls);
    insist(due, `${nameOf(event)} fills a box that these dice may not fill.`);
    insistOn(event, due);
    this.#passDice();
  }

  /** @param {Api.StoodEvent} event */
  #stand(event) {
    const [{ dice, rolls }, { card }] = [this.#withDice(event), this.#seats[event.seat]];
    insist(card.endsWith === "stood", `${nameOf(event)} is no move of this game.`);
    insist(
      JSON.stringify(event.dice) === JSON.stringify(dice),
      `In event ${event.version}, seat ${event.seat} stood on dice that it had not rolled.`,
    );
    if (this.#seats.every((each) => !each.card.turnsPlayed))
      for (const each of this.#seats) each.card.rollLimit = rolls;
    insistOn(event, { ...card.keep(dice), rolls });
    this.#passDice();
  }

  /** @param {Api.TimedOutEvent} event */
  #timeOut(event) {
    insistOn(event, { seat: this.#turn.seat, turn: this.#turn.number });
    this.#turn.timedOut = true;
    this.#seats[event.seat].timeouts += 1;
  }

  /** @param {Api.ResignedEvent} event */
  #resign(event) {
    const [seat, { timedOut }] = [this.#seats[event.seat], this.#turn];
    insist(!seat.hasResigned, `${nameOf(event)} is of a seat that had resigned.`);
    seat.hasResigned = true;
    this.#hasAnyoneMoved ||= !timedOut;
    if (this.#seats.filter((each) => !each.hasResigned).length <= 1)
      this.#ending = timedOut ? "timeout" : "resigned";
    else if (event.seat === this.#turn.seat) this.#passDice();
  }

  /** @param {Api.LeftEvent} event */
  #leave(event) {
    const seat = this.#seats[event.seat];
    insist(seat.hasResigned && !seat.hasLeft, `${nameOf(event)} follows no resignation.`);
    seat.hasLeft = true;
  }

  /** @param {Api.HeldEvent | Api.ScoredEvent | Api.StoodEvent} event */
  #withDice(event) {
    insistOn(event, { seat: this.#turn.seat, turn: this.#turn.number });
    insist(this.#turn.rolls, `${nameOf(event)} follows no roll.`);
    return this.#turn;
  }

  #passDice() {
    const [{ seat, timedOut }, seats] = [this.#turn, this.#seats];
    if (!timedOut) seats[seat].timeouts = 0;
    const next = seats
      .map((_, step) => (seat + 1 + step) % seats.length)
      .find((each) => !seats[each].hasResigned && !seats[each].card.isFull);
    if (next === undefined) this.#ending = "completed";
    else this.#turn = newTurn(next, seats[next].card.turnsPlayed + 1);
  }
}

// Checking a round's record, with no code from the service.


/** @import { Fairness, GameRecord, RoundRecord } from "../api.js" */

/**
 * Check that a finished round's rolls follow from its commitment, and its scores and result from its
 * rolls; or throw `VerificationFailed`. Without a `commitment` that was noted before play, this shows
 * only that the record agrees with itself. A variant that is not built in is scored by the record's
 * own `rules`, and then the result has `rulesFromRecord`.
 * @param {RoundRecord | GameRecord} record
 * @param {string | null} [commitment]
 * @param {Record<number, string>} [seeds] Those that were sent, by seat.
 * @returns {{ rolls: number, commitmentWasNoted: boolean, rulesFromRecord?: true }}
 */
function verifyRound(record, commitment, seeds = {}) {
  try {
    insist(!record.test_dice, "This round had dice for tests, so it cannot be checked.");
    const rolls = checkEvents(record, checkSecret(record.fairness, commitment, seeds));
    const verified = { rolls, commitmentWasNoted: Boolean(commitment) };
    return isBuiltIn(record.variant.id) ? verified : { ...verified, rulesFromRecord: true };
  } catch (cause) {
    if (cause instanceof VerificationFailed) throw cause;
    throw new VerificationFailed("This is not the record of a finished round.", { cause });
  }
}

/** @param {Fairness} fairness @param {string | null | undefined} noted @param {Record<number, string>} seeds */
function checkSecret(fairness, noted, seeds) {
  insist([1, 2].includes(fairness.scheme), `Dice scheme ${fairness.scheme} needs a later client.`);
  insist(
    fairness.scheme === 1 || fairness.secret,
    "Only its game shows the secret, once the tournament has ended.",
  );
  insist(/^[0-9a-f]{64}$/.test(`${fairness.secret}`), "The secret is not 32 bytes in hex.");
  const secret = (fairness.secret?.match(/../g) ?? []).map((pair) => parseInt(pair, 16));
  const actual = toHex(sha256(secret));
  insist(actual === fairness.commitment, "The secret does not match the record's commitment.");
  insist(
    !noted || actual === noted.trim().toLowerCase(),
    "The secret does not match the commitment noted before play.",
  );
  for (const [seat, seed] of Object.entries(seeds))
    insist(
      fairness.seeds[+seat] === seed,
      `The seed of seat ${seat} is not the one that was sent.`,
    );
  return secret;
}

/** Gives the number of rolls. @param {RoundRecord | GameRecord} record @param {number[]} secret */
function checkEvents(record, secret) {
  const { events, round, seats, result } = record;
  const { commitment, seeds, next_commitment } = record.fairness;
  const [first, last] = [events[0], events[events.length - 1]];
  insist(
    first.type === "started" && last.type === "finished",
    "The record does not run from the round's start to its end.",
  );
  // Numbers go into the dice as text, so 1 and "01" must not give a choice of throws.
  insist(Number.isInteger(round), "`round` must be a whole number.");
  insist(seeds.length === seats.length, "The record does not have one seed for each seat.");
  events.forEach((event, place) => {
    const version = first.version + place;
    insist(event.version === version, `Event ${version} is missing or out of place.`);
    insistOn(event, { round });
  });
  insistOn(first, { commitment, seeds });
  insistOn(last, { secret: record.fairness.secret, next_commitment });

  const replay = new Replay(record, (roll, dice) =>
    throwFor(secret, messageFor(record, roll), dice),
  );
  insistOn(first, { seat: replay.seatOnTurn });
  for (const event of events.slice(1, -1)) replay.take(event);
  const due = replay.resultAt(last);
  insistOn(last.result, due, `The result in event ${last.version}`);
  insistOn(result, due, "The record's result");
  return events.filter((event) => event.type === "rolled").length;
}

/** @param {RoundRecord | GameRecord} record @param {string} roll As `seat:turn:roll`. */
function messageFor(record, roll) {
  const { scheme, seeds } = record.fairness;
  if (scheme === 1)
    return `${record.room_id}:${record.round}:${toHex(sha256(utf8(seeds.join("\n"))))}:${roll}`;
  const tournament = "tournament" in record ? record.tournament : null;
  insist(Number.isInteger(tournament?.round), "`round` must be a whole number.");
  insist(seeds.length === 1, "A game on the same dice has one seat.");
  return `${tournament?.id}:${tournament?.round}:${roll.slice(roll.indexOf(":") + 1)}`;
}

/** @param {number[]} secret @param {string} message @param {number} dice */
function throwFor(secret, message, dice) {
  const usable = [];
  for (let block = 0; usable.length < dice; block++)
    usable.push(...hmac(secret, utf8(`${message}:${block}`)).filter((byte) => byte < 252));
  return usable.slice(0, dice).map((byte) => (byte % 6) + 1);
}

// A room's handle: everything that a player can ask of a room.


/** @import * as Api from "../api.js" */
/** @import { Session } from "./session.js" */

/** From a client's `createRoom`, `join` or `room`. Each command gives the room that it led to. */
class Room {
  #session;

  /** @param {Session} session @param {Api.RoomState} state @param {string} [link] */
  constructor(session, state, link) {
    this.#session = session;
    /** The room as last seen, in an answer or on the stream. @type {Api.RoomState} */
    this.state = state;
    /** The invite link, for the host and those who are seated. */
    this.link = link;
    this.#replace(state);
  }

  get id() {
    return this.state.id;
  }

  /** The player's own seats. */
  get seats() {
    const me = this.#session.player?.id;
    return this.state.seats.flatMap((seat, number) =>
      me && seat.player_id === me && !seat.left ? [number] : [],
    );
  }

  get isHost() {
    const { host_player_id, matched, tournament } = this.state;
    return host_player_id === this.#session.player?.id && !matched && !tournament;
  }

  get isMyTurn() {
    return this.seats.includes(this.state.turn?.seat ?? -1);
  }

  /** @param {{ invite?: string | null, name?: string }} [seat] @param {Api.Terms} [terms] */
  join(seat, terms) {
    return this.#seeded("/join", seat, terms);
  }

  /** @param {Api.Terms} [terms] */
  decline(terms) {
    return this.#command("POST", "/decline", {}, terms);
  }

  /** With `dropOpenSeats`, it starts with those who came. @param {Api.Terms & { dropOpenSeats?: boolean }} [terms] */
  start(terms) {
    return this.#seeded("/start", { drop_open_seats: terms?.dropOpenSeats }, terms);
  }

  /** @param {number[]} held Positions, from 0. @param {Api.Terms} [terms] */
  hold(held, terms) {
    return this.#command("POST", "/hold", { held }, terms);
  }

  /** @param {number[]} [held] Without it, the present holds stay. @param {Api.Terms} [terms] */
  roll(held, terms) {
    return this.#command("POST", "/roll", { held }, terms);
  }

  /** @param {string} category @param {Api.Terms} [terms] */
  score(category, terms) {
    return this.#command("POST", "/score", { category }, terms);
  }

  /** @param {Api.Terms} [terms] */
  stand(terms) {
    return this.#command("POST", "/stand", {}, terms);
  }

  /** @param {number} [seat] @param {Api.Terms} [terms] */
  resign(seat, terms) {
    return this.#command("POST", "/resign", { seat }, terms);
  }

  /** @param {Api.Terms} [terms] */
  abandon(terms) {
    return this.#command("POST", "/abandon", {}, terms);
  }

  /** With three or more people playing, end the turn of one who has been gone a minute. @param {Api.Terms} [terms] */
  skip(terms) {
    return this.#command("POST", "/skip", {}, terms);
  }

  /** Take the player's vote on a new round back. That is no refusal. @param {Api.Terms} [terms] */
  withdrawRematch(terms) {
    return this.#command("DELETE", "/rematch", {}, terms);
  }

  /** @param {Api.Terms} [terms] */
  rematch(agree = true, terms = undefined) {
    return this.#seeded("/rematch", { agree }, terms);
  }

  /** @param {number} seat @param {{ name?: string, difficulty?: Api.Difficulty, kind?: "computer" }} change @param {Api.Terms} [terms] */
  changeSeat(seat, change, terms) {
    return this.#command("PATCH", `/seats/${seat}`, change, terms);
  }

  /** Give up all of the player's seats, resigning if a round is running. @param {Api.Terms} [terms] */
  async leave({ expectedVersion, idempotencyKey: key } = {}) {
    for (const [step, seat] of this.seats.entries())
      await this.#command(
        "DELETE",
        `/seats/${seat}`,
        {},
        {
          expectedVersion: step ? undefined : expectedVersion,
          idempotencyKey: key === undefined ? key : seedFor(`${key} ${seat}`),
        },
      );
    return this.state;
  }

  /** As host, withdraw an invitation, or empty a seat, which changes `link`. @param {number} seat @param {Api.Terms} [terms] */
  async remove(seat, terms) {
    await this.#command("DELETE", `/seats/${seat}`, {}, terms);
    await this.refreshLink();
    return this.state;
  }

  /** @param {Api.Terms} [terms] */
  close(terms) {
    return this.#command("DELETE", "", {}, terms);
  }

  /** As host, a short code that friends can join with for 15 minutes. @returns {Promise<Api.Code>} */
  code() {
    return this.#session.ask("POST", `/rooms/${this.id}/code`);
  }

  /** Show the room one of the client's `reactions`. @param {string} reaction @returns {Promise<void>} */
  react(reaction) {
    return this.#session.ask("POST", `/rooms/${this.id}/reactions`, { body: { reaction } });
  }

  /** Take the room off the player's list, until it next starts a round. @returns {Promise<void>} */
  hide() {
    return this.#session.ask("PUT", `/me/rooms/${this.id}/hidden`);
  }

  /** Read the room again. This also counts as being connected, for 30 seconds. */
  async refresh() {
    return this.#replace(await this.#get(""));
  }

  /** The room once it is no longer as `state` has it, or else after at most 20 seconds. */
  async waitForChange(seconds = 20) {
    return this.#replace(await this.#get(`?after=${this.state.version}&wait=${seconds}`));
  }

  /** The room once the player is on turn or the round is over, or else after at most 20 seconds. */
  async waitForTurn(seconds = 20) {
    return this.#replace(await this.#get(`?until=turn&wait=${seconds}`));
  }

  async refreshLink() {
    this.link = /** @type {string} */ ((await this.#get("/access")).link);
  }

  /**
   * A snapshot and then every message, until the room closes; `state` keeps up with them.
   * @param {Api.Following & { after?: number }} [following] With `after`, the events since that version come first.
   * @returns {AsyncGenerator<Api.Message, void>}
   */
  async *events(following = {}) {
    for await (const message of this.#session.follow(`/rooms/${this.id}/events`, following)) {
      if (message.room) this.#observe(message.room);
      // Either an answer has overtaken the stream, or a failover has undone that answer.
      if (message.type === "snapshot" && message.version < this.state.version) await this.refresh();
      yield message;
      if (message.room?.status === "closed") return;
    }
  }

  /** @returns {Promise<Api.Advice>} */
  hint() {
    return this.#get("/hint");
  }

  /** @returns {Promise<Api.Presence>} */
  presence() {
    return this.#get("/presence");
  }

  /** @returns {Promise<Api.Absence>} */
  absence() {
    return this.#get("/absence");
  }

  /** @returns {Promise<Api.Event[]>} */
  log() {
    return this.#session.allPages(`/rooms/${this.id}/log`);
  }

  /** @returns {Promise<Api.RoundSummary[]>} */
  rounds() {
    return this.#session.allPages(`/rooms/${this.id}/rounds`);
  }

  /** A finished round, by default the latest. @returns {Promise<Api.RoundRecord>} */
  record(round = this.#lastFinished) {
    return this.#get(`/rounds/${round}`);
  }

  /** @returns {Promise<Api.Review>} */
  review(round = this.#lastFinished) {
    return this.#get(`/rounds/${round}/review`);
  }

  /** Check a finished round against the commitment given, or else the one noted before play. @param {string} [commitment] */
  async verify(round = this.#lastFinished, commitment = undefined) {
    const record = { ...(await this.record(round)), room_id: this.id, round };
    if (record.fairness.scheme === 2)
      Object.assign(record, await this.#session.send("GET", `/games/${record.game_id}`));
    const sent = Object.entries(this.#session.recall(`seeds ${this.id} ${round}`) ?? {});
    const own = record.seats.flatMap((seat, number) =>
      seat.player_id === this.#session.player?.id ? [number] : [],
    );
    // A seed goes with its seat, which may have been given up, or got a lower number, before the start.
    const seeds =
      record.seats.length < this.#session.recall(`table ${this.id} ${round}`)
        ? own.slice(0, sent.length).map((seat, place) => [seat, sent[place][1]])
        : sent.filter(([seat]) => own.includes(+seat));
    return verifyRound(
      record,
      commitment ?? this.#session.storage.getItem(this.#commitmentKey(round)),
      Object.fromEntries(seeds),
    );
  }

  get #lastFinished() {
    return Math.max(hiddenRound(this.state) - 1, 1);
  }

  /** @param {number} round */
  #commitmentKey(round) {
    return `dicehall commitment ${this.id} ${round}`;
  }

  /** @param {string} part */
  #get(part) {
    return this.#session.send("GET", `/rooms/${this.id}${part}`);
  }

  /** @param {string} part @param {object} [body] @param {Api.Terms} [terms] */
  async #seeded(part, body, terms) {
    // The coming round's commitment must be seen before a seed is sent for it.
    if (this.state.status === "playing") await this.refresh();
    const [seed, round] = [seedFor(terms?.idempotencyKey), hiddenRound(this.state)];
    const answer = await this.#command("POST", part, { ...body, seed }, terms);
    if (hiddenRound(answer) === round) {
      const seeds = Object.fromEntries(this.seats.map((seat) => [seat, seed]));
      this.#session.remember(`seeds ${this.id} ${round}`, seeds);
      this.#session.remember(`table ${this.id} ${round}`, answer.seats.length);
    }
    return answer;
  }

  /** @param {string} method @param {string} part @param {object} fields @param {Api.Terms} [terms] */
  async #command(method, part, fields, { expectedVersion, idempotencyKey: key } = {}) {
    const body = { ...fields, expected_version: expectedVersion };
    const answer = await this.#session.ask(method, `/rooms/${this.id}${part}`, { body, key });
    this.link = answer.access?.link ?? this.link;
    return this.#observe(answer.room ?? answer);
  }

  /** @param {Api.RoomState} state */
  #observe(state) {
    return state.version >= this.state.version ? this.#replace(state) : state;
  }

  /** Only a commitment whose secret is hidden proves anything, and only the first one seen. @param {Api.RoomState} state */
  #replace(state) {
    const [{ storage }, key] = [this.#session, this.#commitmentKey(hiddenRound(state))];
    if (!storage.getItem(key))
      storage.setItem(key, state.fairness.next_commitment ?? state.fairness.commitment);
    return (this.state = state);
  }
}

/** The round whose secret has not been revealed. @param {Api.RoomState} state */
const hiddenRound = (state) => state.round + (state.fairness.next_commitment ? 1 : 0);

// One request, or one connection to a stream, with no second try.


/** @import { Settings } from "../api.js" */

const ANSWER_SECONDS = 10;
const STREAM_SECONDS = 35;
const CANNOT_STREAM =
  "This `fetch` cannot stream: its answers have no `body` to read. " +
  "Give the client one that can as its `fetch` setting, such as that of `expo/fetch`.";

/** @type {Record<number, typeof ApiError>} */
const ERRORS = {
  400: BadRequest,
  401: Unauthorized,
  403: Forbidden,
  404: NotFound,
  409: Conflict,
  429: RateLimited,
  502: Unavailable,
  503: Unavailable,
  504: Unavailable,
};

/** The answer's JSON, if it has any. @param {Settings} settings @param {string} url @param {RequestInit} request */
async function fetchJson(settings, url, request) {
  const connection = new AbortController();
  const seconds = /[?&]wait=/.test(url) ? STREAM_SECONDS : ANSWER_SECONDS;
  const timer = setTimeout(() => connection.abort(), 1000 * seconds);
  try {
    const response = await fetchOk(settings, url, { ...request, signal: connection.signal });
    if (url.endsWith(".csv")) return await response.text();
    return response.status === 204 ? undefined : await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * An `EventSource` could send no token, and would not notice silence.
 * @param {Settings} settings
 * @param {string} url
 * @param {{ headers: Record<string, string>, signal?: AbortSignal }} request
 */
async function* fetchMessages(settings, url, request) {
  for await (const frame of fetchPieces(settings, url, request, "\n\n")) {
    // Not by a pattern's `^` and `$`, which would also take U+2028 in the data for a line's end.
    const lines = frame.split("\n");
    const [id, data] = ["id: ", "data: "].map((name) =>
      lines.find((line) => line.startsWith(name))?.slice(name.length),
    );
    if (data) yield { id, data };
  }
}

/**
 * An answer's text as it arrives, in whole pieces that each end in `separator`.
 * @param {Settings} settings
 * @param {string} url
 * @param {{ headers: Record<string, string>, signal?: AbortSignal }} request
 * @param {string} separator
 */
async function* fetchPieces(settings, url, { headers, signal }, separator) {
  // Such a `fetch` would wait for the end of the stream.
  if (!settings.fetch && !(globalThis.Response && "body" in Response.prototype))
    throw new Unsupported(CANNOT_STREAM);
  if (!globalThis.TextDecoder) throw new Unsupported("Streams need a polyfill of `TextDecoder`.");
  const connection = new AbortController();
  const close = () => connection.abort();
  /** @type {<T>(waiting: Promise<T>) => Promise<T>} */
  const inTime = (waiting) => {
    const timer = setTimeout(close, 1000 * (settings.streamTimeout ?? STREAM_SECONDS));
    return waiting.finally(() => clearTimeout(timer));
  };
  signal?.addEventListener("abort", close);
  try {
    const { body } = await inTime(fetchOk(settings, url, { headers, signal: connection.signal }));
    if (!body?.getReader) throw new Unsupported(CANNOT_STREAM);
    const [reader, decoder] = [body.getReader(), new TextDecoder()];
    for (let text = ""; ; ) {
      const { done, value } = await inTime(reader.read());
      if (done) return;
      const pieces = (text + decoder.decode(value, { stream: true })).split(separator);
      text = pieces.pop() ?? "";
      yield* pieces;
    }
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
}

/** @param {Settings} settings @param {string} url @param {RequestInit} request */
async function fetchOk({ fetch = globalThis.fetch }, url, request) {
  if (!fetch) throw new Unsupported("There is no `fetch` here. Give the client one as a setting.");
  const response = await fetch(url, { cache: "no-store", ...request });
  if (response.ok) return response;
  throw await errorFrom(response);
}

/** @param {Response} response */
async function errorFrom(response) {
  const { status, headers } = response;
  // A proxy's own error page is not a problem document.
  const problem = await response.json().catch(() => null);
  const { code = `http_${status}`, detail = `The service answered ${status}.` } = problem ?? {};
  return new (ERRORS[status] ?? ApiError)(
    status,
    code,
    detail,
    Number(headers.get("retry-after")) || 0,
    problem?.reason,
  );
}

// When to try again.


const MAY_PASS = [408, 429, 502, 503, 504];
// Solving rules may take a minute, after a wait in line, and is no sign of trouble.
const TIMES_AS_PATIENT_WITH_SOLVING = 4;

/** Pauses between tries, for as long as the patience that began with the first failure. */
class Backoff {
  #ceiling = 0.05;
  #since = 0;
  #patience;

  /** @param {number} patience */
  constructor(patience) {
    this.#patience = patience;
  }

  /** Throws if trying again is pointless or out of time. @param {unknown} error */
  pauseAfter(error) {
    const isRefusal = error instanceof ApiError;
    if (isRefusal ? !MAY_PASS.includes(error.status) : error instanceof DicehallError) throw error;
    const now = Date.now() / 1000;
    const pause = (isRefusal ? error.retryAfter : 0) + this.#ceiling * (0.5 + Math.random() / 2);
    const times = isRefusal && error.code === "solving" ? TIMES_AS_PATIENT_WITH_SOLVING : 1;
    this.#since ||= now;
    this.#ceiling = Math.min(2 * this.#ceiling, 4);
    if (now + pause <= this.#since + times * this.#patience) return pause;
    throw isRefusal ? error : new ConnectionFailed("Cannot reach the service.", { cause: error });
  }
}

/** @param {number} seconds @param {AbortSignal} [signal] */
function sleep(seconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve(undefined);
    };
    const timer = setTimeout(wake, 1000 * seconds);
    signal?.addEventListener("abort", wake);
  });
}

// One player's dealings with one service: their token, idempotency keys, retries and lists.


/** @import { ExportLine, Following, Settings, Storage } from "../api.js" */
/** @typedef {{ body?: object, query?: object, key?: string | number, token?: string | null }} Sending */
/** @typedef {{ id?: string, token: string }} Player */

const LARGEST_PAGE = 1000;

class Session {
  /** A token that was given, until its player is known. @type {Player | null} */
  #given;
  /** @type {Promise<string> | undefined} */
  #identifying;
  /** @type {Promise<unknown> | undefined} */
  #replacing;

  /** @param {string} url @param {Settings} settings */
  constructor(url, settings) {
    if (!/^https?:\/\/[^/]/i.test(url))
      throw new TypeError("The service's URL must begin with http:// or https://.");
    this.url = url.replace(/\/+$/, "");
    this.settings = settings;
    this.retryFor = settings.retryFor ?? 30;
    const kept = new Map();
    /** @type {Storage} */
    this.storage = settings.storage ?? {
      getItem: (key) => kept.get(key),
      setItem: (key, value) => kept.set(key, value),
    };
    this.#given = settings.token ? { token: settings.token } : null;
  }

  /** Each service has a player of its own, so that a link to another cannot steal a token. @returns {Player | null} */
  get player() {
    return this.#given ?? this.recall(`player ${this.url}`);
  }

  /** A player who makes way for another is set aside, since a token is their only way in. */
  set player(player) {
    const before = this.recall(`player ${this.url}`);
    if (player && before && before.id !== player.id)
      this.remember(`former players ${this.url}`, [...this.formerPlayers, before]);
    this.#given = null;
    this.remember(`player ${this.url}`, player);
  }

  /** @returns {Required<Player>[]} */
  get formerPlayers() {
    return this.recall(`former players ${this.url}`) ?? [];
  }

  /** @param {string} key */
  recall(key) {
    return JSON.parse(this.storage.getItem(`dicehall ${key}`) ?? "null");
  }

  /** @param {string} key @param {unknown} value */
  remember(key, value) {
    this.storage.setItem(`dicehall ${key}`, JSON.stringify(value));
  }

  async identify() {
    if (this.player?.id) return this.player.id;
    this.#identifying ??= this.#findOrMakePlayer().finally(() => (this.#identifying = undefined));
    return this.#identifying;
  }

  async #findOrMakePlayer() {
    const token = this.player?.token;
    const found = token
      ? { id: (await this.send("GET", "/me")).id, token }
      : await this.newPlayer();
    // Another tab may have made one meanwhile, and be using it.
    return this.player?.id ?? (this.player = found).id;
  }

  /** @param {object} [body] @returns {Promise<Required<Player>>} */
  async newPlayer(body) {
    const { id, token } = await this.send("POST", "/players", { body, token: null });
    return { id, token };
  }

  async replaceToken() {
    await (this.#replacing = this.ask("POST", "/me/token").then((made) => (this.player = made)));
  }

  /** For a route that needs a player. @param {string} method @param {string} path @param {Sending} [sending] */
  async ask(method, path, sending) {
    await this.identify();
    return this.send(method, path, sending);
  }

  /** Every try has the same key. @param {string} method @param {string} path @param {Sending} [sending] @returns {Promise<any>} */
  async send(method, path, { body, query, key, token = this.player?.token } = {}) {
    const headers = this.#headers(token);
    if (body) headers["Content-Type"] = "application/json";
    if (method !== "GET") headers["Idempotency-Key"] = encodeURIComponent(key ?? randomUuid());
    const request = { method, headers, body: body && JSON.stringify(body) };
    for (const backoff = new Backoff(this.retryFor); ; ) {
      try {
        return await fetchJson(this.settings, this.#address(path, query), request);
      } catch (error) {
        if (error instanceof SyntaxError)
          throw new ConnectionFailed(`${this.url} is not a dicehall service.`);
        const pause = backoff.pauseAfter(error);
        this.settings.onRetry?.(/** @type {Error} */ (error));
        await sleep(pause);
      }
    }
  }

  /** Every item of a list, or the first `limit`. @param {string} path @param {Record<string, any>} [query] @returns {Promise<any[]>} */
  async allPages(path, { limit: most, ...query } = {}) {
    const [items, limit] = [/** @type {any[]} */ ([]), most && Math.min(most, LARGEST_PAGE)];
    for await (const item of most <= 0 ? [] : this.items(path, { ...query, limit }))
      if (items.push(item) >= most) break;
    return items;
  }

  /** @param {string} path @param {object} [query] @returns {AsyncGenerator<any, void>} */
  async *items(path, query) {
    for (let after; after !== null; ) {
      /** @type {{ items: any[], next: string | null }} */
      const page = await this.send("GET", path, { query: { ...query, after } });
      yield* page.items;
      after = page.next;
    }
  }

  /** @template [Line=ExportLine] @param {string} path @returns {AsyncGenerator<Line, void>} */
  async *export(path) {
    for await (const line of this.#lines(path)) {
      yield line;
      if (line.type === "end") return;
    }
    throw new ConnectionFailed("The export was cut short. Ask for it again.");
  }

  /** Each JSON line of an answer. Once one has been given, a failure only ends them. @param {string} path */
  async *#lines(path) {
    const request = { headers: this.#headers(this.player?.token) };
    for (let backoff = new Backoff(this.retryFor), hasBegun = false; !hasBegun; ) {
      try {
        for await (const line of fetchPieces(this.settings, this.#address(path), request, "\n")) {
          hasBegun = true;
          yield JSON.parse(line);
        }
        return;
      } catch (error) {
        if (!hasBegun) await sleep(backoff.pauseAfter(error));
      }
    }
  }

  /** @param {string} path @param {Following & { after?: number | string }} following */
  async *follow(path, { signal, onConnected, after }) {
    let backoff = new Backoff(this.retryFor);
    while (!signal?.aborted) {
      const [url, token] = [this.#address(path, { after }), this.player?.token];
      const request = { headers: this.#headers(token), signal };
      try {
        for await (const { id, data } of fetchMessages(this.settings, url, request)) {
          backoff = new Backoff(this.retryFor);
          after = id ?? after;
          onConnected?.(true);
          yield JSON.parse(data);
        }
        throw new Error("The stream ended.");
      } catch (error) {
        if (signal?.aborted) return;
        if (error instanceof Unauthorized && (await this.#hasReplaced(token))) continue;
        onConnected?.(false);
        await sleep(backoff.pauseAfter(error), signal);
      }
    }
  }

  /** A stream ends with its token, which may be before the next one has arrived. @param {string} [token] */
  async #hasReplaced(token) {
    await this.#replacing?.catch(() => {});
    return Boolean(this.player) && this.player?.token !== token;
  }

  /** @param {string | null} [token] */
  #headers(token) {
    /** @type {Record<string, string>} */
    const headers = {};
    if (token) headers.Authorization = `Bearer ${token}`;
    if (this.settings.apiKey) headers["X-API-Key"] = this.settings.apiKey;
    return headers;
  }

  /** @param {string} path @param {object} [query] */
  #address(path, query = {}) {
    const given = Object.entries(query).filter(([, value]) => value != null);
    for (const pair of given) if (pair[1] instanceof Date) pair[1] = pair[1].toISOString();
    return `${this.url}/v1${path}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
  }
}

// One tournament: entering, running, following and checking it.


/** @import * as Api from "../api.js" */
/** @import { Session } from "./session.js" */

class Tournament {
  #session;
  #invite;
  #path;

  /** Made by a client. @param {Session} session @param {Api.TournamentState} state @param {{ invite?: string | null, link?: string }} [access] */
  constructor(session, state, { invite, link } = {}) {
    this.#session = session;
    this.#invite = invite ?? null;
    this.#path = `/tournaments/${encodeURIComponent(state.id)}`;
    this.id = state.id;
    /** As it was last seen. */
    this.state = state;
    /** What lets others enter, for the client that made it. */
    this.link = link;
    const key = `commitment ${this.id}`;
    if (!state.secret && !session.recall(key)) session.remember(key, state.commitment);
  }

  get hasEnded() {
    return this.state.status === "finished" || this.state.status === "cancelled";
  }

  async refresh() {
    return this.#observe(await this.#session.send("GET", this.#path));
  }

  /** As organiser, fetch `link` again. */
  async refreshLink() {
    const access = await this.#session.ask("GET", `${this.#path}/access`);
    [this.#invite, this.link] = [access.invite, access.link];
  }

  /** Enter. The rooms of a Swiss or a round robin then come as invitations. */
  join() {
    return this.#change("POST", "/join", { invite: this.#invite });
  }

  /** On the same dice: the player's running game, or else their next. */
  async play() {
    const body = { invite: this.#invite };
    const { room } = await this.#session.ask("POST", `${this.#path}/play`, { body });
    return new Room(this.#session, room);
  }

  withdraw() {
    return this.#change("POST", "/withdraw");
  }

  start() {
    return this.#change("POST", "/start");
  }

  /** As organiser. After the start, only `name`, `description` and `ends_at` can change. @param {Api.ChangeTournamentRequest} terms */
  change(terms) {
    return this.#change("PATCH", "", terms);
  }

  /** As organiser, end it early. In pairs, it is `playing` until its round has ended. */
  finish() {
    return this.#change("POST", "/finish");
  }

  async cancel() {
    return this.#observe(await this.#session.send("DELETE", this.#path));
  }

  /** As organiser, or with a moderator's key. After the start, this disqualifies. @param {string} playerId */
  async remove(playerId) {
    const path = `${this.#path}/players/${encodeURIComponent(playerId)}`;
    return this.#observe(await this.#session.send("DELETE", path));
  }

  /** The tournament now and after each change, until it has ended. @param {Api.Following} [following] @returns {AsyncGenerator<Api.TournamentState, void>} */
  async *follow(following = {}) {
    for await (const message of this.#session.follow(`${this.#path}/events`, following)) {
      if (message.type === "tournament") yield this.#observe(message.tournament);
      if (this.hasEnded) return;
    }
  }

  /** @param {{ around?: string, limit?: number }} [which] @returns {Promise<Api.TournamentStanding[]>} */
  standings({ around, limit = 50 } = {}) {
    return this.#session.allPages(`${this.#path}/standings`, { around, limit });
  }

  /** The whole table, as the text of a file for a spreadsheet. @returns {Promise<string>} */
  async standingsCsv() {
    // Reading it as text has dropped the mark by which a spreadsheet knows UTF-8.
    return `\ufeff${await this.#session.send("GET", `${this.#path}/standings.csv`)}`;
  }

  /** Once it has ended, each line of its export as it arrives. Throws if it is cut short. @returns {AsyncGenerator<Api.TournamentExportLine, void>} */
  export() {
    return this.#session.export(`${this.#path}/export`);
  }

  /** Of the latest round, or of this one. @param {number} [round] @param {{ limit?: number }} [which] @returns {Promise<Api.Pairing[]>} */
  pairings(round, { limit } = {}) {
    return this.#session.allPages(`${this.#path}/pairings`, { round, limit });
  }

  /** Check its games once it has ended, and that the points follow from them. Counts them. @param {string} [commitment] Default: the one that was seen before the end. */
  async verify(commitment) {
    const { rounds } = await this.refresh();
    insist(this.hasEnded, "The tournament has not ended.");
    const noted = commitment ?? this.#session.recall(`commitment ${this.id}`);
    const points = new Map();
    let count = 0;
    for (let round = 1; round <= (rounds ?? 0); round++)
      for (const pairing of await this.pairings(round)) {
        pairing.players.forEach((player, seat) =>
          points.set(player, (points.get(player) ?? 0) + (pairing.points?.[seat] ?? 0)),
        );
        if (!pairing.game_id || !pairing.players.some(Boolean)) continue;
        const game = await this.#session.send("GET", `/games/${pairing.game_id}`);
        checkGame(this.state, pairing, game, noted ?? this.state.commitment);
        count++;
      }
    for (const row of await this.standings({ limit: Infinity })) {
      const due = points.get(row.player_id) ?? 0;
      const complaint = `Rank ${row.rank} should have ${due} point${due === 1 ? "" : "s"}.`;
      insist(!row.player_id || row.points === due, complaint);
    }
    return count;
  }

  /** @param {string} method @param {string} part @param {object} [body] */
  async #change(method, part, body) {
    return this.#observe(await this.#session.ask(method, this.#path + part, { body }));
  }

  /** @param {Api.TournamentState} state */
  #observe(state) {
    if (state.version >= this.state.version) this.state = state;
    return this.state;
  }
}

/** @param {Api.TournamentState} tournament @param {Api.Pairing} pairing @param {Api.GameRecord} game @param {string | null} commitment */
function checkGame(tournament, pairing, game, commitment) {
  const isSameDice = tournament.format === "same_dice";
  verifyRound(game, commitment);
  insist(
    game.tournament?.id === tournament.id &&
      game.tournament.round === pairing.round &&
      `${game.seats.map((seat) => seat.player_id)}` === `${pairing.players}` &&
      game.fairness.scheme === (isSameDice ? 2 : 1),
    `A game of round ${pairing.round} is not the one that was paired.`,
  );
  const { options, ...named } = tournament.variant;
  insistOn(game.variant, named, "A game's variant");
  insistOn(game.variant.options, options, "A game's variant");
  const { places, totals, reason } = game.result;
  const share = reason === "abandoned" ? 0 : 1 / places.filter((place) => place === 1).length;
  const due = isSameDice ? totals : places.map((place) => (place === 1 ? share : 0));
  insist(`${pairing.points}` === `${due}`, `A game of round ${pairing.round} should give ${due}.`);
}

// A player on one service: their account, and finding a game.


/** @import * as Api from "../api.js" */

const LOOKED_UP_AT_ONCE = 100;

/** One player on one service. Bodies and answers have the API's own fields. */
class Client {
  #session;

  /** @param {Api.Settings} [settings] */
  constructor(url = "http://127.0.0.1:8000", settings = {}) {
    this.#session = new Session(url, settings);
  }

  get url() {
    return this.#session.url;
  }

  /** What the API key may do, if it is an app's or a moderator's. */
  get admin() {
    return new Admin(this.#session);
  }

  /** Keep this to be the same player again. @returns {string | undefined} */
  get token() {
    return this.#session.player?.token;
  }

  /** Known once the player has been made or has made a call. @returns {string | undefined} */
  get playerId() {
    return this.#session.player?.id;
  }

  /** The player's public id. This makes the player, if there is none yet. */
  identify() {
    return this.#session.identify();
  }

  /** Become a new player, as after `invalid_token`, and give their id. @param {Api.CreatePlayerRequest} [body] */
  async startAfresh(body = {}) {
    return (this.#session.player = await this.#session.newPlayer(body)).id;
  }

  /** Those who have made way for another in this client's storage, the earliest first. @returns {{ id: string, token: string }[]} */
  get formerPlayers() {
    return this.#session.formerPlayers;
  }

  /** A client for a new player or, with an app's API key, for one of its users. @param {Api.CreatePlayerRequest} [body] */
  async signIn(body = {}) {
    const { token } = await this.#session.newPlayer(body);
    return new Client(this.url, { ...this.#session.settings, storage: undefined, token });
  }

  /** @returns {Promise<Api.Identity>} */
  me() {
    return this.#session.ask("GET", "/me");
  }

  /** @param {Api.ChangePlayerRequest} body @returns {Promise<Api.Identity>} */
  changeMe(body) {
    return this.#session.ask("PATCH", "/me", { body });
  }

  /** Another token for this player. @param {string} [label] @returns {Promise<Api.NewToken>} */
  addToken(label) {
    return this.#session.ask("POST", "/me/tokens", { body: { label } });
  }

  /** @returns {Promise<Api.TokenInfo[]>} */
  tokens() {
    return this.#own("/me/tokens");
  }

  /** @param {string} id @returns {Promise<void>} */
  removeToken(id) {
    return this.#session.ask("DELETE", `/me/tokens/${encodeURIComponent(id)}`);
  }

  /** End every token and get a new one, which this client then uses. */
  async replaceToken() {
    await this.#session.replaceToken();
    return /** @type {string} */ (this.token);
  }

  async erase() {
    await this.#session.ask("DELETE", "/me");
    this.#session.player = null;
  }

  /** @param {{ variant?: string, mode?: Api.Mode, status?: Api.Status | Api.Status[], turn?: "mine", wait?: number, limit?: number }} [only] @returns {Promise<Api.RoomState[]>} */
  savedGames(only) {
    return this.#own("/me/rooms", only);
  }

  /** @returns {Promise<Api.RoomState[]>} */
  invitations() {
    return this.#own("/me/invitations");
  }

  /** The latest first. @param {{ unread?: boolean, limit?: number }} [only] @returns {Promise<Api.Notice[]>} */
  notices(only) {
    return this.#own("/me/notices", only);
  }

  /** Mark this notice and all before it as read. Gives how many are still unread. @param {string} through @returns {Promise<number>} */
  async readNotices(through) {
    const left = await this.#session.ask("POST", "/me/notices/read", { body: { through } });
    return left.unread_notices;
  }

  /** @param {{ variant?: string, mode?: Api.Mode }} [only] @returns {Promise<Api.Stats>} */
  stats(only) {
    return this.#session.ask("GET", "/me/stats", { query: only });
  }

  /** The player's games, the latest first. Each page is fetched when it is reached. @param {Api.HistoryFilters} [only] @returns {AsyncGenerator<Api.Game, void>} */
  async *history(only) {
    await this.identify();
    yield* this.#session.items("/me/history", only);
  }

  /** @param {{ variant?: string, limit?: number }} [only] @returns {Promise<Api.Opponent[]>} */
  opponents(only) {
    return this.#own("/me/opponents", only);
  }

  /** Anyone's game, with its events. `verifyRound` checks it. @param {string} id @returns {Promise<Api.GameRecord>} */
  game(id) {
    return this.#session.send("GET", `/games/${encodeURIComponent(id)}`);
  }

  /** @param {string} id @returns {Promise<Api.Review>} */
  reviewGame(id) {
    return this.#session.send("GET", `/games/${encodeURIComponent(id)}/review`);
  }

  /** Each line of the player's export as it arrives. Throws if it is cut short. @returns {AsyncGenerator<Api.ExportLine, void>} */
  async *export() {
    await this.identify();
    yield* this.#session.export("/me/export");
  }

  /** The whole inbox and then each change; the whole again after a drop. @param {Api.Following} [following] @returns {AsyncGenerator<Api.InboxMessage, void>} */
  async *inbox(following = {}) {
    await this.identify();
    yield* this.#session.follow("/me/events", following);
  }

  /** @param {string} variant @param {Omit<Api.CreateRoomRequest, "variant">} [settings] @param {Api.Terms} [terms] */
  async createRoom(variant, settings = {}, { idempotencyKey: key } = {}) {
    const waits = settings.seats?.some((seat) => seat.kind === "open") ?? true;
    // A round that began with the room's creation could take no seed.
    const body = { ...settings, variant, auto_start: settings.auto_start && waits };
    const made = await this.#session.ask("POST", "/rooms", { body, key });
    const room = new Room(this.#session, made.room, made.access.link);
    const next = { idempotencyKey: key === undefined ? key : seedFor(key) };
    if (settings.auto_start && !waits) await room.start(next);
    else if (settings.auto_start && room.seats.length) await room.join({}, next);
    return room;
  }

  /** A room to watch, or to play on in. It is sought on this client's service. @param {string} idOrLink */
  async room(idOrLink) {
    if (this.token) await this.identify();
    const path = `/rooms/${idIn(idOrLink, "room")}`;
    const room = new Room(this.#session, await this.#session.send("GET", path));
    if (room.seats.length || room.isHost) await room.refreshLink();
    return room;
  }

  /** A room to watch, by its short code. @param {string} code */
  async roomByCode(code) {
    return this.room((await this.#session.ask("GET", `/codes/${encodeURIComponent(code)}`)).id);
  }

  /** Take a seat by invite link, or by a room's id if invited. @param {string} link @param {{ name?: string }} [seat] @param {Api.Terms} [terms] */
  async join(link, seat, terms) {
    const room = await this.room(link);
    if (!room.seats.length) await room.join({ ...seat, invite: readLink(link).invite }, terms);
    return room;
  }

  /** Take a seat with the short code that the host has. @param {string} code @param {{ name?: string }} [seat] @param {Api.Terms} [terms] */
  async joinByCode(code, seat = {}, { idempotencyKey: key } = {}) {
    const path = `/codes/${encodeURIComponent(code)}/join`;
    const joined = await this.#session.ask("POST", path, { body: seat, key });
    const room = new Room(this.#session, joined.room, joined.access.link);
    // Only now has the commitment been seen, which must come before a seed.
    if (room.state.status === "lobby")
      await room.join({}, { idempotencyKey: key === undefined ? key : seedFor(key) });
    return room;
  }

  /** @param {string} variant @param {Omit<Api.SeekRequest, "variant">} [wishes] @param {Api.Terms} [terms] @returns {Promise<Api.Seek>} */
  seek(variant, wishes, terms) {
    return this.#session.ask("POST", "/me/seek", {
      body: { ...wishes, variant },
      key: terms?.idempotencyKey,
    });
  }

  /** @param {{ wait?: number }} [query] @returns {Promise<Api.Seek | null>} */
  getSeek(query) {
    return this.#session
      .ask("GET", "/me/seek", { query })
      .catch((error) => (error instanceof NotFound ? null : Promise.reject(error)));
  }

  /** @returns {Promise<void>} */
  endSeek() {
    return this.#session.ask("DELETE", "/me/seek");
  }

  /**
   * Seek, wait and join, until a round has started. If it fails or is aborted, it ends the seek.
   * @param {string} variant
   * @param {Omit<Api.SeekRequest, "variant">} [wishes]
   * @param {{ name?: string, signal?: AbortSignal }} [finding]
   * @returns {Promise<Room>}
   */
  async findMatch(variant, wishes, finding = {}) {
    await this.seek(variant, wishes);
    try {
      return await joinUntilStarted(this, finding);
    } catch (error) {
      await this.endSeek();
      throw error;
    }
  }

  /** @param {string} variant @param {Api.TournamentState["format"]} format @param {Partial<Api.CreateTournamentRequest>} [settings] @param {Api.Terms} [terms] */
  async createTournament(variant, format, settings, { idempotencyKey: key } = {}) {
    const body = { ...settings, variant, format };
    const made = await this.#session.ask("POST", "/tournaments", { body, key });
    return new Tournament(this.#session, made.tournament, made.access);
  }

  /** @param {string} idOrLink */
  async tournament(idOrLink) {
    const state = await this.#session.send("GET", `/tournaments/${idIn(idOrLink, "tournament")}`);
    return new Tournament(this.#session, state, { invite: readLink(idOrLink).invite });
  }

  /** Today's game on the same dice, or an earlier day's. @param {string} variant @param {string} [date] */
  async daily(variant, date) {
    const path = `/daily/${encodeURIComponent(variant)}`;
    const state = await this.#session.send("GET", path, { query: { date } });
    return new Tournament(this.#session, state);
  }

  /** Those that need no invite, or else the player's own. @param {{ mine?: boolean, status?: Api.TournamentState["status"], variant?: string, limit?: number }} [only] @returns {Promise<Api.TournamentState[]>} */
  tournaments({ mine, ...only } = {}) {
    return mine ? this.#own("/me/tournaments", only) : this.#session.allPages("/tournaments", only);
  }

  /** The published games with five dice, three rolls and an upper bonus, or else `all`. @param {{ all?: boolean }} [which] @returns {Promise<Api.VariantInfo[]>} */
  variants(which) {
    return this.#session.allPages("/variants", which);
  }

  /** An unlisted variant of these rules. @param {Api.Rules} rules @returns {Promise<Api.VariantInfo>} */
  createVariant(rules) {
    return this.#session.send("POST", "/variants", { body: rules });
  }

  /** @param {string} id @param {{ version?: number, options?: Api.Options }} [rules] @returns {Promise<Api.VariantInfo>} */
  variant(id, { version, options } = {}) {
    return this.#session.send("GET", `/variants/${encodeURIComponent(id)}`, {
      query: { ...options, version },
    });
  }

  /** @param {string} id @param {{ faces?: number[], rolls?: number, version?: number, options?: Api.Options }} [asked] @returns {Promise<Api.Odds[]>} */
  odds(id, { faces, rolls, version, options } = {}) {
    return this.#session.allPages(`/variants/${encodeURIComponent(id)}/odds`, {
      ...options,
      faces,
      rolls,
      version,
    });
  }

  /** @param {string} id @param {Api.AdviceRequest} position @param {number} [version] @returns {Promise<Api.Advice>} */
  advice(id, position, version) {
    return this.#session.send("POST", `/variants/${encodeURIComponent(id)}/advice`, {
      body: position,
      query: { version },
    });
  }

  /** @param {string} id @returns {Promise<Api.PublicPlayer>} */
  player(id) {
    return this.#session.send("GET", `/players/${encodeURIComponent(id)}`);
  }

  /** Many at once, in this order, leaving out the unknown. @param {string[]} ids @returns {Promise<Api.PublicPlayer[]>} */
  async players(ids) {
    const found = [];
    for (const asked = [...new Set(ids)]; asked.length; )
      found.push(
        ...(await this.#session.allPages("/players", { ids: asked.splice(0, LOOKED_UP_AT_ONCE) })),
      );
    return found;
  }

  /** The bots that are online, and accept invitations. @returns {Promise<Api.PublicPlayer[]>} */
  bots() {
    return this.#session.allPages("/bots");
  }

  /** What a room's `react` may send. @returns {Promise<Api.ReactionInfo[]>} */
  reactions() {
    return this.#session.allPages("/reactions");
  }

  /** @param {string} id @param {{ players?: "people" | "bots", limit?: number, around?: string }} [which] @returns {Promise<Api.Standing[]>} */
  leaderboard(id, { players, limit = 50, around } = {}) {
    const query = { players, around, limit };
    return this.#session.allPages(`/leaderboards/${encodeURIComponent(id)}`, query);
  }

  /** Keep a player away. They are not told. @param {string} id @returns {Promise<void>} */
  block(id) {
    return this.#session.ask("PUT", `/me/blocks/${encodeURIComponent(id)}`);
  }

  /** @param {string} id @returns {Promise<void>} */
  unblock(id) {
    return this.#session.ask("DELETE", `/me/blocks/${encodeURIComponent(id)}`);
  }

  /** @returns {Promise<Api.Block[]>} */
  blocks() {
    return this.#own("/me/blocks");
  }

  /** @param {string} id @param {Api.ReportRequest["reason"]} reason @param {{ game_id?: string, note?: string }} [facts] @returns {Promise<Api.Report>} */
  report(id, reason, facts) {
    return this.#session.ask("POST", "/reports", { body: { ...facts, player_id: id, reason } });
  }

  /** The table of the API key's app, or else of the player's. @param {string} variant @param {{ order?: "wins" | "mean" | "best", since?: Date | string, until?: Date | string }} [terms] @returns {Promise<Api.ClubStanding[]>} */
  clubStandings(variant, terms) {
    return this.#session.allPages("/app/standings", { ...terms, variant, limit: Infinity });
  }

  /** Make this guest a user of the API key's app. @param {string} id @returns {Promise<Api.Identity>} */
  setExternalId(id) {
    return this.#session.ask("PUT", "/me/external-id", { body: { external_id: id } });
  }

  /** @param {string} path @param {object} [query] */
  async #own(path, query) {
    await this.identify();
    return this.#session.allPages(path, query);
  }
}

// A client for dicehall, for browsers and Node.js.

export { ApiError, BadRequest, Client, Conflict, ConnectionFailed, DicehallError, Forbidden, NotFound, RateLimited, Room, Tournament, Unauthorized, Unavailable, Unsupported, VerificationFailed, readLink, verifyRound };
