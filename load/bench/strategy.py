"""What the solvers cost: building and loading tables, and giving advice."""

import random
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import yatzy_solver

import dicehall_engine
from dicehall.common import clock
from dicehall_engine import Room
from dicehall_engine.strategy import tables
from dicehall_engine.strategy.sheet_model import model_of
from dicehall_engine.variants import REGISTRY, Variant, get_variant
from dicehall_engine.variants.sheet import SheetVariant

from ..servers import dicehall
from .matches import timed
from .wire import Caller

_THEIR_NAMES = {"yatzy": "yatzy-scandinavian", "yahtzee": "american+forced-joker"}
_POSITIONS = 2000


async def solver(runs: int) -> None:
    for rules in map(get_variant, REGISTRY):
        with tempfile.TemporaryDirectory() as folder:
            ours = _cpu_seconds(
                partial(tables.build_tables, rules, Path(folder), lambda done: None)
            )
        loading = _cpu_seconds(partial(tables.tables_of, rules))
        line = f"solving {rules.name}: {ours:.1f} s of CPU, and {loading:.2f} s to load"
        if name := _THEIR_NAMES.get(rules.id):
            theirs = _cpu_seconds(partial(yatzy_solver.Solver.build, yatzy_solver.Variant(name)))
            line += f"; yatzy-solver takes {theirs:.1f}"
        print(line)


async def advice(runs: int) -> None:
    """Whole requests, one at a time, for positions that are too many and varied to be cached."""
    with dicehall() as server:
        caller = await (await Caller.to(server.port)).become_player()

        async def ask(rules: Variant) -> list[float]:
            rng, delays = random.Random(1), []
            for _ in range(_POSITIONS):
                position, sent_at = _position(rules, rng), time.perf_counter()
                await caller.post(f"/v1/variants/{rules.id}/advice", **position)
                delays.append(time.perf_counter() - sent_at)
            return delays

        for rules in map(get_variant, REGISTRY):
            wave = await timed(server, [ask(rules)])
            print(f"advice in {rules.name}: {wave.cpu_us / 1000:.2f} ms of CPU a request")


async def advise(runs: int) -> None:
    """The engine's function, over every decision of rounds that `medium` plays against itself."""
    for variant in REGISTRY:
        rooms = [room for _ in range(100 * runs) for room in _decisions_of_a_round(variant)]
        for order in ("as they were played", "shuffled, so that no turn is remembered"):
            seconds = _cpu_seconds(partial(deque, map(dicehall_engine.advise, rooms), maxlen=0))
            print(f"advise in {variant}: {len(rooms) / seconds:.0f} positions a second, {order}")
            random.shuffle(rooms)


def _decisions_of_a_round(variant: str) -> Iterator[Room]:
    made = dicehall_engine.create_room(
        "room",
        host="host",
        variant=variant,
        seats=[dicehall_engine.PlayerSeat()] * 2,
        auto_start=True,
        now=clock.now(),
        secret=bytes(32),
    )
    room = made.room
    while room.turn:
        if room.turn.dice:
            yield room
        command = dicehall_engine.computer_move(room, "medium")
        room = dicehall_engine.suppose(room, command, random.choices(range(1, 7), k=5))


def _position(rules: Variant, rng: random.Random) -> dict[str, Any]:
    position: dict[str, Any] = {"dice": rng.choices(range(1, 7), k=5), "rolls_left": 2}
    if not isinstance(rules, SheetVariant):
        return position | {"players_after": rng.randrange(1, 8)}
    filled = rng.sample(rules.box_ids, rng.randrange(2, len(rules.boxes) - 1))
    possible = model_of(rules).possible_points
    return position | {"boxes": {box: rng.choice(possible[box]) for box in filled}}


def _cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began
