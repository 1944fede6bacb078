"""A round played again from its record. Each event must be one that could have come next."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .._errors import VerificationFailed
from .checks import Fields, insist, insist_on, name_of, whole
from .scoring import HandCard, SheetCard
from .variants import rules_for

_TIMEOUTS_TO_RESIGN = 3
# What can happen within a round, and the fields that tell each from the others.
_MARKS: dict[str, set[str]] = {
    "rolled": {"roll", "held", "dice"},
    "held": {"held"},
    "scored": {"category"},
    "stood": {"dice", "hand"},
    "timed_out": set(),
    "resigned": set(),
    "left": {"removed"},
    "seat_changed": {"difficulty"},
}
_ALL_MARKS = {mark for marks in _MARKS.values() for mark in marks}


@dataclass
class _Seat:
    card: SheetCard | HandCard
    is_person: bool
    has_resigned: bool = False
    has_left: bool = False
    timeouts: int = 0


@dataclass
class _Turn:
    seat: int
    number: int
    rolls: int = 0
    dice: list[int] = field(default_factory=list)
    timed_out: bool = False


class Replay:
    def __init__(self, record: Fields, throw_for: Callable[[str, int], list[int]]) -> None:
        """`throw_for` gives so many faces for `seat:turn:roll`."""
        options, rules = record["variant"]["options"], rules_for(record)
        self._throw_for = throw_for
        self._seats = [
            _Seat(SheetCard(rules) if rules else HandCard(options), seat["kind"] != "computer")
            for seat in record["seats"]
        ]
        rotates = options["first_seat"] == "rotate"
        self._turn = _Turn((record["round"] - 1) % len(self._seats) if rotates else 0, 1)
        self._has_anyone_moved = False
        self._ending: str | None = None
        """Why the round is over, once it is."""

    @property
    def seat_on_turn(self) -> int:
        return self._turn.seat

    @property
    def _roll_limit(self) -> int:
        return self._seats[self._turn.seat].card.roll_limit

    def take(self, event: Fields) -> None:
        self._admit(event)
        match event["type"]:
            case "rolled":
                self._roll(event)
            case "held":
                self._hold(event)
            case "scored":
                self._score(event)
            case "stood":
                self._stand(event)
            case "timed_out":
                self._time_out(event)
            case "resigned":
                self._resign(event)
            case "left":
                self._leave(event)

    def result_at(self, event: Fields) -> dict[str, Any]:
        forced = self._forced()
        insist(self._ending or not forced, f"{name_of(event)} comes where {forced} is due.")
        # A round that only the clock played may count for nobody.
        is_void = event["result"]["reason"] == "abandoned" and not self._has_anyone_moved
        reason = "abandoned" if is_void or not self._ending else self._ending
        standings = [
            -1 if seat.has_resigned else 0 if reason == "abandoned" else seat.card.score
            for seat in self._seats
        ]
        places = [1 + sum(other > own for other in standings) for own in standings]
        has_winner = len(places) > 1 and places.count(1) == 1 and reason != "abandoned"
        has_totals = isinstance(self._seats[0].card, SheetCard)
        return {
            "reason": reason,
            "totals": [seat.card.score for seat in self._seats] if has_totals else None,
            "places": places,
            "winner": places.index(1) if has_winner else None,
        }

    def _forced(self) -> str | None:
        """The type of event that must come next, if nobody has a choice."""
        turn, seat = self._turn, self._seats[self._turn.seat]
        if self._ending:
            return "finished"
        if turn.timed_out and seat.timeouts >= _TIMEOUTS_TO_RESIGN:
            return "resigned"
        if turn.timed_out:
            return seat.card.ends_with if turn.rolls else "rolled"
        must_stand = isinstance(seat.card, HandCard) and turn.rolls == self._roll_limit
        return "stood" if must_stand else None

    def _admit(self, event: Fields) -> None:
        name, kind, forced = name_of(event), event["type"], self._forced()
        insist(kind in _MARKS, f"{name} cannot happen within a round.")
        insist(
            event.keys() & _ALL_MARKS == _MARKS[kind],
            f"{name} does not have the fields of its type.",
        )
        insist(whole(event, "seat") in range(len(self._seats)), f"{name} names no seat.")
        if forced:
            insist(kind == forced, f"{name} comes where {forced} is due.")
            insist_on(event, seat=self._turn.seat)

    def _roll(self, event: Fields) -> None:
        now, held = self._turn, event["held"]
        seat, turn, roll = (whole(event, name) for name in ("seat", "turn", "roll"))
        name = f"Roll {roll} of turn {turn} by seat {seat} (event {event['version']})"
        # A service that could skip a number could choose among throws.
        is_next = (seat, turn, roll) == (now.seat, now.number, now.rolls + 1)
        insist(is_next and roll <= self._roll_limit, f"{name} is out of order.")
        self._check_held(event)
        thrown = self._throw_for(f"{seat}:{turn}:{roll}", self._seats[seat].card.dice)
        insist(len(held) < len(thrown), f"{name} throws no die.")
        due = [now.dice[n] if n in held else face for n, face in enumerate(thrown)]
        shown = json.dumps(event["dice"])
        insist(shown == json.dumps(due), f"{name} shows {shown}, but should show {due}.")
        now.rolls, now.dice = roll, due
        self._has_anyone_moved |= self._seats[seat].is_person and not now.timed_out

    def _hold(self, event: Fields) -> None:
        is_in_time = self._with_dice(event).rolls < self._roll_limit
        insist(is_in_time, f"{name_of(event)} comes after the turn's last roll.")
        self._check_held(event)

    def _score(self, event: Fields) -> None:
        turn, card = self._with_dice(event), self._seats[event["seat"]].card
        box = event["category"]
        due = card.fill(box, turn.dice, turn.rolls) if isinstance(card, SheetCard) else None
        if due is None:
            raise VerificationFailed(f"{name_of(event)} fills a box that these dice may not fill.")
        insist_on(event, **due)
        self._pass_dice()

    def _stand(self, event: Fields) -> None:
        turn, card = self._with_dice(event), self._seats[event["seat"]].card
        if not isinstance(card, HandCard):
            raise VerificationFailed(f"{name_of(event)} is no move of this game.")
        insist(
            json.dumps(event["dice"]) == json.dumps(turn.dice),
            f"In event {event['version']}, seat {turn.seat} stood on dice that it had not rolled.",
        )
        if not any(seat.card.turns_played for seat in self._seats):
            for seat in self._seats:
                seat.card.roll_limit = turn.rolls
        insist_on(event, **card.keep(turn.dice), rolls=turn.rolls)
        self._pass_dice()

    def _time_out(self, event: Fields) -> None:
        insist_on(event, seat=self._turn.seat, turn=self._turn.number)
        self._turn.timed_out = True
        self._seats[event["seat"]].timeouts += 1

    def _resign(self, event: Fields) -> None:
        seat, timed_out = self._seats[event["seat"]], self._turn.timed_out
        insist(not seat.has_resigned, f"{name_of(event)} is of a seat that had resigned.")
        seat.has_resigned = True
        self._has_anyone_moved |= not timed_out
        if sum(not each.has_resigned for each in self._seats) <= 1:
            self._ending = "timeout" if timed_out else "resigned"
        elif event["seat"] == self._turn.seat:
            self._pass_dice()

    def _leave(self, event: Fields) -> None:
        seat = self._seats[event["seat"]]
        insist(seat.has_resigned and not seat.has_left, f"{name_of(event)} follows no resignation.")
        seat.has_left = True

    def _with_dice(self, event: Fields) -> _Turn:
        insist_on(event, seat=self._turn.seat, turn=self._turn.number)
        insist(self._turn.rolls, f"{name_of(event)} follows no roll.")
        return self._turn

    def _check_held(self, event: Fields) -> None:
        insist_on(event, held=[n for n in range(len(self._turn.dice)) if n in event["held"]])

    def _pass_dice(self) -> None:
        turn, seats = self._turn, self._seats
        if not turn.timed_out:
            seats[turn.seat].timeouts = 0
        for step in range(1, len(seats) + 1):
            number = (turn.seat + step) % len(seats)
            if not seats[number].has_resigned and not seats[number].card.is_full:
                self._turn = _Turn(number, seats[number].card.turns_played + 1)
                return
        self._ending = "completed"
