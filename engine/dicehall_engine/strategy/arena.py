"""Whole games in the engine alone, with every decision judged."""

import hashlib
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from .. import commands, events
from ..room import Difficulty, Result, Room
from ..rules import decide
from ..rules.creation import OpenSeat, create_room
from ..rules.draft import Change
from ..rules.guards import require_turn
from ..variants import Variant
from .advice import Move, RollMove, advise
from .levels import choose_move, command_for
from .positions import position_in
from .review import Decision, judge
from .solutions import solution_of

Chooser = Callable[[Room], Move]

_ANY_TIME = datetime.fromtimestamp(0, UTC)


class Judged(NamedTuple):
    room: Room
    """As it was when the decision had to be made."""
    decision: Decision


class Game(NamedTuple):
    result: Result
    decisions: list[Judged]


class Table:
    """A game in play. Each turn's first roll is made for its seat, so dice are always showing."""

    def __init__(self, variant: Variant, seats: int, secret: bytes) -> None:
        self.room = _started(variant, seats, secret)
        self._secret = secret
        self._solution = solution_of(variant)
        self._decisions: list[Judged] = []
        self._begin_turn()

    def play(self, move: Move) -> None:
        """Raises `Refusal` for a move that is not legal, which changes nothing."""
        before, change = self.room, self._change_by(move)
        event, self.room = change.events[0], change.room
        assert isinstance(event, events.Rolled | events.Scored | events.Stood)
        if decision := judge(before, event, self.room, self._solution).decision:
            self._decisions.append(Judged(before, decision))
        self._begin_turn()

    def worst_move(self) -> Move:
        return advise(position_in(self.room), self._solution).moves[-1]

    def finished_game(self) -> Game:
        assert self.room.result
        return Game(self.room.result, self._decisions)

    def _begin_turn(self) -> None:
        # A first roll that is also the last ends its turn, and so begins another.
        while self.room.turn and not self.room.turn.dice:
            self.room = self._change_by(RollMove((), 0)).room

    def _change_by(self, move: Move) -> Change:
        command = command_for(move, self.room.seats[require_turn(self.room).seat].player_id)
        secret = self._secret
        return decide(self.room, command, now=_ANY_TIME, secret=secret, fresh_secret=secret[::-1])


def level(difficulty: Difficulty) -> Chooser:
    return partial(choose_move, level=difficulty)


def secret_for(seed: int, pair: int) -> bytes:
    """The two games of a pair have the same dice in each seat."""
    return hashlib.sha256(f"{seed}:{pair}".encode()).digest()


def play_game(variant: Variant, choosers: Sequence[Chooser], secret: bytes) -> Game:
    table = Table(variant, len(choosers), secret)
    while turn := table.room.turn:
        table.play(choosers[turn.seat](table.room))
    return table.finished_game()


def _started(variant: Variant, seats: int, secret: bytes) -> Room:
    room = create_room(
        "arena",
        host="player-0",
        variant=variant,
        options=variant.house_rules,
        seats=[OpenSeat()] * seats,
        auto_start=True,
        now=_ANY_TIME,
        secret=secret,
    ).room
    for seat in range(seats):
        room = decide(room, commands.Join(f"player-{seat}"), now=_ANY_TIME, secret=secret).room
    return room
