"""What advice and the computer's decisions cost."""

import itertools
import random
import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import dicehall_engine
from dicehall.common import clock
from dicehall_engine import Room
from dicehall_engine.room import DIFFICULTIES
from dicehall_engine.strategy.sheet_model import model_of
from dicehall_engine.variants import BUILT_IN, Variant, get_rules, get_variant
from dicehall_engine.variants.sheet import SheetVariant

from ..servers import dicehall
from .matches import timed
from .wire import Caller

_POSITIONS = 2000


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

        for rules in map(get_variant, BUILT_IN):
            wave = await timed(server, [ask(rules)])
            print(f"advice in {rules.name}: {wave.cpu_us / 1000:.2f} ms of CPU a request")


async def advise(runs: int) -> None:
    """The engine's function, over every decision of rounds that `medium` plays against itself."""
    for rules in map(get_variant, BUILT_IN):
        rooms = [room for _ in range(30 * runs) for room, _ in _decisions(rules, "medium")]
        for order in ("as they were played", "shuffled, so that no turn is remembered"):
            seconds = _cpu_seconds(partial(deque, map(dicehall_engine.advise, rooms), maxlen=0))
            print(f"advise in {rules.name}: {len(rooms) / seconds:.0f} positions a second, {order}")
            random.shuffle(rooms)


async def decisions(runs: int) -> None:
    """The CPU of each decision, in rounds that a level plays against itself."""
    ways = [*map(get_variant, BUILT_IN), get_rules("maxi-yatzy", 1, {"saved_rolls": False})]
    for rules, level in itertools.product(ways, DIFFICULTIES[1:]):
        deque(_decisions(rules, level), maxlen=0)
        spent = [1000 * each for _ in range(10 * runs) for _, each in _decisions(rules, level)]
        print(
            f"{level} in {rules.name} {rules.house_rules or ''}: "
            f"{statistics.fmean(spent):.2f} ms a decision, "
            f"p99 {statistics.quantiles(spent, n=100)[-1]:.1f}, at most {max(spent):.1f}"
        )


def _decisions(rules: Variant, level: str) -> Iterator[tuple[Room, float]]:
    """Each room in which there is something to decide, and the CPU that the decision took."""
    room = dicehall_engine.create_room(
        "room",
        host="host",
        variant=rules,
        options=rules.house_rules,
        seats=[dicehall_engine.PlayerSeat()] * 2,
        auto_start=True,
        now=clock.now(),
        secret=bytes(32),
    ).room
    while room.turn:
        began = time.process_time()
        command = dicehall_engine.computer_move(room, level)
        if room.turn.dice:
            yield room, time.process_time() - began
        room = dicehall_engine.suppose(room, command, random.choices(range(1, 7), k=rules.dice))


def _position(rules: Variant, rng: random.Random) -> dict[str, Any]:
    position: dict[str, Any] = {"dice": rng.choices(range(1, 7), k=rules.dice), "rolls_left": 2}
    if not isinstance(rules, SheetVariant):
        return position | {"players_after": rng.randrange(1, 8)}
    filled = rng.sample(rules.box_ids, rng.randrange(2, len(rules.boxes) - 1))
    possible = model_of(rules).possible_points
    return position | {"boxes": {box: rng.choice(possible[box]) for box in filled}}


def _cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began
