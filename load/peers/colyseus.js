// Colyseus, which sends a patch after every move here, and not on its 50 ms tick. It needs Node.js 22.

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { measure } from "./waves.js";
import { BOXES, MOVES, NAMES } from "./yahtzee.js";

const State = schema(
  {
    moves: t.uint16(),
    turns: t.uint8(),
    rolls: t.uint8(),
    dice: t.array("uint8"),
    points: t.map("int16"),
  },
  "State",
);

class Yahtzee extends Room {
  maxClients = 2;
  state = new State({ moves: 0, turns: 0, rolls: 0 });

  onCreate() {
    const { state } = this;
    state.dice.push(1, 1, 1, 1, 1);
    this.#onMove("roll", (held) => {
      if (state.rolls === 3) return false;
      for (const position of [0, 1, 2, 3, 4])
        if (!held.includes(position)) state.dice[position] = 1 + Math.floor(6 * Math.random());
      state.rolls++;
      return true;
    });
    this.#onMove("score", (box) => {
      const key = `${state.turns % 2} ${box}`;
      if (state.rolls === 0 || state.points.has(key)) return false;
      state.points.set(key, BOXES[NAMES.indexOf(box)]([...state.dice]));
      state.rolls = 0;
      state.turns++;
      return true;
    });
  }

  /** @param {string} type @param {(argument: any) => boolean} make */
  #onMove(type, make) {
    this.onMessage(type, (client, argument) => {
      if (client !== this.clients[this.state.turns % 2] || !make(argument)) return;
      this.state.moves++;
      this.broadcastPatch();
    });
  }
}

async function serve() {
  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false });
  server.define("yahtzee", Yahtzee);
  await server.listen(0, "127.0.0.1");
  return /** @type {any} */ (transport.server).address().port;
}

/** @param {string} url */
async function open(url) {
  const client = new Client(url);
  const host = await client.create("yahtzee");
  const rooms = [host, await client.joinById(host.roomId)];
  let [made, onSeen] = [0, () => {}];
  for (const room of rooms)
    room.onStateChange(() => rooms.every((each) => each.state?.moves === made) && onSeen());
  return {
    play(/** @type {import("./yahtzee.js").Move} */ { seat, type, argument }) {
      made++;
      rooms[seat].send(type, argument);
      return new Promise((resolve) => (onSeen = () => resolve(undefined)));
    },
    isOver: () => host.state.moves === MOVES.length,
    close: () => Promise.all(rooms.map((room) => room.leave())),
  };
}

await measure(serve, open);
