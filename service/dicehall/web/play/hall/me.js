// This browser's player. Their name is the service's, so that it is the same on every device.

import { allowing, mayPass } from "../base/failures.js";
import { patiently } from "../base/following.js";
import { oneAtATime, onRefresh } from "../base/freshness.js";
import { recall, remember } from "../base/memory.js";
import { redraw } from "../base/redraw.js";
import { client, isMe } from "../base/service.js";
import { nameOf } from "../base/words.js";

const UNSAVED_NAME = `unsaved name ${client.url}`;

/** @type {Api["Identity"] | undefined} */
let known;
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** Nobody, until a first action has made a player. */
export const me = () => (isMe(known?.id) ? known : undefined);

export const isBanned = () => Boolean(me()?.banned_until);

const refreshMe = async () => learn(await client.me());

/** @param {Api["ChangePlayerRequest"]} change */
export const changeMe = async (change) => learn(await client.changeMe(change));

/** @param {Api["Identity"]} identity */
function learn(identity) {
  known = identity;
  redraw();
  return identity;
}

/** @param {AbortSignal} signal */
export async function keepUpWithMe(signal) {
  const read = oneAtATime(async () => client.token && patiently(refreshMe, signal));
  onRefresh(read, signal);
  await read();
  await saveName();
}

/** @returns {string} */
export const typedName = () => recall(UNSAVED_NAME) ?? me()?.name ?? "";

/** It is kept through a reload, until it is saved. @param {string} name */
export function typeName(name) {
  remember(UNSAVED_NAME, name);
  redraw();
}

export const hasUnsavedName = () => recall(UNSAVED_NAME) !== null;

/** Save what was typed, if anything. Whatever shows the name to others awaits this first. */
export const saveName = () => inOrder(sendName);

/** Metadata is replaced whole, and another app may keep more in it. @param {string} avatar */
export const saveAvatar = (avatar) =>
  inOrder(async () => changeMe({ metadata: { ...(await refreshMe()).metadata, avatar } }));

/** So that of two quick changes the last holds. @param {() => Promise<unknown>} save */
const inOrder = (save) => (saving = saving.catch(() => {}).then(save));

async function sendName() {
  const typed = recall(UNSAVED_NAME);
  if (typed === null) return;
  const forget = () => recall(UNSAVED_NAME) === typed && remember(UNSAVED_NAME, null);
  await changeMe({ name: typed.trim() || " " })
    .then(forget, (error) => {
      if (!mayPass(error)) forget();
      throw error;
    })
    .finally(redraw);
  renameEverywhere();
}

async function renameEverywhere() {
  for (const state of await client.savedGames({ status: ["lobby", "playing"] }))
    if (misnamedSeat(state) !== undefined) await wearName(await client.room(state.id));
}

/** In a tournament, someone with no name is called what its standings call them. @param {RoomState} state */
const nameIn = ({ tournament }) => (tournament && me() ? nameOf(me()) : me()?.name);

/** On a shared device, the first seat is its owner's. @param {RoomState} state */
function misnamedSeat(state) {
  const { seats, status } = state;
  const [seat, name] = [
    seats.findIndex((each) => isMe(each.player_id) && !each.left),
    nameIn(state),
  ];
  return seat >= 0 && name && seats[seat].name !== name && status !== "closed" ? seat : undefined;
}

/** Give the player's seat the name that they now have. @param {Room} room */
export async function wearName(room) {
  if (misnamedSeat(room.state) === undefined) return;
  // It may be this device that is behind.
  await refreshMe();
  const [seat, name] = [misnamedSeat(room.state), nameIn(room.state)];
  if (name && seat !== undefined && !isBanned())
    await room
      .changeSeat(seat, { name })
      .catch(allowing("too_many_changes", "room_closed", "not_your_seat", "not_seated"));
}
