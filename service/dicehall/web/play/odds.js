// In Poker Dice, each hand's chance on the next roll, beside how often the player has made it.

import { byId, fill, h } from "./dom.js";

export class OddsTable {
  #odds = new Map();
  #counts = {};
  #latest;

  constructor(game, variant, signal) {
    Object.assign(this, { game, variant, signal });
    fill(byId("odds"));
  }

  async draw() {
    const { game, variant } = this;
    if (!variant.hands) return;
    const faces = game.held
      .map((position) => game.room.turn.dice[position])
      .sort()
      .join();
    this.#latest = faces;
    if (!this.#odds.has(faces)) {
      const path = `/v1/variants/${variant.id}/odds?version=${variant.version}&faces=${faces}`;
      this.#odds.set(
        faces,
        game.api.get(path).catch(() => void this.#odds.delete(faces)),
      );
    }
    const odds = await this.#odds.get(faces);
    if (odds && faces === this.#latest && !this.signal.aborted)
      fill(byId("odds"), this.#table(odds.items));
  }

  async recount() {
    const { api } = this.game;
    if (!this.variant.hands || !api.player) return;
    this.#counts = (await api.get(`/v1/me/stats?variant=${this.variant.id}`)).hands;
    await this.draw();
  }

  #table(odds) {
    const percent = new Intl.NumberFormat([], { style: "percent", maximumSignificantDigits: 2 });
    const row = ({ id, label }) =>
      h(
        "tr",
        { class: this.game.room.turn?.hand === id && "on-turn" },
        h("th", { scope: "row" }, label),
        h("td", {}, percent.format(odds.find((item) => item.id === id).probability)),
        h("td", {}, this.#counts[id] ?? 0),
      );
    const headings = ["Hand", "Next roll", "Yours"].map((text) => h("th", { scope: "col" }, text));
    return h(
      "table",
      { "aria-label": "Odds" },
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, this.variant.hands.map(row)),
    );
  }
}
