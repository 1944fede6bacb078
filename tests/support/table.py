"""The engine at a table: a room, its secret and its log, with dice that can be put down by hand."""

import hashlib
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from dicehall_engine import PlayerSeat, Refusal, commands, create_room, decide, legal_choices
from dicehall_engine.rules.creation import OpenSeat

START = datetime(2026, 1, 1, tzinfo=UTC)
PLAYERS = tuple("abcdefgh")


class Table:
    def __init__(self, variant="yahtzee", seed=0, **settings):
        self.now = START
        self._seed = seed
        change = create_room(
            "r", host="a", variant=variant, now=self.now, secret=self._secret_for(0), **settings
        )
        self.room, self.secret, self.log = change.room, change.secret, list(change.events)

    @classmethod
    def playing(cls, variant="yahtzee", players=2, **settings):
        table = cls(variant, seats=[PlayerSeat()] + [OpenSeat()] * (players - 1), **settings)
        for player in PLAYERS[1:players]:
            table.do(commands.Join(player))
        table.do(commands.Start("a"))
        return table

    def _secret_for(self, version):
        return hashlib.sha256(f"{self._seed}:{version}".encode()).digest()

    @property
    def on_turn(self):
        return self.room.seats[self.room.turn.seat].player_id

    def do(self, command, presence=None):
        """The types of the events that the command caused."""
        change = decide(
            self.room,
            command,
            now=self.now,
            secret=self.secret,
            fresh_secret=self._secret_for(self.room.version),
            presence=presence,
        )
        self.room, self.secret = change.room, change.secret
        self.log += change.events
        return [event.__struct_config__.tag for event in change.events]

    def refusal(self, command, presence=None):
        with pytest.raises(Refusal) as caught:
            self.do(command, presence)
        return caught.value.code

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)

    def show(self, *dice, rolls_used=1):
        self.room = replace(
            self.room, turn=replace(self.room.turn, dice=dice, rolls_used=rolls_used)
        )

    def fill(self, boxes, seat=None):
        seat = self.room.turn.seat if seat is None else seat
        sheets = list(self.room.sheets)
        sheets[seat] = self.room.rules.sheet(boxes)
        self.room = replace(self.room, sheets=tuple(sheets))

    def stand_on(self, *dice, rolls_used=1):
        self.show(*dice, rolls_used=rolls_used)
        return self.do(commands.Stand(self.on_turn))

    def play_turn(self):
        player, turn = self.on_turn, self.room.turn
        if turn.dice is None:
            self.do(commands.Roll(player))
        if self.room.sheets:
            self.do(commands.Score(player, legal_choices(self.room)[0].category))
        elif self.room.turn and self.room.turn.seat == turn.seat:
            self.do(commands.Stand(player))

    def play_out(self):
        while self.room.turn:
            self.play_turn()
