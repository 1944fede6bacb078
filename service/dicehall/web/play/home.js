// The first view: a new game, and the saved ones.

import { byId, fill, h, options, show, words } from "./dom.js";
import { Game } from "./game.js";
import { recall, remember } from "./memory.js";
import { seatName } from "./story.js";

const form = byId("new-game");
const field = (name) => form.elements[name];

export async function openHome(api, signal) {
  const [variants, saved] = await Promise.all([api.get("/v1/variants"), savedGames(api)]);
  if (signal.aborted) return;
  const chosen = () => variants.items.find((variant) => variant.id === field("variant").value);
  document.title = "dicehall";
  field("name").value = recall("name") ?? "";
  fill(byId("variants"), variants.items.map(variantChoice));
  drawForm(chosen());
  form.onchange = () => drawForm(chosen());
  let busy = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    create(api, chosen()).finally(() => (busy = false));
  };
  show("saved", saved.length > 0);
  fill(
    byId("saved-games"),
    saved.map((room) => savedGame(api, room, variants.items)),
  );
}

async function savedGames(api) {
  try {
    return api.player ? (await api.get("/v1/me/rooms")).items : [];
  } catch (error) {
    if (error.status === 401) return [];
    throw error;
  }
}

function variantChoice(variant, index) {
  const radio = h("input", { type: "radio", name: "variant", value: variant.id, checked: !index });
  return h("label", {}, radio, variant.name);
}

function drawForm(variant) {
  const rival = field("rival").value;
  show("level-field", rival === "computer");
  show("players-field", rival !== "none");
  fill(field("level"), options(variant.difficulties, "medium"));
  const option = ({ id, description, values, default: usual }) =>
    h(
      "label",
      {},
      words(id),
      h("small", {}, description),
      h("select", { name: id }, options(values, usual)),
    );
  fill(byId("options"), variant.options.map(option));
}

async function create(api, variant) {
  const kind = field("rival").value;
  const name = field("name").value.trim();
  remember("name", name);
  const rival = kind === "computer" ? { kind, difficulty: field("level").value } : { kind };
  const rivals = kind === "none" ? [] : Array(field("players").valueAsNumber - 1).fill(rival);
  const chosen = variant.options.map(({ id, values }) => [id, values[field(id).selectedIndex]]);
  const { room } = await api.command("POST", "/v1/rooms", {
    variant: variant.id,
    options: Object.fromEntries(chosen),
    seats: [{ kind: "player", name: name || null }, ...rivals],
    auto_start: kind === "open",
  });
  // Either call adds this player's seed, now that the commitment has been noted.
  const game = new Game(api, room);
  await (kind === "open" ? game.join() : game.start());
  location.hash = `api=${api.url}&room=${room.id}`;
}

function savedGame(api, room, variants) {
  const name = variants.find((variant) => variant.id === room.variant.id)?.name ?? room.variant.id;
  const isMine = room.turn && room.seats[room.turn.seat].player_id === api.player.id;
  const state = isMine ? "Your turn" : room.status === "lobby" ? "Waiting" : words(room.status);
  const when = new Date(room.updated_at).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const players = room.seats.map((_, seat) => seatName(room, seat)).join(", ");
  const href = `#api=${api.url}&room=${room.id}`;
  return h(
    "li",
    {},
    h("a", { href }, h("b", {}, name), ` · ${players}`, h("small", {}, `${state} · ${when}`)),
  );
}
