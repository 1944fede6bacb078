"""Tournaments that are cancelled amid play, outlast an outage, or belong to a busy organiser."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from msgspec.structs import replace

from dicehall.common import ids
from dicehall.features.tournaments import records
from dicehall.sql.database import Database
from tests.support.api import Person, ok, refused
from tests.support.databases import Postgres, on_sqlite
from tests.support.processes import Node, RedisServer, eventually
from tests.support.tournaments import Contest, same_dice


def test_no_room_can_move_once_a_cancellation_shows_the_secret(node):
    contest = same_dice(Person(node))
    games = [contest.play(Person(node)) for _ in range(60)]
    is_watching = threading.Event()

    def roll_on_seeing_the_secret():
        while not contest.get()["secret"]:
            is_watching.set()
        return [game.send(game.host, "roll").status_code for game in reversed(games)]

    with ThreadPoolExecutor() as pool:
        rolls = pool.submit(roll_on_seeing_the_secret)
        is_watching.wait(10)
        cancelled = ok(contest.organiser.request("DELETE", contest.path))
    assert cancelled["status"] == "cancelled" and len(cancelled["secret"]) == 64
    assert set(rolls.result()) == {409}


@pytest.mark.slow
def test_a_busy_organiser_is_erased_while_others_play(serve, database):
    zoe = Person(node := serve())
    model = Contest(zoe, name="Zoe's", entry="anyone")
    model.enter(zoe)

    def add_copies(connection):
        record = records.load(connection, model.id)
        record.end("finished")
        for _ in range(50):
            shown = replace(record.tournament, id=ids.new_id())
            records.add(connection, replace(record, tournament=shown))
        connection.exec_driver_sql("UPDATE tournaments SET due_ms = NULL")

    async def add():
        opened = Database(database.url)
        for _ in range(24):
            await opened.write(add_copies)
        await opened.close()

    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, add()).result()
    today = ok(node.http.get("/v1/daily/yatzy"))["id"]
    assert zoe.request("DELETE", "/v1/me").status_code == 204

    def is_named():
        return database.ask("SELECT count(*) FROM tournaments WHERE record LIKE '%Zoe''s%'") != [
            (0,)
        ]

    eventually(lambda: model.get()["organiser_id"] is None)
    listed = node.http.get("/v1/tournaments?status=finished&limit=1000").text
    assert len(msgspec.json.decode(listed)["items"]) == 1000
    assert "Zoe" not in listed and zoe.id not in listed
    eventually(
        lambda: ok(Person(node).post(f"/v1/tournaments/{today}/play")) and not is_named(), 90
    )
    assert model.get()["status"] == "cancelled" and zoe.id not in database.text()


@pytest.mark.slow
def test_nobody_forfeits_because_the_database_was_away(launch):
    database = (server := launch(Postgres)).new_database()
    node = launch(Node, launch(RedisServer).url, *database.flags)
    contest = Contest.started(node, 2, join_seconds=5)
    ((game, *players),) = contest.games(1)
    ((made_ms,),) = eventually(lambda: database.ask("SELECT made_ms FROM pairings"))
    server.kill()
    eventually(lambda: time.time() > made_ms / 1000 + 5.5)
    server.start()

    eventually(lambda: database.ask("SELECT look_ms FROM pairings")[0][0] > made_ms + 5000)
    assert game.accept(*players)["status"] == "playing"


@on_sqlite
def test_a_pairing_has_its_room_though_the_note_of_making_it_was_lost(serve, database):
    contest = Contest.started(serve(), 2)
    ((game, leader, _),) = contest.games(1)
    database.ask("UPDATE pairings SET made_ms = NULL")
    game.do(leader, "decline")
    contest.ended()
    assert [(each["status"], each["room_id"]) for each in contest.pairings(1)] == [
        ("forfeit", game.id)
    ]
    assert serve.store.client.ttl(*serve.store.client.keys(f"*:room:{game.id}")) > 29 * 24 * 3600


@on_sqlite
def test_games_on_the_same_dice_count_in_the_hour_in_which_they_begin(serve):
    contest = same_dice(player := Person(serve("--rooms-per-hour", 10)), rounds=100)
    contest.enter(player)
    for _ in range(10):
        contest.play(player).do(player, "resign")
    assert refused(contest.send(player, "play")) == (429, "rate_limited")


@on_sqlite
def test_rounds_that_were_paid_for_in_earlier_hours_are_paced(serve, database):
    node, client = serve("--rooms-per-hour", 1, "--memory-kib-per-room", 500), serve.store.client
    contest = Contest(Person(node), rounds=3)
    for _ in range(6):
        contest.enter(Person(node))
        # The next hour.
        client.delete(*client.keys("*127.0.0.1*"))
    ok(contest.send(contest.organiser, "start"))
    contest.leaders_win(1), contest.leaders_win(2)

    much_later_ms = 1000 * (time.time() + 600)
    eventually(lambda: database.ask("SELECT due_ms FROM tournaments")[0][0] > much_later_ms)
    assert contest.get()["round"] == 2


def test_a_blockers_public_tournament_is_not_listed_for_the_blocked(node):
    contest, blocked, other = Contest(Person(node), entry="anyone"), Person(node), Person(node)
    assert contest.organiser.request("PUT", f"/v1/me/blocks/{blocked.id}").is_success
    assert contest.id in other.listed("/v1/tournaments")
    assert contest.id not in blocked.listed("/v1/tournaments")
