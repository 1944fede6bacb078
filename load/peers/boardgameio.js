// boardgame.io with no undo, over WebSockets. It keeps its matches in memory or, with
// DATABASE_URL, in that PostgreSQL.

import { once } from "node:events";
import { createRequire } from "node:module";
import { io } from "socket.io-client";
import { measure } from "./waves.js";
import { BOXES, NAMES } from "./yahtzee.js";

// Its entry points are folders, which `import` does not take.
const require = createRequire(import.meta.url);
const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

/** @typedef {{ dice: number[], held: number[], rolls: number, turns: number, sheets: Record<string, number | null>[] }} State */

/** @type {import("boardgame.io").Game<State>} */
const game = {
  name: "yahtzee",
  disableUndo: true,
  setup: () => ({
    dice: [1, 1, 1, 1, 1],
    held: [],
    rolls: 0,
    turns: 0,
    sheets: [0, 1].map(() => Object.fromEntries(NAMES.map((box) => [box, null]))),
  }),
  moves: {
    roll({ G, random }, held) {
      if (G.rolls === 3) return INVALID_MOVE;
      const dice = G.dice.map((face, position) => (held.includes(position) ? face : random.D6()));
      Object.assign(G, { dice, held, rolls: G.rolls + 1 });
    },
    score({ G, playerID, events }, box) {
      const sheet = G.sheets[+playerID];
      if (G.rolls === 0 || sheet[box] !== null) return INVALID_MOVE;
      sheet[box] = BOXES[NAMES.indexOf(box)]([...G.dice]);
      Object.assign(G, { rolls: 0, turns: G.turns + 1 });
      events.endTurn();
    },
  },
  endIf: ({ G }) => G.turns === 2 * NAMES.length || undefined,
};

async function serve() {
  // It has no setting for the host, but hands its port to `listen` as it is.
  const port = /** @type {any} */ ({ host: "127.0.0.1", port: 0 });
  const url = process.env.DATABASE_URL;
  const db = url ? new PostgresStore(url, { logging: false }) : undefined;
  const { appServer } = await Server({ games: [game], origins: [], db }).run({ port });
  return /** @type {import("node:net").AddressInfo} */ (appServer.address()).port;
}

/** @param {string} url */
async function open(url) {
  /** @type {(path: string, body: object) => Promise<any>} */
  const post = async (path, body) => {
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await fetch(`${url}/games/yahtzee/${path}`, request)).json();
  };
  const { matchID } = await post("create", { numPlayers: 2 });
  /** @type {{ socket: any, playerID: string, credentials: string }[]} */
  const players = [];
  let state = { _stateID: 0, ctx: { gameover: false } };
  for (const playerID of ["0", "1"]) {
    const { playerCredentials: credentials } = await post(`${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
    /** @type {any} */
    const socket = io(`${url}/yahtzee`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", matchID, playerID, credentials, 2);
    await once(socket, "sync");
    players.push({ socket, playerID, credentials });
  }
  return {
    async play(/** @type {import("./yahtzee.js").Move} */ { seat, type, argument }) {
      const { socket, playerID, credentials } = players[seat];
      const action = {
        type: "MAKE_MOVE",
        payload: { type, args: [argument], playerID, credentials },
      };
      socket.emit("update", action, state._stateID, matchID, playerID);
      [[, state]] = await Promise.all(players.map((each) => once(each.socket, "update")));
    },
    isOver: () => state.ctx.gameover,
    close: () => players.forEach((each) => each.socket.close()),
  };
}

await measure(serve, open);
