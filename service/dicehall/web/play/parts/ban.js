// A ban, explained.

import { isBanned, me } from "../hall/me.js";
import { banSpan, whoRuled } from "../hall/notices.js";
import { h } from "../vendor/preact.js";
import { Card, Frame } from "./frame.js";

/** For whatever would change something, which the service refuses a banned player. @param {Children} offer */
export const unlessBanned = (offer) => !isBanned() && offer;

export function Ban() {
  const { ban_reason: reason, banned_until: until, banned_by: by } = me() ?? {};
  if (!until) return null;
  return h(
    Card,
    { id: "ban", title: `You are banned ${banSpan(until)}` },
    h("p", null, `${whoRuled(by)} banned you, and gave this reason: `, h("q", null, reason)),
    h(
      "p",
      null,
      "Any game that you were playing was resigned, and you are out of any tournament that had not ended. While the ban lasts, you are off the leaderboards, and cannot play or change anything.",
    ),
    h(
      "p",
      null,
      "You can still watch games and look at your own, and download or erase your data in your profile.",
    ),
  );
}

/** In place of a screen that is only for doing something. */
export const Banned = () => h(Frame, { id: "banned", title: "dicehall" }, h(Ban, null));
