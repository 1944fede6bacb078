"""When one store is taken back to an earlier time, the other repairs it, with no command."""

import json

import pytest

from dicehall_client import Client
from tests.support.api import Game, Person, ok, refused
from tests.support.backups import back_up_database, back_up_redis
from tests.support.databases import on_sqlite, postgres_program
from tests.support.governing import Key
from tests.support.history import duel, history_of
from tests.support.notices import told, types_of
from tests.support.processes import ROOT, Node, RedisServer, eventually, run
from tests.support.tournaments import Contest, in_seconds, same_dice
from tests.support.traces import traces

FORMAT_3 = ROOT / "tests/upgrade/released/format-3-postgresql.json"
NONE_LEFT = 409, "no_games_left"


def points_of(contest):
    return {row["player_id"]: row["points"] for row in contest.standings()}


def restart_with(node, restore):
    node.kill()
    restore()
    node.start()


def test_a_restored_database_gets_back_all_that_redis_knows(serve, database):
    moderator = Key(node := serve(), "MODERATOR")
    zoe, friend, rude = Person(node, name="Zoe"), Person(node), Person(node, name="Rude")
    duel(zoe, friend), duel(rude, friend)
    history_of(friend, 2)
    kept, cancelled = same_dice(Person(node)), same_dice(Person(node))
    kept.enter(rude)
    restore = back_up_database(database)

    total = kept.score(friend)
    running = (later := same_dice(Person(node), name="Later")).play(friend)
    secret = ok(cancelled.organiser.request("DELETE", cancelled.path))["secret"]
    assert zoe.request("DELETE", "/v1/me").status_code == 204
    ok(moderator("PATCH", f"admin/players/{rude.id}", {"name": "Polite"}))
    moderator.ban(rude)
    history_of(friend, 3)
    eventually(lambda: "Zoe" not in database.text())
    node.kill()
    # The jobs that look again a few seconds after a change would mend some of it.
    serve.store.client.delete(*serve.store.client.keys("*:jobs"))
    restart_with(node, restore)

    assert points_of(kept)[friend.id] == total and len(friend.history()) == 3
    assert refused(kept.send(friend, "play")) == NONE_LEFT
    assert (cancelled.get()["status"], cancelled.get()["secret"]) == ("cancelled", secret)
    assert refused(cancelled.send(friend, "play")) == (409, "tournament_over")
    assert later.get()["name"] == "Later" and later.play(friend).id == running.id
    eventually(lambda: not any(each in database.text() for each in ("Zoe", zoe.id, "Rude'")))
    eventually(lambda: [row["withdrawn"] for row in kept.standings()] == [False, True])
    assert node.metric('dicehall_repairs_total{store="database"}') == 1
    assert told(rude, "banned") and told(rude, "renamed")


@pytest.mark.slow
def test_a_swiss_goes_on_from_its_rooms_in_a_database_restored_under_a_running_node(
    serve, database
):
    contest = Contest(Person(node := serve()), rounds=4)
    people = [Person(node) for _ in range(5)]
    for person in people[:3]:
        contest.enter(person)
    restore = back_up_database(database)
    for person in people[3:]:
        contest.enter(person)
    ok(contest.send(contest.organiser, "start"))
    contest.leaders_win(1), contest.leaders_win(2), contest.games(3)

    def rounds():
        return [sorted(map(str, contest.pairings(round))) for round in (1, 2, 3)]

    before = rounds()
    restore()
    eventually(lambda: node.metric('dicehall_repairs_total{store="database"}'))
    eventually(lambda: rounds() == before)
    contest.leaders_win(3), contest.leaders_win(4)
    assert contest.ended()["players"] == 5 and sum(points_of(contest).values()) == 12
    with Client(node.url) as client:
        assert client.verify_tournament(contest.id) == 8


