// A table of players, the best first.

import { h } from "../vendor/preact.js";

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string[]} props.columns Those after the rank and the player.
 * @param {{ key: unknown, isOwn: boolean, cells: Children[] }[]} props.rows
 */
export function Ranking({ label, columns, rows }) {
  const head = ["#", "Player", ...columns].map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(({ key, isOwn, cells }) =>
    h(
      "tr",
      { key, class: isOwn ? "own" : "" },
      cells.map((cell, n) => (n === 1 ? h("th", { scope: "row" }, cell) : h("td", null, cell))),
    ),
  );
  return h(
    "table",
    { class: "list ranking", "aria-label": label },
    h("thead", null, h("tr", null, head)),
    h("tbody", null, body),
  );
}
