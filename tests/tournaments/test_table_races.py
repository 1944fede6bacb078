"""A tournament's table while results are being counted."""

from sqlalchemy import create_engine, event

from dicehall.features.tournaments import records, standings
from tests.support.api import Person, ok
from tests.support.databases import Sqlite
from tests.support.processes import Node
from tests.support.tournaments import Contest


def test_the_page_around_a_player_has_them_though_their_points_rise_meanwhile(launch, tmp_path):
    sqlite = Sqlite(tmp_path / "history.sqlite")
    me = Person(launch(Node, None, *sqlite.flags))
    contest = Contest(me, "same_dice", "yatzy", rounds=2)
    ok(contest.send(me, "start"))
    contest.play(me).do(me, "resign")
    changes = ["UPDATE entrants SET points = points + 9"]
    with create_engine(sqlite.url).connect() as connection:

        @event.listens_for(connection, "before_cursor_execute")
        def count_a_result(_connection, cursor, statement, *_):
            if "DESC" in statement and changes:
                cursor.execute(changes.pop())

        tournament = records.load(connection, contest.id).tournament
        rows, _ = standings.page(connection, tournament, standings.Asked(1, around=me.id))
    assert ([row.entrant.player_id for row in rows], changes) == ([me.id], [])
