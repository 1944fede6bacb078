"""What matchmaking, leaderboards and inboxes cost."""

import asyncio
import random
import statistics
import time

from redis.asyncio import Redis

from dicehall.common import ids
from dicehall.common.settings import Settings
from dicehall.core import Core
from dicehall.core.players.store import Profile
from dicehall.features.blocks.blocks import MOST_BLOCKS, blocks_key
from dicehall.features.ratings.skill import Skill
from dicehall.features.ratings.store import RatingStore, Update

from ..servers import Server, dicehall
from .matches import new_room, timed, wave_of_new_matches
from .wire import Caller, InboxReader

_OTHER_SEEKS = 10_000
_PAIRS = 300
_RATED_PLAYERS = 100_000
_PAGES = 1000
_INBOXES, _ROOMS_EACH = 5000, 10
_OPENERS = 20
_THREE_TICKS_SECONDS = 30


async def matching(runs: int) -> None:
    """The others want the same game, but only against bots, so they all stay in line.

    Each of a pair has blocked as many of them as they may.
    """
    terms = {"variant": "yahtzee", "pace": "correspondence"}
    with dicehall() as server:
        redis, waiting = Redis.from_url(server.redis_url), list[str]()

        async def crowd(caller: Caller) -> None:
            for _ in range(_OTHER_SEEKS // _OPENERS):
                await (await caller.become_player()).post("/v1/me/seek", **terms, opponents="bots")
                waiting.append(caller.id)

        async def with_blocks(caller: Caller) -> Caller:
            key = blocks_key((await caller.become_player()).id)
            await redis.zadd(key, dict.fromkeys(random.sample(waiting, MOST_BLOCKS), 1))
            return caller

        await asyncio.gather(*map(crowd, await _callers(server, _OPENERS)))
        first, second = await _callers(server, 2)
        delays = []
        for _ in range(_PAIRS):
            await with_blocks(second)
            await (await with_blocks(first)).post("/v1/me/seek", **terms)
            inbox, began = await InboxReader.of(server.port, first.token), time.perf_counter()
            await second.post("/v1/me/seek", **terms)
            await inbox.hear(b'"status":"matched"')
            delays.append(1000 * (time.perf_counter() - began))
            inbox.transport.close()
        await redis.aclose()
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"beside {_OTHER_SEEKS} waiting seeks, both of a pair know of their match in "
        f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms"
    )


async def leaderboard(runs: int) -> None:
    with dicehall() as server:
        await _store_rated_players(server)
        (caller,) = await _callers(server, 1)

        async def read_pages() -> list[float]:
            delays, after = [], ""
            for _ in range(_PAGES):
                began = time.perf_counter()
                page = await caller.call("GET", f"/v1/leaderboards/yahtzee?after={after}")
                assert len(page["items"]) == 50
                after = page["next"] or ""
                delays.append(time.perf_counter() - began)
            return delays

        wave = await timed(server, [read_pages()])
    print(
        f"a page of 50 among {_RATED_PLAYERS} players: {wave.cpu_us / 1000:.2f} ms of CPU, "
        f"Redis's included, and answered in p50 {wave.p50_ms:.1f} ms"
    )


async def _store_rated_players(server: Server) -> None:
    """Through the service's own stores, since a million rounds would take too long to play."""
    core = Core(Settings(redis_url=server.redis_url, wait_for_replicas=0))
    ratings = RatingStore(core.redis)

    async def store_one(player: str) -> None:
        await core.player_store.create(player, b"", Profile("A player's name"))
        update = Update(player, "people", None, Skill(random.gauss(25, 2), 1, 10, 5))
        await ratings.rate("yahtzee", player, [update], remember_ms=1)

    for _ in range(_RATED_PLAYERS // 1000):
        await asyncio.gather(*(store_one(ids.new_id()) for _ in range(1000)))
    await core.redis.close()


async def inboxes(runs: int) -> None:
    """Each room is in one inbox only, which costs more than if both its players had one here."""
    with dicehall() as server:
        await wave_of_new_matches(server)
        tokens = await asyncio.gather(*(_players_with_rooms(server) for _ in range(_OPENERS)))
        before, began = server.memory(), time.monotonic()
        groups = await asyncio.gather(*(_open_inboxes(server, some) for some in tokens))
        opening = time.monotonic() - began
        service, redis = await server.idle_load(_THREE_TICKS_SECONDS)
        readers = [reader for group in groups for reader in group]
        each_kib = (server.memory() - before) / len(readers) / 1024
        wave = await wave_of_new_matches(server, pause=0.144)
        still_open = sum(not reader.transport.is_closing() for reader in readers)
        print(
            f"{still_open} inboxes of {_ROOMS_EACH} rooms, opened in {opening:.0f} s: "
            f"{each_kib:.1f} KiB each over {before / 2**20:.0f} MiB, and {service:.1%} + "
            f"{redis:.1%} of a core; meanwhile moves are seen in p99 {wave.p99_ms:.1f} ms"
        )
        for reader in readers:
            reader.transport.close()


async def _players_with_rooms(server: Server) -> list[str]:
    (host, guest), tokens = await _callers(server, 2), []
    for _ in range(_INBOXES // _OPENERS):
        tokens.append((await host.become_player()).token)
        await guest.become_player()
        for _ in range(_ROOMS_EACH):
            await new_room(host, guest)
    return tokens


async def _open_inboxes(server: Server, tokens: list[str]) -> list[InboxReader]:
    return [await InboxReader.of(server.port, token) for token in tokens]


async def _callers(server: Server, count: int) -> list[Caller]:
    return [await Caller.to(server.port) for _ in range(count)]
