"""What one address can do to a worker while keeping within the default quotas.

Each load prepares what it needs, and gives the work that is then done until it is stopped. None
heeds Retry-After.

`python -m load.bench.rudeness NAME PORT DATA_DIR` runs one for `neighbours`.
"""

import asyncio
import contextlib
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import uvloop

from dicehall.common import ids
from dicehall.common.settings import database_url_in
from dicehall.node.embedded.address import running_url

from . import history
from .games import Store
from .routes import filling
from .wire import Caller, Follower

ADDRESS = "127.0.0.3"

Work = Sequence[Callable[[], Awaitable[object]]]

_ALONE = [{"kind": "player"}]
_LONGEST_SECONDS = 120


class Rude:
    def __init__(self, port: int, player: Caller, data_dir: Path) -> None:
        self.port = port
        self.player = player
        self.stores = running_url(data_dir), database_url_in(data_dir)
        self._data_dir = data_dir

    async def stored(self, work: Callable[..., Awaitable[str]], *arguments: object) -> str:
        """What the service may hold, whoever made it."""
        return await filling.call(*self.stores, work, self.player.id, *arguments)

    async def ended_swiss(self) -> str:
        """Of 1,000 entrants and 20 rounds, of which the first two have games to export."""
        redis_url, store = self.stores[0], Store(self.stores[1], self._data_dir)
        players, shares = [ids.new_id() for _ in range(1000)], history.Shares(own_games=100)
        await history.sign_up(redis_url, store, players)
        await history.fill(store, 1000, self.player.id, players[0], players, shares)
        id = await self.stored(filling.ended_tournament, players, "swiss", 20, 1000)
        return f"/v1/tournaments/{id}"

    async def room(self, seats: Sequence[Any] = _ALONE, **settings: Any) -> str:
        made = await self.player.post(
            "/v1/rooms", variant="yatzy", seats=seats, auto_start=True, **settings
        )
        return f"/v1/rooms/{made['room']['id']}"

    async def rolled_room(self) -> str:
        await self.player.post(f"{(room := await self.room())}/roll")
        return room

    async def long_room(self) -> str:
        """A finished round of eight seats, with 480 moves."""
        room = await self.room(_ALONE * 8)
        for _ in range(8 * 15):
            for _ in range(3):
                turn = (await self.player.post(f"{room}/roll"))["turn"]
            await self.player.post(f"{room}/score", category=turn["choices"][0]["category"])
        return room

    async def connections(self, count: int) -> list[Caller]:
        callers = [await Caller.to(self.port, ADDRESS) for _ in range(count)]
        for caller in callers:
            caller.token = self.player.token
        return callers

    async def flood(self, path: str, count: int = 500) -> Work:
        return [partial(each.status_of, "GET", path) for each in await self.connections(count)]

    async def send(self, data: bytes) -> None:
        """Send bytes as they are, and wait to be cut off."""
        with contextlib.suppress(OSError):
            reader, writer = await asyncio.open_connection(
                "127.0.0.1", self.port, local_addr=(ADDRESS, 0)
            )
            with contextlib.closing(writer):
                writer.write(data)
                await writer.drain()
                await reader.read()


async def nothing(rude: Rude) -> Work:
    return [partial(asyncio.sleep, 1)]


async def huge_headers(rude: Rude) -> Work:
    return [partial(rude.send, b"GET / HTTP/1.1\r\nX-Huge: " + b"a" * 65 * 2**20)] * 4


async def unfinished_requests(rude: Rude) -> Work:
    return [partial(rude.send, sent) for sent in (b"", b"GET / HTTP/1.1\r\nHo")] * 1000


async def pipelined_requests(rude: Rude) -> Work:
    return [partial(rude.send, b"GET /v1/variants HTTP/1.1\r\nHost: a\r\n\r\n" * 100_000)] * 20


async def experts(rude: Rude) -> Work:
    seats = [*_ALONE, *[{"kind": "computer", "difficulty": "expert"}] * 7]
    for room in [await rude.room(seats, computer_delay_ms=0) for _ in range(1000)]:
        await rude.player.post(f"{room}/resign")
    return await nothing(rude)


async def saved_games(rude: Rude) -> Work:
    for _ in range(200):
        await rude.room()
    return await rude.flood("/v1/me/rooms?limit=1")


