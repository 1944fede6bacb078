// The form for a new game.

import { goBy, rememberedName } from "./account.js";
import { h, select } from "./dom.js";
import { field, nameField, onSubmit, roomLink } from "./parts.js";
import { capitalised, toldApart } from "./words.js";

/** @type {Record<string, string>} */
const RIVALS = {
  computer: "The computer",
  link: "A friend, by link",
  stranger: "A stranger",
  known: "Someone I have played",
  device: "People on this device",
  nobody: "Nobody",
};
/** @type {[string, string][]} */
const CLOCKS = [
  ["", "No clock"],
  ["30", "30 seconds a turn"],
  ["120", "2 minutes a turn"],
  ["slow", "Slow: 3 days a turn"],
];
/** @type {[string, string][]} */
const MATCH_CLOCKS = [
  ["", "1 minute a turn"],
  ["slow", "Slow: 3 days a turn"],
];
/** @type {[string, string][]} */
const STRANGERS = [
  ["people", "People only"],
  ["anyone", "People or bots"],
  ["hurry", "Anyone, or soon the computer"],
];
const HURRY_SECONDS = 20;

export class NewGameForm {
  /** @type {Record<string, string>} */
  #chosen;

  /** @param {Client} client @param {Variant[]} variants @param {() => void} redraw @param {() => unknown} onSeek */
  constructor(client, variants, redraw, onSeek) {
    this.client = client;
    this.variants = variants;
    this.redraw = redraw;
    this.onSeek = onSeek;
    this.#chosen = { variant: variants[0].id, rival: "computer", level: "medium", players: "2" };
  }

  get #variant() {
    return this.variants.find((each) => each.id === this.#chosen.variant) ?? this.variants[0];
  }

  /** @param {RoomState[]} rooms The player's own, in which to find people to challenge. */
  view(rooms) {
    const seats = rooms
      .flatMap((room) => room.seats)
      .filter((seat) => seat.player_id && seat.player_id !== this.client.playerId);
    const people = new Map(seats.map((seat) => [seat.player_id ?? "", seat.name ?? ""]));
    const ids = [...people.keys()];
    /** @type {[string, string][]} */
    const known = toldApart([...people.values()], (n) => ids[n].slice(0, 4)).map((name, n) => [
      ids[n],
      name,
    ]);
    const rivals = Object.entries(RIVALS).filter(([rival]) => rival !== "known" || known.length);
    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      this.#chosen[target.name] = target.value;
      this.redraw();
    };
    const isSeek = this.#chosen.rival === "stranger";
    return h(
      "form.card",
      { id: "new-game", onchange, onsubmit: onSubmit((form) => this.#begin(form)) },
      h("h2", {}, "New game"),
      this.#choice(
        "Game",
        "variant",
        this.variants.map((each) => [each.id, each.name]),
      ),
      this.#choice("Play with", "rival", rivals),
      h(
        "div.fields",
        {},
        nameField("Your name", { id: "name", name: "name", value: rememberedName() }),
        this.#details(known),
      ),
      !isSeek &&
        h(
          "details",
          {},
          h("summary", {}, "House rules"),
          this.#variant.options.map((option) => this.#option(option)),
        ),
      h("button.primary", {}, isSeek ? "Find an opponent" : "Start playing"),
    );
  }

  /** @param {string} legend @param {string} name @param {string[][]} choices */
  #choice(legend, name, choices) {
    const radio = (/** @type {string[]} */ [value, label]) =>
      h(
        "label",
        { id: `${name}-${value}` },
        h("input", { type: "radio", name, value, checked: this.#chosen[name] === value }),
        label,
      );
    return h("fieldset", {}, h("legend", {}, legend), h("div.choices", {}, choices.map(radio)));
  }

  /** @param {[string, string][]} known */
  #details(known) {
    const { rival, players } = this.#chosen;
    const pick = (
      /** @type {string} */ label,
      /** @type {string} */ name,
      /** @type {[unknown, string][]} */ choices,
    ) => field(label, select({ id: `${rival}-${name}`, name }, choices, this.#chosen[name]));
    const counts = (/** @type {number} */ most) =>
      pick(
        "Players",
        "players",
        Array.from({ length: most - 1 }, (_, n) => [n + 2, `${n + 2}`]),
      );
    const others = Array.from({ length: +players - 1 }, (_, n) => n + 2);
    return {
      computer: [
        pick(
          "Level",
          "level",
          this.#variant.difficulties.map((each) => [each, capitalised(each)]),
        ),
        counts(8),
      ],
      link: [counts(8), pick("Clock", "clock", CLOCKS)],
      stranger: [
        counts(4),
        pick("Clock", "clock", MATCH_CLOCKS),
        pick("Against", "strangers", STRANGERS),
      ],
      known: [pick("Challenge", "friend", known), pick("Clock", "clock", CLOCKS)],
      device: [
        counts(8),
        others.map((n) => nameField(`Name of player ${n}`, { name: `name${n}` })),
      ],
    }[rival];
  }

  /** @param {Api["OptionInfo"]} option */
  #option({ id, label, description, values, value_labels, default: usual }) {
    const name = `${this.#variant.id} ${id}`;
    const control = select(
      { id: name, name },
      values.map((value, n) => [value, value_labels?.[n] ?? `${value}`]),
      this.#chosen[name] ?? usual,
    );
    return [field(label ?? id, control), h("p.faint", {}, description)];
  }

  /** Only what the form shows counts, so that a hidden choice can stop nothing. @param {HTMLFormElement} form */
  async #begin(form) {
    const asked = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    const [{ client }, { id, options }] = [this, this.#variant];
    const pace = asked.clock === "slow" ? "correspondence" : "live";
    await goBy(client, asked.name);
    if (asked.rival === "stranger") {
      const opponents = asked.strangers === "people" ? "people" : "anyone";
      const computer_after_seconds = asked.strangers === "hurry" ? HURRY_SECONDS : null;
      await client.seek(id, { players: +asked.players, pace, opponents, computer_after_seconds });
      scrollTo(0, 0);
      this.onSeek();
      return;
    }
    const room = await client.createRoom(id, {
      seats: [{ kind: "player" }, ...rivalSeats(asked)],
      options: Object.fromEntries(
        options.map((option) => [option.id, asked[`${id} ${option.id}`]]),
      ),
      pace,
      turn_seconds: +asked.clock || null,
      auto_start: asked.rival !== "link",
    });
    location.hash = roomLink(client, room.id);
  }
}

/** @param {Record<string, string>} asked @returns {Api["SeatPlan"][]} */
function rivalSeats(asked) {
  if (asked.rival === "known") return [{ kind: "open", reserved_for: asked.friend }];
  const count = +(asked.players ?? 1) - 1;
  return Array.from({ length: count }, (_, n) => {
    if (asked.rival === "link") return { kind: "open" };
    if (asked.rival === "device")
      return { kind: "player", name: asked[`name${n + 2}`].trim() || null };
    return {
      kind: "computer",
      difficulty: /** @type {Api["Difficulty"]} */ (asked.level),
      name: count > 1 ? `Computer ${n + 1}` : null,
    };
  });
}
