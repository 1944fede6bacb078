// One room as this player has it: the latest state, and the commands that change it.

import { randomText } from "./api.js";
import { recall, remember } from "./memory.js";

const moment = ({ round, turn }) => [round, turn?.seat, turn?.number, turn?.rolls_left].join();

export class Game {
  onChange = () => {};
  access = null;
  connected = null;
  #chosenHolds = null;
  #queue = Promise.resolve();
  #movingFrom = null;

  constructor(api, room) {
    this.api = api;
    this.path = `/v1/rooms/${room.id}`;
    this.replace(room);
  }

  get mySeats() {
    const me = this.api.player?.id;
    return this.room.seats.flatMap((seat, n) =>
      me && seat.player_id === me && !seat.left ? [n] : [],
    );
  }

  get isHost() {
    return this.room.host_player_id === this.api.player?.id;
  }

  get isMyTurn() {
    return this.mySeats.includes(this.room.turn?.seat);
  }

  // A tap shows at once, before the service has heard of it.
  get held() {
    return this.#chosenHolds ?? this.room.turn?.held ?? [];
  }

  get notedCommitment() {
    return recall(`commitment ${this.room.id} ${this.room.round}`);
  }

  may(action) {
    return this.isMyTurn && this.room.turn.actions.includes(action);
  }

  observe(room) {
    if (room.version >= this.room.version) this.replace(room);
  }

  replace(room) {
    if (this.room && moment(room) !== moment(this.room)) this.#chosenHolds = null;
    this.room = room;
    const { secret, commitment, next_commitment } = room.fairness;
    const key = `commitment ${room.id} ${secret ? room.round + 1 : room.round}`;
    if (!recall(key)) remember(key, next_commitment ?? commitment);
    this.onChange();
  }

  async refresh() {
    this.replace(await this.api.get(this.path));
  }

  async loadAccess() {
    if (this.isHost || this.mySeats.length) this.access = await this.api.get(`${this.path}/access`);
  }

  async toggle(position) {
    const others = this.held.filter((each) => each !== position);
    const held = others.length < this.held.length ? others : [...others, position];
    // The stream may show the new dice before the roll is answered, and those can be tapped.
    if (this.#movingFrom === moment(this.room)) return;
    this.#chosenHolds = held;
    this.onChange();
    try {
      await this.send("POST", "/hold", { held });
      if (this.#chosenHolds === held) this.#chosenHolds = null;
    } catch (error) {
      // The roll carries the holds, so it does not matter if too many were announced.
      if (error.status !== 429) throw error;
    }
  }

  roll() {
    return this.#move("/roll", { held: this.held });
  }

  score(category) {
    return this.#move("/score", { category });
  }

  stand() {
    return this.#move("/stand");
  }

  join(invite, name) {
    return this.send("POST", "/join", { invite, name, seed: randomText() });
  }

  start() {
    return this.#move("/start", { seed: randomText() });
  }

  rematch(agree) {
    return this.#move("/rematch", { agree, seed: randomText() });
  }

  // Commands go one at a time, so that they arrive in the order in which they were given.
  send(method, part, body) {
    const sent = this.#queue.then(async () => {
      const answer = await this.api.command(method, this.path + part, body);
      this.access = answer.access ?? this.access;
      this.observe(answer.room ?? answer);
    });
    this.#queue = sent.catch(() => {});
    return sent;
  }

  // A double tap must not roll twice.
  async #move(part, body) {
    if (this.#movingFrom) return;
    this.#movingFrom = moment(this.room);
    try {
      await this.send("POST", part, body);
    } finally {
      this.#movingFrom = null;
    }
  }
}
