"""Honest records of rounds in which anything may happen, played by the engine itself."""

import contextlib
import json
import random
from itertools import product

import msgspec

from dicehall_engine import OpenSeat, PlayerSeat, Refusal, commands, legal_choices
from dicehall_engine.rules.creation import ComputerSeat
from dicehall_engine.variants import BUILT_IN, definition_of
from tests.support.table import PLAYERS, Table

RULES = [
    (rules.id, rules.version, dict(zip([each.id for each in rules.options], values, strict=True)))
    for versions in BUILT_IN.values()
    for rules in versions.values()
    for values in product(*(each.values for each in rules.options))
]


def play(seed, variant, version, options, *, people, computers=0, mishaps=0.0, idleness=0.0):
    """The records of one room's first two rounds, or of as many as it has."""
    rng, records = random.Random(seed), []
    seats = [PlayerSeat(), *[OpenSeat()] * (people - 1), *[ComputerSeat()] * computers]
    clock = 5 if idleness else None
    table = Table(
        variant, seed, seats=seats, variant_version=version, options=options, turn_seconds=clock
    )
    for player in PLAYERS[1:people]:
        table.do(commands.Join(player, seed=player))
    table.do(commands.Start("a"))
    while table.room.turn and len(records) < 2:
        before, start = table.room, len(table.log) - 1
        while table.room.turn:
            table.wait(1000)
            with contextlib.suppress(Refusal):
                table.do(_command(table, rng, mishaps, idleness), presence={})
        records.append(_record(before, table.log[start:], table.room))
        for player in sorted(table.room.people):
            with contextlib.suppress(Refusal):
                table.do(commands.Rematch(player))
    return records


def _command(table, rng, mishaps, idleness):
    room, turn, player = table.room, table.room.turn, table.on_turn
    if rng.random() < mishaps:
        seat = rng.randrange(len(room.seats))
        who = PLAYERS[seat]
        return rng.choice(
            [
                *(commands.Resign(who), commands.Leave(who, seat), commands.Erase(who)),
                *(commands.ChangeSeat(who, seat, f"Name {room.version}"),) * 3,
                *(commands.Abandon(who), commands.Close(who), commands.Shut()),
            ]
        )
    if turn.deadline and rng.random() < idleness:
        return commands.TimeOut()
    if turn.dice is None:
        return commands.Roll(player)
    commonest = max(turn.dice, key=turn.dice.count)
    held = [position for position, face in enumerate(turn.dice) if face == commonest]
    if turn.rolls_left and len(held) < len(turn.dice) and rng.random() < 0.9:
        return (commands.Hold if rng.random() < 0.2 else commands.Roll)(player, held)
    if not room.sheets:
        return commands.Stand(player)
    choices = legal_choices(room)
    best = max(choices, key=lambda choice: choice.points)
    return commands.Score(player, (best if rng.random() < 0.8 else rng.choice(choices)).category)


def _record(before, log, after):
    end = next(n for n, event in enumerate(log) if event.__struct_config__.tag == "finished")
    fields = {"room_id": before.id, "round": before.round, "variant": before.variant}
    fields |= {"seats": before.seats, "events": log[: end + 1]}
    fields |= {"result": after.result, "fairness": after.fairness}
    fields |= {"rules": definition_of(before.rules)}
    return json.loads(msgspec.json.encode(fields))
