"""The standard work: two-player Yahtzee, with three rolls and a score each turn."""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Sequence
from typing import Any, NamedTuple, Self

from ..servers import Server
from .wire import Caller, Follower

AT_ONCE = 32


class Wave(NamedTuple):
    service_us: float
    store_us: float
    per_second: float
    p50_ms: float
    p99_ms: float

    @property
    def cpu_us(self) -> float:
        return self.service_us + self.store_us


class Match:
    def __init__(self, players: Sequence[Caller], made: Any, followers: list[Follower]) -> None:
        self.players = players
        self.room = made["room"]
        self.followers = followers

    @classmethod
    async def open(cls, port: int, guest_port: int | None = None) -> Self:
        ports = port, guest_port or port
        host, guest = [await (await Caller.to(each)).become_player() for each in ports]
        made, urls = await new_room(host, guest)
        return cls(
            (host, guest),
            made,
            [await Follower.of(*each) for each in zip(ports, urls, strict=True)],
        )

    async def rematch(self) -> None:
        for player in self.players:
            await self._send(player, "rematch")

    async def play(self, pause: float = 0) -> list[float]:
        """Play a round. Gives each move's time until both streams, and any others, had shown it."""
        delays = []
        while turn := self.room["turn"]:
            if pause:
                await asyncio.sleep(random.uniform(0, 2 * pause))
            player, sent_at = self.players[turn["seat"]], time.perf_counter()
            if turn["rolls_left"]:
                await self._send(player, "roll", held=[0, 2] if turn["dice"] else [])
            else:
                await self._send(player, "score", category=turn["choices"][0]["category"])
            delays.append(max(each.arrived_at for each in self.followers) - sent_at)
        return delays

    def close(self) -> None:
        for connection in (*self.players, *self.followers):
            connection.transport.close()

    async def _send(self, player: Caller, action: str, **fields: Any) -> None:
        self.room = await player.post(f"/v1/rooms/{self.room['id']}/{action}", **fields)
        for follower in self.followers:
            await follower.reach(self.room["version"])


async def new_room(host: Caller, guest: Caller) -> tuple[Any, list[str]]:
    """A room that has started, and both players' stream addresses."""
    made = await host.post("/v1/rooms", variant="yahtzee", auto_start=True)
    path = f"/v1/rooms/{made['room']['id']}/join"
    joined = await guest.post(path, invite=made["access"]["invite"])
    return joined, [each["access"]["events_url"] for each in (made, joined)]


async def open_matches(server: Server) -> list[Match]:
    return await asyncio.gather(*(Match.open(server.port) for _ in range(AT_ONCE)))


async def timed(server: Server, jobs: Sequence[Awaitable[list[float]]]) -> Wave:
    await asyncio.sleep(0.1)
    before, began = server.cpu_seconds(), time.perf_counter()
    delays = [delay for each in await asyncio.gather(*jobs) for delay in each]
    seconds, after = time.perf_counter() - began, server.cpu_seconds()
    service, redis = (
        1e6 * (end - start) / len(delays) for start, end in zip(before, after, strict=True)
    )
    cuts = statistics.quantiles(delays, n=100)
    return Wave(service, redis, len(delays) / seconds, 1000 * cuts[49], 1000 * cuts[98])


async def wave_of_new_matches(server: Server, pause: float = 0) -> Wave:
    matches = await open_matches(server)
    wave = await timed(server, [match.play(pause) for match in matches])
    for match in matches:
        match.close()
    return wave


def median_wave(waves: Sequence[Wave]) -> Wave:
    return Wave(*map(statistics.median, zip(*waves, strict=True)))
