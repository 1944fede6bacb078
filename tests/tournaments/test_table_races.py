"""A tournament's table while results are being counted."""

import asyncio
import contextlib

import pytest
from sqlalchemy import event

from dicehall.features.tournaments import records, standings
from dicehall.sql.database import Database
from dicehall_engine.errors import Unknown
from tests.support.api import Person, ok
from tests.support.databases import PgBouncer, Sqlite
from tests.support.processes import eventually
from tests.support.tournaments import Contest

RESULT = "UPDATE entrants SET points = points + 9", "UPDATE point_counts SET points = points + 9"


def test_a_page_is_of_one_moment_though_points_rise_between_its_queries(serve, database, launch):
    me = Person(serve())
    contest = Contest(me, "same_dice", "yatzy", rounds=2)
    ok(contest.send(me, "start"))
    contest.play(me).do(me, "resign")
    eventually(lambda: contest.row_of(me)["played"])
    is_sqlite = isinstance(database, Sqlite)
    pooled = database if is_sqlite else launch(PgBouncer, database.server).database(database.name)

    def read_amid_results(connection, player):
        tournament = records.load(connection, contest.id).tournament
        event.listen(connection, "after_cursor_execute", lambda *_: [*map(database.ask, RESULT)])
        return standings.page(connection, tournament, standings.Asked(1, around=player))[0]

    async def read():
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback((reader := Database(pooled.url)).close)
            with pytest.raises(Unknown):
                await reader.read(read_amid_results, "nobody")
            return [await reader.read(read_amid_results, me.id) for _ in range(4)]

    pages = asyncio.run(read())
    assert [[(row.entrant.player_id, row.rank) for row in page] for page in pages] == 4 * [
        [(me.id, 1)]
    ]
    # No connection is left looking at an earlier moment.
    points = [row.points for (row,) in pages]
    assert points == sorted(set(points))
