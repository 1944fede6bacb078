// Plays against the computer, on a service whose answers are lost and whose streams are cut or hang.

import assert from "node:assert/strict";
import { Client, Conflict, ConnectionFailed, Unauthorized } from "./dicehall.js";

const [url, deadUrl] = process.argv.slice(2);
const client = new Client(url, { streamTimeout: 0.5 });
const seats = [{ kind: "player", name: "line\u2028break" }, { kind: "computer" }];
const room = await client.createRoom("yahtzee", { seats, auto_start: true, computer_delay_ms: 0 });
await assert.rejects(room.score("chance"), (e) => e instanceof Conflict && e.code === "must_roll_first");
await assert.rejects(new Client(url, { token: "x" }).me(), Unauthorized);
await assert.rejects(new Client(deadUrl, { retryFor: 0.2 }).variants(), ConnectionFailed);

const versions = [];
for await (const message of room.events({ after: 0 })) {
  if (!["snapshot", "presence"].includes(message.type)) versions.push(message.version);
  if (message.type === "finished") break;
  if (room.isMyTurn) await room.score((await room.roll()).turn.choices[0].category);
}
assert.deepEqual(versions, (await room.log()).map((event) => event.version));

const friend = await client.signIn({ name: "Blue" });
const inbox = friend.inbox();
await inbox.next();
const asked = { seats: [{ kind: "open", reserved_for: friend.playerId }], auto_start: true };
const invitation = await client.createRoom("yatzy", asked, { idempotencyKey: "ключ" });
for await (const message of inbox) if (message.room ?? message.invitations?.length) break;
assert.equal((await friend.join(invitation.id)).state.status, "playing");
assert.equal((await client.createRoom("yatzy", asked, { idempotencyKey: "ключ" })).id, invitation.id);
assert.equal(await friend.getSeek(), null);

console.log(JSON.stringify({ id: room.id, ...(await room.verify()) }));
