// Runs a peer's server as a child, plays waves of matches on it, and prints a JSON line for each.

import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { MOVES } from "./yahtzee.js";

const WAVES = 8;
const MATCHES_AT_ONCE = 32;
const LONGEST_MS = 300_000;

/**
 * @typedef {object} Match
 * @property {(move: import("./yahtzee.js").Move) => Promise<unknown>} play Ends when both players have seen the move.
 * @property {() => boolean} isOver
 * @property {() => unknown} close
 */

/** @param {() => Promise<number>} serve Gives its port. @param {(url: string) => Promise<Match>} open */
export async function measure(serve, open) {
  if (process.send) {
    process.on("message", () => process.send?.(process.cpuUsage()));
    process.on("disconnect", () => process.exit());
    return process.send(await serve());
  }
  const server = fork(process.argv[1], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  setTimeout(() => process.exit(1), LONGEST_MS);
  server.on("exit", () => process.exit(1));
  // It must not outlive its database.
  process.on("exit", () => server.kill("SIGKILL"));
  const [port] = await once(server, "message");
  const cpuMicroseconds = async () => {
    server.send("usage");
    const [{ user, system }] = await once(server, "message");
    return user + system;
  };
  for (let wave = 0; wave < WAVES; wave++) {
    const matches = await Promise.all(
      Array.from({ length: MATCHES_AT_ONCE }, () => open(`http://127.0.0.1:${port}`)),
    );
    await sleep(100);
    const [before, began] = [await cpuMicroseconds(), performance.now()];
    const delays = (await Promise.all(matches.map(playOut))).flat().sort((a, b) => a - b);
    const [seconds, used] = [
      (performance.now() - began) / 1000,
      (await cpuMicroseconds()) - before,
    ];
    const [p50, p99] = [0.5, 0.99].map((share) => delays[Math.floor(share * delays.length)]);
    console.log(
      JSON.stringify({ server_us: used / delays.length, per_s: delays.length / seconds, p50, p99 }),
    );
    await Promise.all(matches.map((match) => match.close()));
  }
  process.exit();
}

/** @param {Match} match */
async function playOut(match) {
  const delays = [];
  for (const move of MOVES) {
    const sentAt = performance.now();
    await match.play(move);
    delays.push(performance.now() - sentAt);
  }
  if (!match.isOver()) throw new Error("A match did not end after its last move.");
  return delays;
}
