// Poker Dice: the hands on the table, and each hand's chances beside how often the player has made it.

import { h } from "./dom.js";
import { faces, labelOf, seatName } from "./words.js";

const PERCENT = new Intl.NumberFormat("en", { style: "percent", minimumFractionDigits: 2 });
// Statistics follow a moment after the hand.
const RECOUNT_AFTER_MS = [0, 500, 3000];

export class Hands {
  /** By the faces that are kept. @type {Map<string, Api["Odds"][] | null>} */
  #odds = new Map();
  /** @type {Record<string, number>} */
  #counts = {};
  #countedAt = "";

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  view() {
    const { state, variant, room, held } = this.game;
    const dice = state.turn?.dice;
    const [oneThrow, nextRoll] = [
      this.#oddsOf([]),
      dice ? this.#oddsOf(held.map((n) => dice[n]).sort()) : state.turn && this.#oddsOf([]),
    ];
    // On a shared device nobody can say whose hands they are.
    const hasCounts = room.seats.length === 1;
    if (hasCounts) this.#recountIfDue(room.seats[0]);
    const chance = (
      /** @type {Api["Odds"][] | null | undefined} */ odds,
      /** @type {string} */ id,
    ) => {
      const found = odds?.find((each) => each.id === id);
      return h("td", {}, found && PERCENT.format(found.probability));
    };
    const row = (/** @type {Api["HandInfo"]} */ { id, label }) =>
      h(
        "tr",
        { class: [state.turn?.hand === id && "chosen"] },
        h("th", { scope: "row" }, label),
        chance(oneThrow, id),
        chance(nextRoll, id),
        hasCounts && h("td", {}, this.#counts[id] ?? 0),
      );
    const headings = ["Best first", "One throw", "Next roll", ...(hasCounts ? ["Yours"] : [])];
    return h(
      "div.paper",
      { id: "hands" },
      h(
        "table.list",
        { "aria-label": "Hands" },
        h(
          "tbody",
          {},
          state.hands?.map((hand, seat) => hand && this.#played(hand, seat)),
        ),
      ),
      h(
        "table.list",
        { "aria-label": "Odds" },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            headings.map((text) => h("th", { scope: "col" }, text)),
          ),
        ),
        h("tbody", {}, variant.hands?.map(row)),
      ),
    );
  }

  /** @param {Api["Hand"]} hand @param {number} seat */
  #played(hand, seat) {
    const { variant, players } = this.game;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, seatName(players, seat)),
      h("td", {}, faces(variant, hand.dice)),
      h("td", {}, labelOf(variant, hand.hand)),
    );
  }

  /** @param {number[]} kept */
  #oddsOf(kept) {
    const [{ client, state, onChange }, key] = [this.game, kept.join()];
    if (!this.#odds.has(key)) {
      this.#odds.set(key, null);
      client.odds(state.variant.id, { ...state.variant, faces: kept }).then(
        (odds) => (this.#odds.set(key, odds), onChange()),
        () => setTimeout(() => this.#odds.delete(key), 5000),
      );
    }
    return this.#odds.get(key);
  }

  /** It goes by the room and not by an event, which a broken stream may not bring. @param {number} seat */
  #recountIfDue(seat) {
    const { round, hands } = this.game.state;
    const moment = `${round} ${Boolean(hands?.[seat])}`;
    if (moment === this.#countedAt) return;
    this.#countedAt = moment;
    for (const wait of RECOUNT_AFTER_MS)
      setTimeout(() => this.#recount().catch(() => (this.#countedAt = "")), wait);
  }

  async #recount() {
    const { client, variant, onChange } = this.game;
    const [all, shared] = await Promise.all([
      client.stats({ variant: variant.id }),
      client.stats({ variant: variant.id, mode: "local" }),
    ]);
    for (const [id, count] of Object.entries(all.hands ?? {}))
      this.#counts[id] = count - (shared.hands?.[id] ?? 0);
    onChange();
  }
}
