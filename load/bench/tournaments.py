"""What tournaments cost: pairing a large Swiss, the table of a crowded day, and many readers."""

import asyncio
import random
import statistics
import time
from functools import partial
from typing import Any

import asyncpg
from sqlalchemy import Connection, func, insert, select

from dicehall.common import ids
from dicehall.common.background import patiently
from dicehall.common.batches import batches
from dicehall.features.tournaments.tables import entrants, point_counts

from ..servers import Server, dicehall
from .games import KINDS, empty_store
from .history import opened
from .neighbours import moves, p99
from .wire import Caller, InboxReader

_SWISS, _CALLERS = 1000, 10
_DAILY, _ADDED_AT_ONCE, _PAGES = 100_000, 2000, 50
_READERS, _CHANGES = 1000, 20


async def swiss(runs: int) -> None:
    """One player of each pair resigns, all as fast as they can."""
    with dicehall() as server:
        caller = await Caller.to(server.port)
        path = await _tournament(await caller.become_player(), "swiss", rounds=runs + 1)
        organiser, tokens = caller.token, dict[str, str]()
        for _ in range(_SWISS):
            await (await caller.become_player()).post(f"{path}/join")
            tokens[caller.id] = caller.token
        caller.token = organiser
        await caller.post(f"{path}/start")
        await _await_round(server, path, 1)
        for round in range(1, runs + 1):
            caller = await Caller.to(server.port)
            tables = (await caller.call("GET", f"{path}/pairings?round={round}"))["items"]
            shares = [tables[n::_CALLERS] for n in range(_CALLERS)]
            await asyncio.gather(*map(partial(_resign_each, server, tokens), shares))
            neighbour = await (await Caller.to(server.port, "127.0.0.2")).become_player()
            seconds, delays = await asyncio.gather(
                _await_round(server, path, round + 1), moves(neighbour, 8)
            )
            print(
                f"round {round + 1} of a Swiss of {_SWISS} had its rooms after {seconds:.1f} s, "
                f"and a neighbour's p99 was {p99(delays):.0f} ms"
            )


async def _tournament(organiser: Caller, format: str, **terms: Any) -> str:
    terms |= {"variant": "yatzy", "format": format, "entry": "anyone", "pause_seconds": 0}
    made = await organiser.post("/v1/tournaments", join_seconds=600, **terms)
    return f"/v1/tournaments/{made['tournament']['id']}"


async def _resign_each(server: Server, tokens: dict[str, str], tables: list[Any]) -> None:
    caller = await Caller.to(server.port)
    for table in tables:
        for player in random.sample(table["players"], 2):
            caller.token = tokens[player]
            await caller.post(f"/v1/rooms/{table['room_id']}/join")
        await caller.post(f"/v1/rooms/{table['room_id']}/resign")


async def _await_round(server: Server, path: str, round: int) -> float:
    caller, began = await Caller.to(server.port), time.perf_counter()
    while True:
        if (await caller.call("GET", path))["round"] == round:
            return time.perf_counter() - began
        await asyncio.sleep(0.1)


async def daily(runs: int) -> None:
    for kind in KINDS:
        with empty_store(kind) as store, dicehall("--database-url", store.url) as server:
            player = await (await Caller.to(server.port)).become_player()
            id = (await player.call("GET", "/v1/daily/yatzy"))["id"]
            # With no points, so that the page around them is the last and dearest.
            await player.post(f"/v1/tournaments/{id}/join")
            async with opened(store) as database:
                for some in batches(list(range(_DAILY)), _ADDED_AT_ONCE):
                    await patiently(partial(database.write, _add_entrants, id, len(some)))
                await database.write(_count_points)
            if store.server:
                connection = await asyncpg.connect(store.url)
                await connection.execute("VACUUM ANALYZE")
                await connection.close()
            for name, query in (
                ("first page", ""),
                ("page around the last", f"around={player.id}"),
            ):
                taken = await _median_ms(server, f"/v1/tournaments/{id}/standings?{query}")
                print(f"{kind}, the {name} of {_DAILY} entrants: p50 {taken:.1f} ms")
            if store.server:
                more = await _queries(server, store.url)
                print(f"{_READERS} readers: {more:.1f} more reads for each change")


def _add_entrants(connection: Connection, id: str, count: int) -> None:
    same = {"bot": False, "withdrawn": False, "removed": False, "attempts": 1, "played": 1}
    rows = [{"player_id": ids.new_id(), "points": random.randint(100, 330)} for _ in range(count)]
    connection.execute(insert(entrants).values(tournament=id, **same), rows)


def _count_points(connection: Connection) -> None:
    place = entrants.c["tournament", "points"]
    counts = select(*place, func.count()).where(entrants.c.points > 0).group_by(*place)
    connection.execute(insert(point_counts).from_select(point_counts.c.keys(), counts))


async def _median_ms(server: Server, path: str) -> float:
    caller, times = await Caller.to(server.port), []
    for _ in range(_PAGES):
        began = time.perf_counter()
        await caller.call("GET", path)
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


async def _queries(server: Server, url: str) -> float:
    """By PostgreSQL's own count of its statements: the same changes with readers, and without."""
    counts, connection = [], await asyncpg.connect(url)
    await connection.execute("CREATE EXTENSION pg_stat_statements")
    for count in (0, _READERS):
        caller = await (await Caller.to(server.port)).become_player()
        path = await _tournament(caller, "same_dice")
        readers = [await InboxReader.of_tournament(server.port, path) for _ in range(count)]
        caller = await Caller.to(server.port)
        await connection.execute("SELECT pg_stat_statements_reset()")
        for players in range(1, _CHANGES + 1):
            await (await caller.become_player()).post(f"{path}/join")
            await asyncio.gather(*(each.hear(b'"players":%d,' % players) for each in readers))
            await asyncio.sleep(0.2)
        reading = (
            "SELECT sum(calls) FROM pg_stat_statements WHERE query LIKE 'SELECT tournaments.rec%'"
        )
        counts.append(int(await connection.fetchval(reading)))
    await connection.close()
    return (counts[1] - counts[0]) / _CHANGES
