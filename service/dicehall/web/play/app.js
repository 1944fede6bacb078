// Chooses the screen from the address.

import { address } from "./base/address.js";
import { isSignedOut } from "./base/failures.js";
import { useLoad, useTask } from "./base/hooks.js";
import { useRedraws } from "./base/redraw.js";
import { client } from "./base/service.js";
import { loadHall } from "./hall/hall.js";
import { followInbox } from "./hall/inbox.js";
import { isBanned, keepUpWithMe } from "./hall/me.js";
import { Banned } from "./parts/ban.js";
import { Celebration } from "./parts/celebration.js";
import { Dialog } from "./parts/dialog.js";
import { Pending } from "./parts/frame.js";
import { Toasts } from "./parts/toasts.js";
import { Bots } from "./screens/bots.js";
import { Daily } from "./screens/daily.js";
import { Entrant } from "./screens/entrant.js";
import { History } from "./screens/history.js";
import { Home } from "./screens/home.js";
import { Leaderboard } from "./screens/leaderboard.js";
import { NewGame } from "./screens/new-game.js";
import { Notices } from "./screens/notices.js";
import { OwnRules } from "./screens/own-rules.js";
import { Player } from "./screens/player.js";
import { Profile } from "./screens/profile.js";
import { Replay } from "./screens/replay.js";
import { RoomScreen } from "./screens/room.js";
import { SideBySide } from "./screens/side-by-side.js";
import { SignedOut } from "./screens/signed-out.js";
import { EditTournament, NewTournament } from "./screens/tournament-form.js";
import { TournamentScreen } from "./screens/tournament.js";
import { Tournaments } from "./screens/tournaments.js";
import { useErrorBoundary } from "./vendor/hooks.js";
import { h } from "./vendor/preact.js";

/** @type {Map<string | undefined, (props: { at: Address }) => Children>} */
const PAGES = new Map(
  Object.entries({
    bots: Bots,
    daily: Daily,
    "edit-tournament": EditTournament,
    entrant: Entrant,
    history: History,
    leaderboard: Leaderboard,
    "new-game": NewGame,
    "new-tournament": NewTournament,
    notices: Notices,
    profile: Profile,
    rules: OwnRules,
    "side-by-side": SideBySide,
    tournaments: Tournaments,
  }),
);

/** Those that are only for doing something. @type {(string | undefined)[]} */
const CLOSED_BY_A_BAN = ["edit-tournament", "new-game", "new-tournament", "rules"];

export function App() {
  useRedraws();
  const [fault] = useErrorBoundary((error) => reportError(error));
  const loading = useLoad(loadHall, []);
  const token = isSignedOut() ? undefined : client.token;
  useTask((signal) => isSignedOut() || keepUpWithMe(signal), [token]);
  useTask((signal) => token && followInbox(signal), [token]);
  if (fault) return h(Pending, { error: fault, reload: async () => location.reload() });
  const screen = isSignedOut()
    ? h(SignedOut, null)
    : loading.value
      ? screenAt(address())
      : h(Pending, loading);
  return [screen, h(Toasts, { place: "page" }), h(Celebration, null), h(Dialog, null)];
}

/** @param {Address} at */
function screenAt(at) {
  const { room, round, game, tournament, player, invite, page } = at;
  if (game || (room && round)) return h(Replay, { key: [game, room, round].join(), at });
  if (at.rules) return h(OwnRules, { key: at.rules, at });
  if (room) return h(RoomScreen, { key: room, id: room, invite });
  if (tournament) return h(TournamentScreen, { key: tournament, id: tournament, invite });
  if (player) return h(Player, { key: player, id: player, at });
  if (isBanned() && CLOSED_BY_A_BAN.includes(page)) return h(Banned, null);
  return h(PAGES.get(page) ?? Home, { at });
}
