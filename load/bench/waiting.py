"""What waiting requests cost beside as many streams, and how soon a move wakes one."""

import asyncio
import time
from typing import Any

from ..servers import Server, dicehall
from .matches import new_room, wave_of_new_matches
from .wire import Caller, Follower

_HELD = 5000
_OPENERS = 20
_SETTLING_SECONDS = 1
# One renewal of each room's presence.
_MEASURED_SECONDS = 10
_WAKINGS = 500

_Seat = tuple[Caller, dict[str, Any], str]
"""A player, their room, and their stream's URL."""


async def waiting(runs: int) -> None:
    for kind, hold in (("streams", _hold_streams), ("waiting requests", _hold_requests)):
        with dicehall() as server:
            await wave_of_new_matches(server)
            groups = await asyncio.gather(*(_seats(server) for _ in range(_OPENERS)))
            seats, before = [seat for group in groups for seat in group], server.memory()
            held = await hold(server, seats)
            await asyncio.sleep(_SETTLING_SECONDS)
            service, redis = await server.idle_load(_MEASURED_SECONDS)
            each_kib = (server.memory() - before) / len(seats) / 1024
            print(
                f"{sum(not each.done() for each in held)} {kind}: {each_kib:.1f} KiB each, "
                f"and {service:.1%} + {redis:.1%} of a core"
            )
            for each in held:
                each.cancel()
    with dicehall() as server:
        await wave_of_new_matches(server)
        delays = sorted(await _wakings(server))
        p50, p99 = (1000 * delays[len(delays) * part // 100] for part in (50, 99))
        print(
            f"From sending a move to a waiting request's answer: p50 {p50:.1f} ms, p99 {p99:.1f} ms"
        )


async def _seats(server: Server) -> list[_Seat]:
    """Both players in each of many rooms."""
    players = [await (await Caller.to(server.port)).become_player() for _ in range(2)]
    rooms = [await new_room(*players) for _ in range(_HELD // 2 // _OPENERS)]
    return [
        (player, await player.call("GET", f"/v1/rooms/{joined['room']['id']}"), url)
        for joined, urls in rooms
        for player, url in zip(players, urls, strict=True)
    ]


async def _hold_streams(server: Server, seats: list[_Seat]) -> list[asyncio.Task[Any]]:
    followers = [await Follower.of(server.port, url) for _, _, url in seats]
    return [asyncio.create_task(each.reach(10**9)) for each in followers]


async def _hold_requests(server: Server, seats: list[_Seat]) -> list[asyncio.Task[Any]]:
    held = []
    for player, room, _ in seats:
        own = await Caller.to(server.port)
        own.token = player.token
        held.append(asyncio.create_task(own.get(_next_change(room))))
        if len(held) % _OPENERS == 0:
            # Answered once those before it have been taken in.
            await player.call("GET", f"/v1/rooms/{room['id']}")
    return held


async def _wakings(server: Server) -> list[float]:
    host, guest, watcher = [await (await Caller.to(server.port)).become_player() for _ in range(3)]
    path = f"/v1/rooms/{(await new_room(host, guest))[0]['room']['id']}"
    room, delays = await host.post(f"{path}/roll"), []
    for number in range(_WAKINGS):
        woken = asyncio.create_task(watcher.call("GET", _next_change(room)))
        await asyncio.sleep(0.02)
        began = time.perf_counter()
        moving = asyncio.create_task(host.post(f"{path}/hold", held=[number % 2]))
        room = await woken
        delays.append(time.perf_counter() - began)
        assert room["version"] == (await moving)["version"]
    return delays


def _next_change(room: dict[str, Any]) -> str:
    return f"/v1/rooms/{room['id']}?after={room['version']}&wait=20"
