// Which buttons are offered, and what each does.

import { pressDie } from "./dice.js";
import { allow, byId, fill, h, onPress, options, show } from "./dom.js";
import { describeMove, seatName } from "./story.js";

export function wireControls(game, variant, signal) {
  const press = (id, action) => onPress(byId(id), action);
  press("roll", () => game.roll());
  press("stand", () => game.stand());
  press("start", () => game.start());
  press("rematch", () => game.rematch(true));
  press("decline", () => game.rematch(false));
  press("hint", () => showHint(game, variant));
  press("share", () => share(game.access.link));
  press("abandon", () => game.send("POST", "/abandon"));
  press("resign", () => confirm("Give up this round?") && game.send("POST", "/resign"));
  press("leave", () => confirm("Leave this room for good?") && leave(game));
  byId("levels").onchange = ({ target }) =>
    game.send("PATCH", `/seats/${target.dataset.seat}`, { difficulty: target.value });
  document.addEventListener("keydown", onKey, { signal });
}

export function drawControls(game, variant, invite) {
  const { room, mySeats } = game;
  const isSeated = mySeats.length > 0 && room.status !== "closed";
  const hasOpenSeat = room.status === "lobby" && room.seats.some((seat) => seat.kind === "open");
  const vote = room.seats[mySeats[0]]?.wants_rematch;
  const rolls = room.turn?.rolls_left;

  show("dice", room.turn);
  show("moves", room.turn && isSeated);
  show("stand", room.hands);
  show("hint", room.hints);
  fill(byId("roll"), game.isMyTurn ? `Roll (${rolls} left)` : "Roll");
  allow(byId("roll"), game.may("roll"));
  allow(byId("stand"), game.may("stand"));
  allow(byId("hint"), game.isMyTurn);

  show("join", hasOpenSeat && !isSeated && invite);
  show("invite", hasOpenSeat && game.access && (isSeated || game.isHost));
  byId("link").value = game.access?.link ?? "";
  fill(byId("share"), navigator.share ? "Share" : "Copy");

  show("start", room.status === "lobby" && !hasOpenSeat && game.isHost);
  show("rematch", room.status === "finished" && isSeated && vote !== true);
  show(
    "decline",
    room.status === "finished" && isSeated && vote !== false && room.mode === "online",
  );
  show("between", byId("between").querySelector("button:not([hidden])"));

  show("resign", room.turn && mySeats.some((seat) => !room.seats[seat].resigned));
  show("abandon", room.turn && isSeated && room.mode === "online" && !game.isMyTurn);
  show("leave", isSeated);
  fill(byId("levels"), game.isHost ? room.seats.map((_, seat) => level(room, seat, variant)) : []);
}

function level(room, seat, variant) {
  const { difficulty } = room.seats[seat];
  if (!difficulty) return null;
  const levels = options(variant.difficulties, difficulty);
  const chooser = h("select", { id: `level-${seat}`, "data-seat": seat }, levels);
  return h("label", {}, `Level of ${seatName(room, seat)}`, chooser);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches("input, select")) return;
  if (event.key.toLowerCase() === "r") byId("roll").click();
  else pressDie(Number(event.key) - 1);
}

async function showHint(game, variant) {
  const { room } = game;
  const { moves } = await game.api.get(`${game.path}/hint`);
  if (String(game.room.turn?.dice) !== String(room.turn.dice)) return;
  fill(byId("hint-text"), describeMove(moves[0], room, variant));
}

async function share(url) {
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  byId("link").select();
  if (navigator.clipboard) await navigator.clipboard.writeText(url);
  else document.execCommand("copy");
  fill(byId("share"), "Copied");
}

async function leave(game) {
  for (const seat of game.mySeats) await game.send("DELETE", `/seats/${seat}`);
  byId("home-link").click();
}