async def churn(rude: Rude) -> Work:
    async def change(caller: Caller, room: str) -> None:
        for name in "🎲🎯" * 10:
            await caller.status_of("PATCH", f"{room}/seats/0", name=name * 40)
        await caller.status_of("POST", f"{room}/resign")
        await caller.status_of("POST", f"{room}/rematch")

    return [partial(change, each, await rude.room()) for each in await rude.connections(100)]


async def moves(rude: Rude) -> Work:
    return [
        partial(each.status_of, "POST", f"{await rude.rolled_room()}/hold", held=[0])
        for each in await rude.connections(500)
    ]


async def one_room(rude: Rude) -> Work:
    hold = f"{await rude.rolled_room()}/hold"
    return [partial(each.status_of, "POST", hold, held=[0]) for each in await rude.connections(500)]


async def probes(rude: Rude) -> Work:
    return await rude.flood("/healthz", 2000)


async def metrics(rude: Rude) -> Work:
    return await rude.flood("/metrics")


async def logs(rude: Rude) -> Work:
    return await rude.flood(f"{await rude.long_room()}/log?limit=1000")


async def rounds(rude: Rude) -> Work:
    return await rude.flood(f"{await rude.long_room()}/rounds/1")


async def reviews(rude: Rude) -> Work:
    return await rude.flood(f"{await rude.long_room()}/rounds/1/review")


async def maxi_reviews(rude: Rude) -> Work:
    return await rude.flood(f"/v1/rooms/{await rude.stored(filling.longest_round)}/rounds/1/review")


async def solving(rude: Rude) -> Work:
    """As many new rules as an address may send, each about as hard to solve as Maxi Yatzy."""
    rules = (await rude.player.call("GET", "/v1/variants/maxi-yatzy"))["rules"]
    for points in range(1, 11):
        rules["upper_bonus"]["points"] = points
        made = await rude.player.post("/v1/variants", **rules)
    return await rude.flood(f"/v1/variants/{made['id']}")


async def variants(rude: Rude) -> Work:
    await filling.call(*rude.stores, filling.published_variants)
    return await rude.flood("/v1/variants?all=true")


async def standings(rude: Rude) -> Work:
    return await rude.flood(f"{await rude.ended_swiss()}/standings?limit=1000")


async def spreadsheets(rude: Rude) -> Work:
    return await rude.flood(f"{await rude.ended_swiss()}/standings.csv")


async def exports(rude: Rude) -> Work:
    return await rude.flood(f"{await rude.ended_swiss()}/export")


async def replays(rude: Rude) -> Work:
    url = f"{await rude.long_room()}/events?after=0"

    async def replay() -> None:
        with contextlib.suppress(ConnectionError):
            (await Follower.of(rude.port, url, ADDRESS)).transport.close()

    return [replay] * 400


async def spectators(rude: Rude) -> Work:
    room = await rude.room(_ALONE * 8)
    for _ in range(490):
        await _Spectator.of(rude.port, f"{room}/events", ADDRESS)

    async def rename(caller: Caller, seat: int) -> None:
        for name in "ab":
            await caller.status_of("PATCH", f"{room}/seats/{seat}", name=name)

    return [partial(rename, each, n % 8) for n, each in enumerate(await rude.connections(32))]


class _Spectator(Follower):
    def on_body(self, body: bytes) -> None:
        self.version = 1
        self._wake()


LOADS: dict[str, Callable[[Rude], Awaitable[Work]]] = {
    load.__name__: load
    for load in (
        *(nothing, huge_headers, unfinished_requests, pipelined_requests, experts, saved_games),
        *(churn, moves, one_room, probes, metrics, logs, rounds, reviews, replays, spectators),
        *(maxi_reviews, solving, variants, standings, spreadsheets, exports),
    )
}


async def _run(name: str, port: int, data_dir: Path) -> None:
    async def repeat(job: Callable[[], Awaitable[object]]) -> None:
        while True:
            await job()

    player = await (await Caller.to(port, ADDRESS)).become_player()
    work = await LOADS[name](Rude(port, player, data_dir))
    print("ready", flush=True)
    await asyncio.wait_for(asyncio.gather(*map(repeat, work)), _LONGEST_SECONDS)


if __name__ == "__main__":
    # A real caller has a processor of their own.
    os.nice(10)
    uvloop.run(_run(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3])))
