"""What a room takes in Redis, and whether moves get dearer as more is stored."""

import asyncio
import statistics
from collections.abc import Awaitable, Callable
from typing import Any

import redis

from dicehall.node.embedded.address import running_url

from ..servers import Server, dicehall
from .matches import AT_ONCE, Wave, open_matches, timed, wave_of_new_matches
from .wire import Caller

_ROUNDS_OF_AN_OLD_ROOM = 100


async def memory(runs: int) -> None:
    with dicehall() as server:
        await wave_of_new_matches(server)
        await asyncio.sleep(1)
        with redis.Redis.from_url(running_url(server.folder / ".dicehall")) as store:
            client: Any = store
            sizes = {key: client.memory_usage(key, samples=0) for key in client.scan_iter()}
    rooms = sum(size for key, size in sizes.items() if b":room:" in key) / AT_ONCE
    players = sum(size for key, size in sizes.items() if b":player" in key) / AT_ONCE / 2
    print(
        f"Redis holds {rooms / 1024:.1f} KiB for a finished room, {players:.0f} bytes for a player"
    )


async def many_rooms(runs: int) -> None:
    with dicehall() as few, dicehall() as many:
        for server, rooms in ((few, 1000), (many, 100_000)):
            await asyncio.gather(*(_store_rooms(server, rooms // 50) for _ in range(50)))
        ratio = await _compare(
            runs, lambda: wave_of_new_matches(many), lambda: wave_of_new_matches(few)
        )
    print(f"a move among 100,000 stored rooms against one among 1,000: {ratio}")


async def many_rounds(runs: int) -> None:
    with dicehall() as server:
        old = await open_matches(server)

        async def next_round() -> Wave:
            wave = await timed(server, [match.play() for match in old])
            await asyncio.gather(*(match.rematch() for match in old))
            return wave

        for _ in range(_ROUNDS_OF_AN_OLD_ROOM - 1):
            await next_round()
        ratio = await _compare(runs, next_round, lambda: wave_of_new_matches(server))
        for match in old:
            match.close()
    print(f"a move from round {_ROUNDS_OF_AN_OLD_ROOM} on against one in round 1: {ratio}")


async def _compare(runs: int, *contestants: Callable[[], Awaitable[Wave]]) -> str:
    costs = [[(await measure()).cpu_us for measure in contestants] for _ in range(2 * runs + 1)]
    large, small = map(statistics.median, zip(*costs, strict=True))
    return f"{large:.0f} and {small:.0f} µs, or {large / small:.2f} times"


async def _store_rooms(server: Server, count: int) -> None:
    host = await (await Caller.to(server.port)).become_player()
    for _ in range(count):
        await host.post(
            "/v1/rooms", variant="yahtzee", seats=[{"kind": "player"}] * 2, auto_start=True
        )
    host.transport.close()