@on_sqlite
def test_a_restored_redis_closes_what_the_database_knows_to_be_over(serve, database):
    moderator = Key(node := serve(), "MODERATOR")
    zoe, rude, player = Person(node, name="Zoe"), Person(node), Person(node)
    finished, unfinished = Game.started(node, "poker-dice"), Game.started(node)
    rematched = duel(player, Person(node))
    swiss, alone = Contest.started(node, 4, rounds=1), same_dice(Person(node))
    (played, leader, follower), (declined, absent, _) = swiss.games(1)
    organised = Contest(zoe, name="Zoe's")
    restore = back_up_redis(serve.store)

    finished.play_out(), unfinished.do(unfinished.host, "roll")
    rematched.rematch(), rematched.do(player, "resign")
    played.accept(leader, follower), played.do(follower, "resign")
    declined.do(absent, "decline")
    total = alone.score(player)
    assert zoe.request("DELETE", "/v1/me").status_code == 204
    moderator.ban(rude)
    ban_notice = told(rude, "banned")
    table = swiss.ended() and points_of(swiss)
    eventually(lambda: database.count("games") == 5 and not organised.get()["organiser_id"])
    restart_with(node, restore)

    statuses = [each.room["status"] for each in (finished, rematched, played, declined, unfinished)]
    assert statuses == ["closed"] * 4 + ["playing"]
    assert points_of(swiss) == table and points_of(alone) == {player.id: total}
    assert refused(alone.send(player, "play")) == NONE_LEFT
    assert refused(zoe.get("/v1/me")) == (401, "invalid_token")
    assert refused(rude.post("/v1/rooms", {"variant": "yatzy"})) == (403, "banned")
    assert told(rude, "banned")["id"] == ban_notice["id"]
    eventually(lambda: not traces(serve.store.client, zoe.id, "Zoe"), 30)
    eventually(lambda: not serve.store.client.keys("*history*"))
    assert database.count("games") == 5


@on_sqlite
def test_a_game_whose_room_and_result_were_both_lost_keeps_its_score(serve, database):
    contest, player = same_dice(Person(node := serve())), Person(node)
    restore = back_up_redis(serve.store)
    total = contest.score(player)
    history_of(player, 1)
    node.kill()
    # As if the node had died between storing the game and counting it.
    database.ask("UPDATE pairings SET status = 'playing', points = NULL, decided_ms = NULL")
    database.ask("UPDATE entrants SET points = 0, played = 0")
    restart_with(node, restore)

    assert refused(contest.send(player, "play")) == NONE_LEFT
    assert points_of(contest) == {player.id: total}


@pytest.mark.slow
@on_sqlite
def test_a_round_robin_keeps_its_entrants_their_order_and_a_half_made_round(serve, database):
    contest = Contest(Person(node := serve()), "round_robin")
    contest.enter(leaver := Person(node))
    restore = back_up_database(database)
    ok(contest.send(leaver, "withdraw"))
    for _ in range(7):
        contest.enter(Person(node))
    (waiting := Contest(Person(node))).enter(removed := Person(node))
    ok(waiting.organiser.request("DELETE", f"{waiting.path}/players/{removed.id}"))
    ok(contest.send(contest.organiser, "start"))
    contest.leaders_win(1)
    (unmade, *_), *_ = contest.games(2)
    node.kill()
    # As if the node had died while it made the second round's rooms.
    client, key = serve.store.client, f"dicehall:{{{contest.id}}}:tournament"
    client.delete(*client.keys(f"*:room:{unmade.id}*"))
    client.hset(key, "record", client.hget(key, "record").replace(b'nced":2', b'nced":1'))
    restart_with(node, restore)

    eventually(lambda: all(each["room_id"] for each in contest.pairings(2) if each["players"][1:]))
    for round in range(2, 8):
        contest.leaders_win(round)
    assert contest.ended()["players"] == 7
    met = {frozenset(each["players"]) for n in range(1, 8) for each in contest.pairings(n)}
    assert len(met) == 21 + 7
    assert refused(waiting.send(removed, "join")) == (403, "invalid_invite")


@on_sqlite
def test_players_get_their_time_again_when_a_restore_undoes_their_start(serve, database):
    contest = Contest.started(node := serve(), 2, pace="correspondence")
    ((game, *players),) = contest.games(1)
    restore = back_up_redis(serve.store)
    game.accept(*players)
    eventually(lambda: contest.pairings(1)[0]["status"] == "playing")
    node.kill()
    database.ask("UPDATE pairings SET made_ms = 1, look_ms = 1")
    database.ask("UPDATE tournaments SET due_ms = 1")
    restart_with(node, restore)

    eventually(lambda: contest.pairings(1)[0]["status"] == "waiting")
    assert database.ask("SELECT made_ms FROM pairings") != [(1,)]
    assert game.accept(*players)["status"] == "playing"


