// Lines over time.

import { h } from "../vendor/preact.js";

/**
 * @param {object} props
 * @param {string} props.label What it shows, for those who cannot see it.
 * @param {{ look: string, points: number[][] }[]} props.lines Each point is `[x, y]`.
 * @param {number} [props.cursor] An `x` to mark.
 */
export function Chart({ label, lines, cursor }) {
  const all = lines.flatMap((line) => line.points);
  const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const [left, low] = [Math.min(...xs), Math.floor(Math.min(...ys))];
  const [right, high] = [Math.max(...xs, left + 1), Math.ceil(Math.max(...ys, low + 1))];
  const across = (/** @type {number} */ x) => (100 * (x - left)) / (right - left);
  const down = (/** @type {number} */ y) => (100 * (high - y)) / (high - low);
  const path = (/** @type {number[][]} */ points) =>
    `M${points.map(([x, y]) => `${across(x)} ${down(y)}`).join("L")}`;
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    h("div", { class: "faint" }, h("span", null, high), h("span", null, low)),
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      low <= 0 && high >= 0 && h("path", { class: "guide", d: `M0 ${down(0)}H100` }),
      cursor !== undefined && h("path", { class: "guide", d: `M${across(cursor)} 0V100` }),
      lines.map(({ look, points }) => h("path", { class: look, d: path(points) })),
    ),
  );
}
