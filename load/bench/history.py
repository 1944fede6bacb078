"""What history costs: its pages, its disk, its backlog and an export."""

import asyncio
import contextlib
import os
import random
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import NamedTuple

import asyncpg
import httpx
import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, func, select

from dicehall.common import clock, ids
from dicehall.common.background import patiently
from dicehall.common.settings import Settings
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.players.store import Profile
from dicehall.core.players.tokens import player_id_of
from dicehall.core.rooms import keys
from dicehall.features.history import tables, writing
from dicehall.features.history.backlog import Backlog
from dicehall.features.history.keeper import FinishedRound
from dicehall.features.moderation.directory import Directory
from dicehall.sql.database import Database
from dicehall.storage.info import read_info
from tests.support.processes import RedisServer

from ..servers import Server, dicehall
from .games import KINDS, Store, any_game, any_round, empty_store
from .wire import Caller

_GAMES = int(os.environ.get("GAMES", 1_000_000))
_SIZES = (_GAMES // 10, _GAMES)
_GAMES_OF_EACH_OTHER = 20
_ADDED_AT_ONCE = 250
_PAGES_IN_A_RUN = 50
_BACKLOG, _OUTBOXES = 100_000, 10_000


async def pages(runs: int, kind: str) -> None:
    """The two sizes take turns, so that a noisy spell falls on both alike."""
    with contextlib.ExitStack() as stack:
        rival, sides = ids.new_id(), []
        for size in _SIZES:
            store = stack.enter_context(empty_store(kind))
            server = stack.enter_context(dicehall("--database-url", store.url))
            caller, empty = (
                await (await Caller.to(server.port)).become_player(),
                store.bytes_on_disk(),
            )
            caller.transport.close()
            others = [ids.new_id() for _ in range(2 * size // _GAMES_OF_EACH_OTHER)]
            await fill(store, size, caller.id, rival, others)
            print(
                f"{kind}, {size} games: {(store.bytes_on_disk() - empty) / size:.0f} bytes a game"
            )
            sides.append((server, store, caller.token))
        for query in _queries(rival):
            costs = [[await _page_ms(*side, query) for side in sides] for _ in range(runs + 1)]
            small, large = (sum(each) / runs for each in zip(*costs[1:], strict=True))
            print(f"  {query.replace(rival, 'RIVAL')}: {small:.1f} and {large:.1f} ms of CPU")
        await _export(server, caller.token)
        await sign_up(server.redis_url, store, others)
        await _govern(server)


def _queries(rival: str) -> list[str]:
    """A filter that matches nothing is the dearest, since all the player's games are looked at."""
    history = [
        "",
        f"after={clock.now_ms() - 100 * clock.DAY_MS}.1",
        "variant=yahtzee&rated=true",
        "mode=solo",
        f"opponent={rival}",
        "since=2001-01-01&until=2999-01-01",
        "variant=yahtzee&order=best",
    ]
    return [*(f"history?{each}" for each in history), "opponents", "opponents?variant=yahtzee"]


class Shares(NamedTuple):
    """Who has how much of a year's games."""

    own_games: int = 10_000
    club: str = "club"
    members: int = 1000
    clubs_share: float = 0.05


_USUAL = Shares()


async def fill(
    store: Store, size: int, player: str, rival: str, others: list[str], shares: Shares = _USUAL
) -> None:
    """A year of games. A fifth of the player's are with one rival, and the rest with anyone."""
    club = others[-shares.members :]
    members = dict.fromkeys(club, writing.Known(shares.club, None))
    step_ms = 365 * clock.DAY_MS // size
    began_ms = clock.now_ms() - size * step_ms

    def players(number: int) -> list[str]:
        if number % (size // shares.own_games):
            return random.sample(club if random.random() < shares.clubs_share else others, 2)
        return [
            player,
            rival if random.random() < 0.2 else random.choice(others[: shares.own_games]),
        ]

    async with opened(store) as database:
        for first in range(0, size, _ADDED_AT_ONCE):
            numbers = range(first, first + _ADDED_AT_ONCE)
            games = [any_game(players(n), began_ms + n * step_ms) for n in numbers]
            await patiently(partial(database.write, writing.add, games, members))
    if store.server:
        # What autovacuum would have done during that year.
        connection = await asyncpg.connect(store.url)
        await connection.execute("VACUUM ANALYZE")
        await connection.close()


async def _page_ms(server: Server, store: Store, token: str, query: str) -> float:
    caller = await Caller.to(server.port)
    caller.token, before = token, sum(server.cpu_seconds()) + store.cpu_seconds()
    for _ in range(_PAGES_IN_A_RUN):
        await caller.call("GET", f"/v1/me/{query}")
    caller.transport.close()
    return 1000 * (sum(server.cpu_seconds()) + store.cpu_seconds() - before) / _PAGES_IN_A_RUN


async def _export(server: Server, token: str) -> None:
    url, headers = (
        f"http://127.0.0.1:{server.port}/v1/me/export",
        {"Authorization": f"Bearer {token}"},
    )
    before, began, most = server.memory(), time.perf_counter(), 0
    async with httpx.AsyncClient() as http, http.stream("GET", url, headers=headers) as answer:
        async for line in answer.aiter_lines():
            most, last = max(most, server.memory()), line
    print(
        f"  an export that ends in {last}: {time.perf_counter() - began:.0f} s, "
        f"and the worker grew by {(most - before) / 2**20:.0f} MiB"
    )


async def sign_up(
    redis_url: str, store: Store, players: list[str], shares: Shares = _USUAL
) -> None:
    """The last of them are the club's."""
    core = Core(Settings(redis_url=redis_url, database_url=store.url, wait_for_replicas=0))
    directory = Directory(core)

    async def add(number: int) -> None:
        app = shares.club if number >= len(players) - shares.members else None
        await core.player_store.create(players[number], b"", Profile(f"Player {number}", app=app))

    for first in range(0, len(players), _ADDED_AT_ONCE):
        await asyncio.gather(*map(add, range(first, first + _ADDED_AT_ONCE)))
        await patiently(partial(directory.copy, players[first : first + _ADDED_AT_ONCE]))
    await core.close()


async def _govern(server: Server) -> None:
    """A name that nobody has is the dearest, since all names are looked at."""
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{server.port}/v1") as http:
        for key, path in (
            ("MODERATOR", "admin/players?name=er 77"),
            ("MODERATOR", "admin/players?name=nobody"),
            ("CLUB", "admin/games"),
            ("CLUB", "admin/games?mode=solo"),
            ("MODERATOR", "admin/games?mode=solo"),
            ("MODERATOR", "admin/games?variant=yatzy"),
            ("MODERATOR", "admin/games?variant=yahtzee&order=best"),
            ("CLUB", "app/standings?variant=yahtzee"),
            ("CLUB", "app/standings?variant=yahtzee&order=mean&limit=1000"),
        ):
            asked = [await http.get(path, headers={"X-API-Key": key}) for _ in range(21)]
            seconds = sorted(each.raise_for_status().elapsed.total_seconds() for each in asked)
            count = len(asked[0].json()["items"])
            print(f"  {path}, as {key.lower()}: {count} items in p50 {1000 * seconds[10]:.0f} ms")


async def backlog(runs: int) -> None:
    for kind in KINDS:
        for leave, count in ((_leave_in_backlog, _BACKLOG), (_leave_in_outbox, _OUTBOXES)):
            with (
                empty_store(kind) as store,
                tempfile.TemporaryDirectory() as folder,
                RedisServer(folder, "appendfsync always") as redis,
            ):
                each = await _leave(redis.url, leave, count)
                with dicehall("--redis-url", redis.url, "--database-url", store.url) as server:
                    seconds, most = await _drain(server, store, count)
            print(
                f"{kind}, {count} games in the {leave.__name__.rpartition('_')[2]}, at {each:.0f} "
                f"bytes each: {count / seconds:.0f} a second, in at most {most / 2**20:.0f} MiB"
            )


async def _leave(
    url: str, leave: Callable[[Core, list[str]], Awaitable[None]], count: int
) -> float:
    """Gives Redis's bytes for each."""
    core = Core(Settings(redis_url=url, wait_for_replicas=0))
    await core.redis.refresh()
    players = [player_id_of(await core.players.create(Profile())) for _ in range(1000)]
    server = core.redis.pipeline(core.redis.topology.primaries[0])
    before = int((await read_info(server, "memory"))["used_memory"])
    for _ in range(count // _ADDED_AT_ONCE):
        await asyncio.gather(
            *(leave(core, random.sample(players, 2)) for _ in range(_ADDED_AT_ONCE))
        )
    after = int((await read_info(server, "memory"))["used_memory"])
    await core.close()
    return (after - before) / count


async def _leave_in_backlog(core: Core, players: list[str]) -> None:
    await Backlog(core.redis).add(any_game(players, clock.now_ms()))


async def _leave_in_outbox(core: Core, players: list[str]) -> None:
    """As the commit that ends a round does."""
    room, events = any_round()
    seats = tuple(replace(s, player_id=id) for s, id in zip(room.seats, players, strict=True))
    room = replace(room, id=ids.new_id(), seats=seats)
    entry = FinishedRound(room.version, clock.now_ms(), ids.new_id(), room, events=tuple(events))
    key = keys.outbox(room.id, "history")
    await core.redis.call(key, ("RPUSH", key, msgspec.json.encode(entry)))
    await core.jobs.schedule(Job("history", room.id), clock.now_ms())


async def _drain(server: Server, store: Store, count: int) -> tuple[float, int]:
    """The seconds until all are stored, and the worker's greatest size."""

    def stored(connection: Connection) -> int:
        return connection.scalar(select(func.count()).select_from(tables.games)) or 0

    began, most = time.perf_counter(), 0
    async with opened(store) as database:
        while await database.read(stored) < count:
            most = max(most, server.memory())
            await asyncio.sleep(0.5)
    return time.perf_counter() - began, most


@contextlib.asynccontextmanager
async def opened(store: Store) -> AsyncIterator[Database]:
    database = Database(store.url)
    try:
        yield database
    finally:
        await database.close()
