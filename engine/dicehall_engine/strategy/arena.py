"""Whole games in the engine alone, with every decision judged."""

import hashlib
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from .. import commands, events
from ..room import Difficulty, Result, Room, VariantRef
from ..rules import decide
from ..rules.creation import OpenSeat, create_room
from .advice import Move
from .levels import choose_move, command_for
from .review import Decision, judge

Chooser = Callable[[Room], Move]

_ANY_TIME = datetime.fromtimestamp(0, UTC)


class Judged(NamedTuple):
    room: Room
    """As it was when the decision had to be made."""
    decision: Decision


class Game(NamedTuple):
    result: Result
    decisions: list[Judged]


class Blunder(Exception):
    """A chooser raised, or chose what is not legal. That is this one's `__cause__`."""

    def __init__(self, room: Room) -> None:
        self.room = room


def level(difficulty: Difficulty) -> Chooser:
    return partial(choose_move, level=difficulty)


def secret_for(seed: int, pair: int) -> bytes:
    """The two games of a pair have the same dice in each seat."""
    return hashlib.sha256(f"{seed}:{pair}".encode()).digest()


def play_game(variant: VariantRef, choosers: Sequence[Chooser], secret: bytes) -> Game:
    """A chooser is asked only when dice are showing."""
    room, decisions = _started(variant, len(choosers), secret), []
    while turn := room.turn:
        player = room.seats[turn.seat].player_id
        try:
            command = (
                command_for(choosers[turn.seat](room), player)
                if turn.dice
                else commands.Roll(player)
            )
            change = decide(room, command, now=_ANY_TIME, secret=secret, fresh_secret=secret[::-1])
        except Exception as error:
            raise Blunder(room) from error
        event = change.events[0]
        assert isinstance(event, events.Rolled | events.Scored | events.Stood)
        if turn.dice and (decision := judge(room, event, change.room).decision):
            decisions.append(Judged(room, decision))
        room = change.room
    assert room.result
    return Game(room.result, decisions)


def _started(variant: VariantRef, seats: int, secret: bytes) -> Room:
    room = create_room(
        "arena",
        host="player-0",
        variant=variant.id,
        variant_version=variant.version,
        options=variant.options,
        seats=[OpenSeat()] * seats,
        auto_start=True,
        now=_ANY_TIME,
        secret=secret,
    ).room
    for seat in range(seats):
        room = decide(room, commands.Join(f"player-{seat}"), now=_ANY_TIME, secret=secret).room
    return room
