// The player's notices: the unread ones on Home, and all of them on a screen of their own.

import { linkTo } from "../base/address.js";
import { client } from "../base/service.js";
import { dateOf } from "../base/words.js";
import { noticeInWords, notices } from "../hall/notices.js";
import { Button } from "../parts/controls.js";
import { Card, Frame } from "../parts/frame.js";
import { rowsOr } from "../parts/lists.js";
import { h } from "../vendor/preact.js";

const SHOWN_AT_HOME = 2;

export function Notices() {
  const all = client.token ? notices.all : [];
  return h(
    Frame,
    { id: "all-notices", title: "Notices" },
    h(
      Card,
      null,
      notices.unread > 0 && markRead(),
      all
        ? rowsOr(all.map(row), "Nothing yet. News of your tournaments and invitations comes here.")
        : h("p", { class: "faint loading" }, "Loading…"),
      h("p", { class: "faint" }, "A notice is kept for 30 days."),
    ),
  );
}

export function unreadNotices() {
  const unread = notices.all?.filter((notice) => !notice.read) ?? [];
  const rest = unread.length - SHOWN_AT_HOME;
  return (
    unread.length > 0 &&
    h(
      Card,
      { id: "unread", title: `Notices (${unread.length})` },
      h("ul", { class: "rows" }, unread.slice(0, SHOWN_AT_HOME).map(row)),
      rest > 0
        ? h("a", { class: "button", href: linkTo({ page: "notices" }) }, `Read ${rest} more`)
        : markRead(),
    )
  );
}

/** Only as far as those on show, so that none is marked unseen. */
function markRead() {
  const latest = notices.all?.[0];
  return h(Button, { action: latest && (() => client.readNotices(latest.id)) }, "Mark as read");
}

/** @param {Api["Notice"]} notice */
function row(notice) {
  const { id, read, happened_at, tournament_id: tournament, room_id: room } = notice;
  const content = h(
    "span",
    null,
    h("span", { class: read ? "" : "unread" }, noticeInWords(notice)),
    h("span", { class: "faint" }, !read && "New · ", dateOf(happened_at)),
  );
  const href = tournament ? linkTo({ tournament }) : room && linkTo({ room });
  return h("li", { key: id }, href ? h("a", { href }, content) : content);
}