@pytest.mark.slow
@on_sqlite
def test_a_second_restore_to_a_later_time_is_noticed_too(serve, database):
    person, backups = Person(node := serve()), []
    for count in (1, 2):
        backups.append(back_up_database(database))
        for _ in range(20):
            Contest(person)
        duel(person, Person(node))
        history_of(person, count)
    for restore in backups:
        restart_with(node, restore)
        history_of(person, 2)


def test_a_dump_of_format_3_is_restored_over_a_later_database(launch, postgres, tmp_path):
    """`pg_restore --clean` drops only the tables that the dump has."""
    database, dump = postgres.new_database(), tmp_path / "history.dump"
    database.load(json.loads(FORMAT_3.read_text())["database"])
    run(postgres_program("pg_dump"), "--format=custom", "--file", dump, database.url)
    games = database.count("games")
    store = launch(RedisServer)
    person = Person(node := launch(Node, store.url, *database.flags, "--allow-volatile-redis"))
    duel(person, Person(node))
    history_of(person, 1)

    restoring = postgres_program("pg_restore"), "--clean", "--if-exists", "--dbname", database.url
    restart_with(node, lambda: run(*restoring, dump))
    eventually(lambda: database.count("games") == games + 1)


@on_sqlite
def test_a_round_that_ends_again_before_it_is_closed_is_another_game(serve, database):
    game = Game.started(serve(), "poker-dice")
    game.do(game.host, "roll")
    roll_back = serve.store.save_room(game.id)
    game.do(game.host, "resign")
    history_of(game.host, 1)
    # Redis is not compared with the database while another worker seems to be at it.
    eventually(
        lambda: serve.store.client.set("dicehall:{stores}:redis-repairer", 1, ex=60, nx=True)
    )
    roll_back()
    game.do(game.guest, "resign")
    assert [each["result"]["winner"] for each in history_of(game.host, 2)] == [0, 1]


def test_a_restored_database_gets_back_what_organisers_and_entrants_changed(serve, database):
    moderator = Key(node := serve(), "MODERATOR")
    edited, alone, cut = Contest(Person(node)), same_dice(Person(node)), Contest.started(node, 4)
    late = Contest.started(node, 3, late_entry=True, rounds=3)
    cheat, rude, honest, returning, latecomer = (Person(node) for _ in range(5))
    alone.score(cheat), alone.score(rude), alone.score(honest, boxes=0), alone.enter(returning)
    ok(alone.send(returning, "withdraw"))
    restore = back_up_database(database)

    ok(edited.change(description="Bring dice.", starts_at=in_seconds(3600)))
    alone.remove(cheat), alone.enter(returning), moderator.ban(rude)
    moderator("DELETE", f"admin/players/{rude.id}/ban")
    ok(alone.change(ends_at=in_seconds(600)))
    cut.finish(), late.enter(latecomer)

    def state():
        contests = edited, alone, cut, late
        return [(each.get() | {"version": 0}, each.standings()) for each in contests]

    before = state()
    eventually(lambda: database.count("tournament_news") == 0)
    restart_with(node, restore)
    assert state() == before
    assert [(row["withdrawn"], row["disqualified"]) for row in alone.standings()] == [
        *[(False, False)] * 2,
        *[(True, True)] * 2,
    ]
    assert refused(alone.send(cheat, "join")) == (403, "invalid_invite")
    cut.leaders_win(1), late.leaders_win(1)
    assert cut.ended()["round"] == 1 and len(late.pairings(1)) == len(late.games(2)) == 2
    assert types_of(cheat) == ["removed"] and types_of(returning) == ["tournament_changed"]


@on_sqlite
def test_a_restored_redis_keeps_a_later_end_and_a_disqualification(serve, database):
    contest = same_dice(Person(node := serve()), ends_at=in_seconds(600))
    running, cheating = contest.play(Person(node)), contest.play(Person(node))
    restore = back_up_redis(serve.store)
    ends_at = ok(contest.change(ends_at=in_seconds(7200)))["ends_at"]
    contest.remove(cheating.host)
    eventually(lambda: contest.row_of(cheating.host)["played"])
    restart_with(node, restore)

    (key,) = serve.store.client.keys(f"*:room:{running.id}")
    assert ends_at.encode() in serve.store.client.hget(key, "record")
    assert cheating.room["status"] == "closed" and contest.row_of(cheating.host)["disqualified"]
