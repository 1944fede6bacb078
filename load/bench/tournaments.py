"""What tournaments cost: a large Swiss, the table of a crowded day, many readers, an export."""

import asyncio
import random
import statistics
import time
from functools import partial
from typing import Any

import asyncpg
import httpx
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

_FIELDS, _CALLERS, _READS = (100, 1000), 10, 200
_CLASS, _GAMES_EACH, _PLAYING_AT_ONCE = 30, 100, 5
_DAILY, _ADDED_AT_ONCE, _PAGES = 100_000, 2000, 50
_READERS, _CHANGES = 1000, 20


async def swiss(runs: int) -> None:
    for size in _FIELDS:
        with dicehall() as server:
            print(f"A Swiss of {size}")
            await _swiss(server, size, runs)


async def _swiss(server: Server, size: int, runs: int) -> None:
    """One player of each pair resigns, all as fast as they can."""
    caller = await Caller.to(server.port)
    path = await _tournament(await caller.become_player(), "swiss", rounds=runs + 1)
    organiser, tokens = caller.token, dict[str, str]()
    for _ in range(size):
        await (await caller.become_player()).post(f"{path}/join")
        tokens[caller.id] = caller.token
    caller.token = organiser
    await caller.post(f"{path}/start")
    await _await(server, path, "round", 1)
    for round in range(1, runs + 2):
        caller = await Caller.to(server.port)
        tables = (await caller.call("GET", f"{path}/pairings?round={round}"))["items"]
        shares = [tables[n::_CALLERS] for n in range(_CALLERS)]
        await asyncio.gather(*map(partial(_resign_each, server, tokens), shares))
        awaited = ("round", round + 1) if round <= runs else ("status", "finished")
        neighbour = await (await Caller.to(server.port, "127.0.0.2")).become_player()
        (seconds, cpu), delays = await asyncio.gather(
            _await(server, path, *awaited), moves(neighbour, 2 + size / 200)
        )
        print(
            f"  {awaited[0]} {awaited[1]} after {seconds:.1f} s and {cpu:.1f} s of CPU, "
            f"and a neighbour's p99 was {p99(delays):.0f} ms, its worst {max(delays):.0f} ms"
        )
    last = next(reversed(tokens))
    for name, query in (("one row", f"around={last}&limit=1"), ("a page", "limit=50")):
        before = sum(server.cpu_seconds())
        taken = await _median_ms(server, f"{path}/standings?{query}", _READS)
        cpu_ms = 1000 * (sum(server.cpu_seconds()) - before) / _READS
        print(f"  {name} of its table: p50 {taken:.1f} ms, and {cpu_ms:.1f} ms of CPU")
    neighbour = await (await Caller.to(server.port, "127.0.0.2")).become_player()
    taken, delays = await asyncio.gather(
        _median_ms(server, f"{path}/standings?limit=1000", 10), moves(neighbour, 2)
    )
    print(f"  its whole table: p50 {taken:.0f} ms, and a neighbour's worst {max(delays):.0f} ms")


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


async def _await(server: Server, path: str, field: str, value: object) -> tuple[float, float]:
    """The seconds until the tournament shows this, and the CPU that the server and Redis took."""
    caller, began, cpu = await Caller.to(server.port), time.perf_counter(), server.cpu_seconds()
    while True:
        if (await caller.call("GET", path))[field] == value:
            return time.perf_counter() - began, sum(server.cpu_seconds()) - sum(cpu)
        await asyncio.sleep(0.1)


async def export(runs: int) -> None:
    """Of a class's contest on the same dice, in which every game is played to its end."""
    with dicehall() as server:
        organiser = await (await Caller.to(server.port)).become_player()
        path, token = await _tournament(organiser, "same_dice", rounds=_GAMES_EACH), organiser.token
        await organiser.post(f"{path}/start")
        for some in batches(range(_CLASS), _PLAYING_AT_ONCE):
            await asyncio.gather(*(_play_all(server, path) for _ in some))
        (organiser := await Caller.to(server.port)).token = token
        await organiser.post(f"{path}/finish")
        await _await(server, path, "status", "finished")

        url, headers = f"http://127.0.0.1:{server.port}{path}", {"Authorization": f"Bearer {token}"}
        before, began, cpu = server.memory(), time.perf_counter(), sum(server.cpu_seconds())
        most, size = before, 0
        async with (
            httpx.AsyncClient(headers=headers) as http,
            http.stream("GET", f"{url}/export") as answer,
        ):
            async for line in answer.aiter_lines():
                most, size, last = max(most, server.memory()), size + len(line), line
        print(
            f"an export of {size / 2**20:.0f} MiB that ends in {last}: "
            f"{time.perf_counter() - began:.0f} s, {sum(server.cpu_seconds()) - cpu:.0f} s of CPU, "
            f"and the worker grew from {before / 2**20:.0f} to at most {most / 2**20:.0f} MiB"
        )


async def _play_all(server: Server, path: str) -> None:
    """With two rolls a turn."""
    player = await (await Caller.to(server.port)).become_player()
    for _ in range(_GAMES_EACH):
        room = (await player.post(f"{path}/play"))["room"]
        while turn := room["turn"]:
            if turn["rolls_left"] > 1:
                room = await player.post(f"/v1/rooms/{room['id']}/roll")
            else:
                box = turn["choices"][0]["category"]
                room = await player.post(f"/v1/rooms/{room['id']}/score", category=box)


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


async def _median_ms(server: Server, path: str, count: int = _PAGES) -> float:
    caller, times = await Caller.to(server.port), []
    for _ in range(count):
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
