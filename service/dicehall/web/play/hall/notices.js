// What the service has to tell the player: the things that their rooms do not show.

import { detach } from "../base/aborts.js";
import { address } from "../base/address.js";
import { patiently } from "../base/following.js";
import { oneAtATime, refresh } from "../base/freshness.js";
import { redraw } from "../base/redraw.js";
import { client, ownList } from "../base/service.js";
import { toast } from "../base/toasts.js";
import { dateOf, ordinal, paceInWords } from "../base/words.js";

// All that the service keeps.
const KEPT = 100;

export const notices = {
  /** The latest first, once they are known. @type {Api["Notice"][] | undefined} */
  all: undefined,
  unread: 0,
};

/** Gives what keeps them up to date with the inbox. @param {AbortSignal} signal */
export function followNotices(signal) {
  signal.addEventListener("abort", () => Object.assign(notices, { all: undefined, unread: 0 }));
  const read = oneAtATime(async () => {
    notices.all = await patiently(() => ownList(() => client.notices({ limit: KEPT })), signal);
    redraw();
  });
  return (/** @type {Api["InboxMessage"]} */ message) => {
    if (!("unread_notices" in message)) return;
    notices.unread = message.unread_notices;
    if (message.type === "notice") {
      notices.all = [message.notice, ...(notices.all ?? [])];
      if (!isOnShow(message.notice)) toast(noticeInWords(message.notice));
      refresh();
    }
    detach(read());
  };
}

/** A tournament's screen tells its own news, and a toast there would lie over its table. @param {Api["Notice"]} notice */
function isOnShow({ type, tournament_id: id }) {
  const { page, tournament } = address();
  return page === "notices" || (id === tournament && type !== "tournament_changed");
}

/**
 * Those that have all these values, the latest first.
 * @param {Partial<Pick<Api["Notice"], "type" | "room_id" | "tournament_id" | "round">>} facts
 */
export const noticesAbout = (facts) =>
  (notices.all ?? []).filter((notice) =>
    Object.entries(facts).every(([name, value]) => Reflect.get(notice, name) === value),
  );

/** Nobody can resign while they are banned or removed, so a resignation then was made for them. @param {string} moment @param {string} [tournamentId] */
export function whyResigned(moment, tournamentId) {
  const at = Date.parse(moment);
  const before = (notices.all ?? []).filter((notice) => Date.parse(notice.happened_at) <= at);
  const ruling = before.find(({ type }) => type === "banned" || type === "unbanned");
  if (ruling?.type === "banned" && Date.parse(ruling.until) > at) return "banned";
  if (before.some((each) => each.type === "removed" && each.tournament_id === tournamentId))
    return "removed";
}

/** @param {string | null | undefined} by */
export const whoRuled = (by) => (by === "app" ? "Your club" : "A moderator");

/** @param {string} until */
export const banSpan = (until) =>
  new Date(until).getFullYear() > 9000 ? "for good" : `until ${dateOf(until)}`;

/** The service's own sentence, but for those whose times are better told in the player's zone. @param {Api["Notice"]} notice */
export function noticeInWords(notice) {
  const name = "tournament_name" in notice && notice.tournament_name;
  const it = name ? `“${name}”` : "Your tournament";
  switch (notice.type) {
    case "banned":
      return `${whoRuled(notice.by)} has banned you ${banSpan(notice.until)}: ${notice.reason}`;
    case "tournament_started":
      return `${it} has started${notice.ends_at ? `, and ends ${dateOf(notice.ends_at)}` : ""}.`;
    case "tournament_changed": {
      const start = notice.starts_at ? dateOf(notice.starts_at) : "up to its organiser";
      const end = notice.ends_at ? ` Its end is ${dateOf(notice.ends_at)}.` : "";
      return `${it} has changed. Its start is ${start}.${end} It is ${paceInWords(notice)}.`;
    }
    case "tournament_finished":
      if (notice.disqualified) return notice.text;
      return `${it} has finished. You came ${ordinal(notice.rank)} of ${notice.players}.`;
    default:
      return notice.text;
  }
}
