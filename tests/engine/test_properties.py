"""Random commands, legal or not, by members and strangers."""

import copy
import random

import msgspec
import pytest

from dicehall_engine import Refusal, Room, commands, events, legal_actions, legal_choices, replay
from dicehall_engine.rules.creation import ComputerSeat, OpenSeat, PlayerSeat
from dicehall_engine.variants import get_variant
from tests.support.leaks import is_shown
from tests.support.table import Table

BOXES = [*get_variant("yatzy").box_ids, "yahtzee", "nonsense"]


def random_command(rng, table):
    room = table.room
    player = table.on_turn if room.turn and rng.random() < 0.9 else rng.choice("abcd")
    person = player or "a"
    held = rng.sample(range(-1, 6) if rng.random() < 0.05 else range(5), rng.randint(0, 5))
    seat, seed = rng.randint(0, len(room.seats)), rng.choice([None, "s1", "s2", "no good"])
    weighted = [
        (20, commands.Roll(player, rng.choice([None, held]))),
        (4, commands.Hold(player, held)),
        (30, commands.Score(player, rng.choice(BOXES))),
        (4, commands.Stand(player)),
        (6, commands.Join(rng.choice("abcd"), seed=seed)),
        (6, commands.Start(person, seed)),
        (8, commands.Rematch(person, rng.random() < 0.9, seed)),
        (1, commands.ChangeSeat(person, seat, "new", rng.choice([None, "easy"]))),
        (2, commands.TimeOut()),
        (1, commands.AutoStart()),
        (0.3, commands.Resign(person, rng.choice([None, seat]))),
        (1, commands.Leave(person, seat)),
        (0.2, commands.Abandon(person)),
        (2, commands.Skip(rng.choice("abcd"))),
        (1, commands.WithdrawRematch(person)),
        (0.05, commands.Close(person)),
        (0.05, commands.Erase(person)),
    ]
    weights, choices = zip(*weighted, strict=True)
    return rng.choices(choices, weights)[0]


def is_offered(room, command):
    """Whether the room lists this move as legal, for the moves that it can list."""
    if isinstance(command, commands.Score):
        return command.category in [choice.category for choice in legal_choices(room)]
    return type(command).__name__.lower() in legal_actions(room)


@pytest.mark.parametrize("variant", ["yatzy", "yahtzee", "poker-dice"])
@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_commands_keeps_the_room_sound(variant, seed):
    rng = random.Random(seed)
    others = rng.choices([PlayerSeat(), OpenSeat(), ComputerSeat()], k=rng.randint(0, 3))
    table = Table(
        variant,
        seats=[rng.choice([PlayerSeat(), OpenSeat()]), *others],
        auto_start=rng.random() < 0.5,
        turn_seconds=rng.choice([None, 300]),
    )
    for _ in range(800):
        table.wait(rng.choice([1, 1, 1, 400]))
        before, command = table.room, random_command(rng, table)
        untouched = copy.deepcopy(before)
        listed = isinstance(command, commands.Score | commands.Stand) or (
            isinstance(command, commands.Roll) and command.held is None
        )
        own_turn = listed and before.turn and command.player == table.on_turn
        try:
            table.do(command, presence=rng.choice([None, {}]))
        except Refusal:
            assert not (own_turn and is_offered(before, command))
        else:
            assert not listed or (own_turn and is_offered(before, command))
        assert before == untouched
        assert (table.room.status == "playing") == (table.room.turn is not None)
        assert not is_shown(table.secret, msgspec.json.encode(table.room).decode())

    stored_log = msgspec.json.decode(msgspec.json.encode(table.log), type=list[events.Event])
    assert replay(stored_log) == msgspec.json.decode(msgspec.json.encode(table.room), type=Room)
    assert replay(stored_log) == table.room
    commitments = [event.commitment for event in table.log if isinstance(event, events.Started)]
    assert len(set(commitments)) == len(commitments)
    revealed = [event for event in table.log if isinstance(event, events.Finished)]
    assert len(revealed) == len(commitments) - (table.room.status == "playing")
