// A round played again from its record. Each event must be one that could have come next.

import { insist, insistOn, nameOf } from "./checks.js";
import { HandCard, SheetCard } from "./scoring.js";
import { rulesFor } from "./variants.js";

/** @import * as Api from "../api.js" */

const TIMEOUTS_TO_RESIGN = 3;
/** What can happen within a round, and the fields that tell each from the others. @type {Record<string, string[]>} */
const MARKS = {
  rolled: ["roll", "held", "dice"],
  held: ["held"],
  scored: ["category"],
  stood: ["dice", "hand"],
  timed_out: [],
  resigned: [],
  left: ["removed"],
  seat_changed: ["difficulty"],
};
const ALL_MARKS = [...new Set(Object.values(MARKS).flat())];

/** @param {number} seat @param {number} number */
const newTurn = (seat, number) => ({
  seat,
  number,
  rolls: 0,
  dice: /** @type {number[]} */ ([]),
  timedOut: false,
});

export class Replay {
  #seats;
  #throwFor;
  /** The last one stays, once the round is over. */
  #turn;
  #hasAnyoneMoved = false;
  /** Why the round is over, once it is. @type {Api.Result["reason"] | undefined} */
  #ending;

  /** @param {Api.RoundRecord | Api.GameRecord} record @param {(roll: string, dice: number) => number[]} throwFor So many faces for `seat:turn:roll`. */
  constructor(record, throwFor) {
    const [{ variant, seats, round }, rules] = [record, rulesFor(record)];
    this.#throwFor = throwFor;
    this.#seats = seats.map(({ kind }) => ({
      card: rules ? new SheetCard(rules) : new HandCard(variant.options),
      isPerson: kind !== "computer",
      hasResigned: false,
      hasLeft: false,
      timeouts: 0,
    }));
    const rotates = variant.options.first_seat === "rotate";
    this.#turn = newTurn(rotates ? (round - 1) % seats.length : 0, 1);
  }

  get seatOnTurn() {
    return this.#turn.seat;
  }

  /** @param {Api.Event} event */
  take(event) {
    this.#admit(event);
    if (event.type === "rolled") this.#roll(event);
    else if (event.type === "held") this.#hold(event);
    else if (event.type === "scored") this.#score(event);
    else if (event.type === "stood") this.#stand(event);
    else if (event.type === "timed_out") this.#timeOut(event);
    else if (event.type === "resigned") this.#resign(event);
    else if (event.type === "left") this.#leave(event);
  }

  /** @param {Api.FinishedEvent} event @returns {Api.Result} */
  resultAt(event) {
    insist(this.#ending || !this.#forced, `${nameOf(event)} comes where ${this.#forced} is due.`);
    // A round that only the clock played may count for nobody.
    const isVoid = event.result.reason === "abandoned" && !this.#hasAnyoneMoved;
    const reason = isVoid || !this.#ending ? "abandoned" : this.#ending;
    const scores = this.#seats.map(({ card }) => card.score);
    const standings = this.#seats.map(({ hasResigned }, seat) =>
      hasResigned ? -1 : reason === "abandoned" ? 0 : scores[seat],
    );
    const places = standings.map((own) => 1 + standings.filter((other) => other > own).length);
    const hasWinner = places.length > 1 && places.filter((place) => place === 1).length === 1;
    return {
      reason,
      totals: this.#seats[0].card.endsWith === "scored" ? scores : null,
      places,
      winner: hasWinner && reason !== "abandoned" ? places.indexOf(1) : null,
    };
  }

  get #rollLimit() {
    return this.#seats[this.#turn.seat].card.rollLimit;
  }

  /** The type of event that must come next, if nobody has a choice. */
  get #forced() {
    if (this.#ending) return "finished";
    const { seat, rolls, timedOut } = this.#turn;
    const { card, timeouts } = this.#seats[seat];
    if (timedOut && timeouts >= TIMEOUTS_TO_RESIGN) return "resigned";
    if (timedOut) return rolls ? card.endsWith : "rolled";
    return card.endsWith === "stood" && rolls === this.#rollLimit ? "stood" : undefined;
  }

  /** @param {any} event */
  #admit(event) {
    const [name, forced] = [nameOf(event), this.#forced];
    insist(Object.hasOwn(MARKS, event.type), `${name} cannot happen within a round.`);
    insist(
      ALL_MARKS.every((mark) => mark in event === MARKS[event.type].includes(mark)),
      `${name} does not have the fields of its type.`,
    );
    insist(Number.isInteger(event.seat) && this.#seats[event.seat], `${name} names no seat.`);
    insist(!forced || event.type === forced, `${name} comes where ${forced} is due.`);
    if (forced) insistOn(event, { seat: this.#turn.seat });
  }

  /** @param {Api.RolledEvent} event */
  #roll(event) {
    const [{ seat, turn, roll, held, dice }, now] = [event, this.#turn];
    const name = `Roll ${roll} of turn ${turn} by seat ${seat} (event ${event.version})`;
    // A service that could skip a number could choose among throws.
    const isNext = seat === now.seat && turn === now.number && roll === now.rolls + 1;
    insist(isNext && roll <= this.#rollLimit, `${name} is out of order.`);
    insistOn(event, { held: now.dice.flatMap((_, n) => (held.includes(n) ? [n] : [])) });
    const thrown = this.#throwFor(`${seat}:${turn}:${roll}`, this.#seats[seat].card.dice);
    insist(held.length < thrown.length, `${name} throws no die.`);
    const due = thrown.map((face, n) => (held.includes(n) ? now.dice[n] : face));
    const [shown, expected] = [JSON.stringify(dice), JSON.stringify(due)];
    insist(shown === expected, `${name} shows ${shown}, but should show ${expected}.`);
    Object.assign(now, { rolls: roll, dice });
    this.#hasAnyoneMoved ||= this.#seats[seat].isPerson && !now.timedOut;
  }

  /** @param {Api.HeldEvent} event */
  #hold(event) {
    const { dice, rolls } = this.#withDice(event);
    insist(rolls < this.#rollLimit, `${nameOf(event)} comes after the turn's last roll.`);
    insistOn(event, { held: dice.flatMap((_, n) => (event.held.includes(n) ? [n] : [])) });
  }

  /** @param {Api.ScoredEvent} event */
  #score(event) {
    const [{ dice, rolls }, { card }] = [this.#withDice(event), this.#seats[event.seat]];
    const due = card.endsWith === "scored" && card.fill(event.category, dice, rolls);
    insist(due, `${nameOf(event)} fills a box that these dice may not fill.`);
    insistOn(event, due);
    this.#passDice();
  }

  /** @param {Api.StoodEvent} event */
  #stand(event) {
    const [{ dice, rolls }, { card }] = [this.#withDice(event), this.#seats[event.seat]];
    insist(card.endsWith === "stood", `${nameOf(event)} is no move of this game.`);
    insist(
      JSON.stringify(event.dice) === JSON.stringify(dice),
      `In event ${event.version}, seat ${event.seat} stood on dice that it had not rolled.`,
    );
    if (this.#seats.every((each) => !each.card.turnsPlayed))
      for (const each of this.#seats) each.card.rollLimit = rolls;
    insistOn(event, { ...card.keep(dice), rolls });
    this.#passDice();
  }

  /** @param {Api.TimedOutEvent} event */
  #timeOut(event) {
    insistOn(event, { seat: this.#turn.seat, turn: this.#turn.number });
    this.#turn.timedOut = true;
    this.#seats[event.seat].timeouts += 1;
  }

  /** @param {Api.ResignedEvent} event */
  #resign(event) {
    const [seat, { timedOut }] = [this.#seats[event.seat], this.#turn];
    insist(!seat.hasResigned, `${nameOf(event)} is of a seat that had resigned.`);
    seat.hasResigned = true;
    this.#hasAnyoneMoved ||= !timedOut;
    if (this.#seats.filter((each) => !each.hasResigned).length <= 1)
      this.#ending = timedOut ? "timeout" : "resigned";
    else if (event.seat === this.#turn.seat) this.#passDice();
  }

  /** @param {Api.LeftEvent} event */
  #leave(event) {
    const seat = this.#seats[event.seat];
    insist(seat.hasResigned && !seat.hasLeft, `${nameOf(event)} follows no resignation.`);
    seat.hasLeft = true;
  }

  /** @param {Api.HeldEvent | Api.ScoredEvent | Api.StoodEvent} event */
  #withDice(event) {
    insistOn(event, { seat: this.#turn.seat, turn: this.#turn.number });
    insist(this.#turn.rolls, `${nameOf(event)} follows no roll.`);
    return this.#turn;
  }

  #passDice() {
    const [{ seat, timedOut }, seats] = [this.#turn, this.#seats];
    if (!timedOut) seats[seat].timeouts = 0;
    const next = seats
      .map((_, step) => (seat + 1 + step) % seats.length)
      .find((each) => !seats[each].hasResigned && !seats[each].card.isFull);
    if (next === undefined) this.#ending = "completed";
    else this.#turn = newTurn(next, seats[next].card.turnsPlayed + 1);
  }
}
