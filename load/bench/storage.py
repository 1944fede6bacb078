"""What a room takes in Redis, and whether moves get dearer as more is stored."""

import asyncio
import contextlib
import random
import secrets
import statistics
from collections.abc import Awaitable, Callable
from typing import Any

import redis

from ..servers import Server, dicehall
from .matches import AT_ONCE, Wave, open_matches, timed, wave_of_new_matches
from .wire import Caller, Refused

_ROUNDS_OF_AN_OLD_ROOM = 100
_SETTLING_SECONDS = 45
# Times that differ take more room than those of moves made all at once.
_THINKING_SECONDS = 0.05


async def memory(runs: int) -> None:
    with dicehall() as server:
        matches = await open_matches(server)
        await asyncio.gather(*(match.play(_THINKING_SECONDS) for match in matches))
        first, players = await _settled_sizes(server)
        for _ in range(runs):
            await asyncio.gather(*(match.rematch() for match in matches))
            await asyncio.gather(*(match.play(_THINKING_SECONDS) for match in matches))
        later, _ = await _settled_sizes(server)
        for match in matches:
            match.close()
    print(
        f"{_SETTLING_SECONDS} s after its round, Redis holds {first / 1024:.1f} KiB for a room, "
        f"{(later - first) / runs / 1024:.1f} KiB for each further round, "
        f"and {players:.0f} bytes for a player"
    )


async def _settled_sizes(server: Server) -> tuple[float, float]:
    await asyncio.sleep(_SETTLING_SECONDS)
    sizes = _sizes(server)
    rooms = sum(size for key, size in sizes.items() if b":room:" in key)
    players = sum(size for key, size in sizes.items() if b":player" in key)
    return rooms / AT_ONCE, players / AT_ONCE / 2


def _sizes(server: Server) -> dict[bytes, int]:
    with redis.Redis.from_url(server.redis_url) as store:
        client: Any = store
        return {key: client.memory_usage(key, samples=0) or 0 for key in client.scan_iter()}


async def growth(runs: int) -> None:
    """One address stores what it can until it is refused, with a tenth of the default quota."""
    for habit in (_renaming, _resigning, _unfinished_rounds, _crowded_lobbies):
        with dicehall("--rooms-per-hour", "300") as server:
            await asyncio.gather(*(_until_refused(server, habit) for _ in range(AT_ONCE)))
            at_once = 10 * sum(_sizes(server).values()) / 2**20
            await asyncio.sleep(_SETTLING_SECONDS)
            packed = 10 * sum(_sizes(server).values()) / 2**20
        print(
            f"{habit.__name__[1:]}: {packed:.0f} MiB an hour, and {at_once:.0f} until it is packed"
        )


async def _until_refused(server: Server, habit: Callable[[Caller], Awaitable[None]]) -> None:
    caller = await (await Caller.to(server.port, "127.0.0.3")).become_player()
    with contextlib.suppress(Refused), contextlib.closing(caller.transport):
        while True:
            await habit(caller)


async def _own_room(caller: Caller, seats: int) -> str:
    made = await caller.post(
        "/v1/rooms", variant="yatzy", seats=[{"kind": "player"}] * seats, auto_start=True
    )
    return f"/v1/rooms/{made['room']['id']}"


async def _renaming(caller: Caller) -> None:
    room = await _own_room(caller, 1)
    for _ in range(900):
        name = "".join(chr(random.randrange(0x20000, 0x2A000)) for _ in range(40))
        await caller.call("PATCH", f"{room}/seats/0", name=name)


async def _resigning(caller: Caller) -> None:
    room = await _own_room(caller, 1)
    for _ in range(50):
        await caller.post(f"{room}/resign")
        await caller.post(f"{room}/rematch", seed=secrets.token_hex(32))


async def _unfinished_rounds(caller: Caller) -> None:
    room = await _own_room(caller, 8)
    for _ in range(8 * 15 - 1):
        for _ in range(3):
            turn = (await caller.post(f"{room}/roll", held=[]))["turn"]
        await caller.post(f"{room}/score", category=turn["choices"][0]["category"])


async def _crowded_lobbies(caller: Caller) -> None:
    await caller.post(
        "/v1/rooms", variant="yatzy", seats=[{"kind": "player", "name": "🎲" * 40}] * 8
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
