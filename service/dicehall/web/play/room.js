// The view of a room: follow its stream, and draw whatever it has become.

import { drawBoard } from "./board.js";
import { drawControls, wireControls } from "./controls.js";
import { drawDice, tumble } from "./dice.js";
import { byId, fill, h } from "./dom.js";
import { Game } from "./game.js";
import { recall, remember } from "./memory.js";
import { OddsTable } from "./odds.js";
import { narrate, status } from "./story.js";

const STATISTICS_LAG_MS = 400;
const STORY_LINES = 20;

export async function openRoom(api, id, invite, signal) {
  const game = new Game(api, await api.get(`/v1/rooms/${encodeURIComponent(id)}`));
  const rules = game.room.variant;
  const [variant] = await Promise.all([
    api.get(`/v1/variants/${rules.id}?version=${rules.version}`),
    game.loadAccess(),
  ]);
  if (signal.aborted) return;
  const odds = new OddsTable(game, variant, signal);
  const draw = () => signal.aborted || drawRoom(game, variant, invite, odds);

  async function onMessage(message) {
    const before = game.room;
    if (message.type === "presence") game.connected = message.connected;
    if (message.gap) game.replace(message.room);
    else if (message.room) game.observe(message.room);
    tell(narrate(message, message.type === "left" ? before : game.room, variant));
    if (message.type === "rolled") tumble(message.held);
    if (message.type === "stood") setTimeout(() => odds.recount(), STATISTICS_LAG_MS);
    if (["rolled", "scored", "stood", "finished"].includes(message.type)) fill(byId("hint-text"));
    if (message.removed) await game.loadAccess();
    // Either an answer has overtaken the stream, or a failover has undone that answer.
    if (message.type === "snapshot" && message.version < game.room.version) await game.refresh();
    draw();
  }

  let following;
  function follow() {
    following?.abort();
    following = new AbortController();
    const ticket = game.access ? new URL(game.access.events_url).searchParams.get("ticket") : "";
    const onConnected = (connected) => fill(byId("connection"), connected ? "" : "Reconnecting…");
    api.follow(`${game.path}/events`, ticket, AbortSignal.any([signal, following.signal]), {
      onMessage,
      onConnected,
    });
  }

  const nameField = byId("join").elements.name;
  nameField.value = recall("name") ?? "";
  byId("join").onsubmit = async (event) => {
    event.preventDefault();
    remember("name", nameField.value.trim());
    await game.join(invite, nameField.value.trim() || null);
    follow();
  };

  const ticking = setInterval(() => drawClock(game.room.turn), 500);
  signal.addEventListener("abort", () => clearInterval(ticking));
  fill(byId("story"));
  fill(byId("hint-text"));
  wireControls(game, variant, signal);
  game.onChange = draw;
  draw();
  follow();
  odds.recount();
}

function drawRoom(game, variant, invite, odds) {
  const { room } = game;
  const focused = document.activeElement;
  document.title = `${game.isMyTurn ? "Your turn · " : ""}${variant.name} · dicehall`;
  fill(byId("title"), room.round > 1 ? `${variant.name}, round ${room.round}` : variant.name);
  fill(byId("status"), status(game, variant));
  drawBoard(game, variant);
  drawDice(game, variant);
  drawControls(game, variant, invite);
  drawFairness(game);
  odds.draw();
  // What had the focus may have just been used up: a box, or the last round's button.
  if (focused !== document.body && !focused.offsetParent && !document.activeElement.offsetParent) {
    const next = ["roll", "rematch", "share", "start"]
      .map(byId)
      .find((button) => button.offsetParent);
    next?.focus({ preventScroll: true });
  }
}

function drawFairness({ api, path, room, notedCommitment }) {
  const { commitment, secret } = room.fairness;
  const record = `${api.url}${path}/rounds/${room.round}`;
  const noted = notedCommitment ?? commitment;
  fill(
    byId("fairness"),
    noted !== commitment && h("b", {}, "The service has changed its commitment. "),
    secret
      ? [
          "To check this round’s dice: ",
          h("code", {}, `dicehall-client verify ${record} --commitment ${noted}`),
        ]
      : ["This round’s dice are fixed by the commitment ", h("code", {}, noted)],
  );
}

function drawClock(turn) {
  const seconds = Math.max(0, Math.ceil((Date.parse(turn?.deadline) - Date.now()) / 1000));
  fill(byId("clock"), seconds < 100 ? `${seconds} s left` : "");
}

function tell(line) {
  if (!line) return;
  const story = byId("story");
  story.append(h("p", {}, line));
  if (story.children.length > STORY_LINES) story.firstChild.remove();
}
