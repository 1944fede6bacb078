"""What entrants are told."""

from datetime import datetime

from tests.support.api import Person, ok
from tests.support.backups import back_up_database
from tests.support.databases import on_sqlite
from tests.support.governing import Key
from tests.support.notices import notices_of, told, types_of
from tests.support.processes import eventually
from tests.support.tournaments import Contest, in_seconds, same_dice


def test_each_entrant_hears_of_the_start_their_rounds_and_their_rank(club):
    contest = Contest.started(club, 5, rounds=1, name="Cup")
    (declined, absent, present), (left, leaver, stayer) = contest.games(1)
    (idle,) = set(contest.people.values()) - {absent, present, leaver, stayer}
    told(leaver, "tournament_started")
    declined.do(absent, "decline"), ok(contest.send(leaver, "withdraw"))
    contest.ended()
    for person, type, room_id, reason in (
        (absent, "forfeit_lost", declined.id, "absent"),
        (present, "forfeit_won", declined.id, "absent"),
        (leaver, "forfeit_lost", left.id, "withdrawn"),
        (stayer, "forfeit_won", left.id, "withdrawn"),
        (idle, "bye", None, None),
    ):
        finished, own = told(person, "tournament_finished"), told(person, type)
        assert types_of(person) == ["tournament_finished", type, "tournament_started"]
        assert (own["round"], own["room_id"], own.get("reason")) == (1, room_id, reason)
        row = contest.row_of(person)
        assert all(finished[each] == row[each] for each in ("rank", "points", "withdrawn"))
        assert finished["tournament_id"] == contest.id and "Cup" in finished["text"]
    assert types_of(contest.organiser) == []


def test_a_change_of_times_replaces_an_unread_one_and_a_new_name_is_no_news(club):
    contest = Contest(Person(club))
    contest.enter(person := Person(club))
    ok(contest.change(turn_seconds=20))
    first = told(person, "tournament_changed")
    starts_at = ok(contest.change(starts_at=in_seconds(600)))["starts_at"]
    eventually(lambda: notices_of(person)[0]["starts_at"])
    second = told(person, "tournament_changed")
    assert datetime.fromisoformat(second["starts_at"]) == datetime.fromisoformat(starts_at)
    assert second["id"] != first["id"] and second["turn_seconds"] == 20

    ok(person.post("/v1/me/notices/read", {"through": second["id"]}))
    ok(contest.change(name="Other", turn_seconds=20))
    contest.enter(later := Person(club))
    ok(Key(club, "MODERATOR")("DELETE", f"tournaments/{contest.id}"))
    assert told(person, "tournament_cancelled")["reason"] == "moderator"
    told(later, "tournament_cancelled")
    assert (len(types_of(person)), len(types_of(later))) == (2, 1)


def test_a_cancellation_says_why_and_its_closed_rooms_are_no_forfeits(club):
    lonely, waiting = Contest(Person(club)), Contest.started(club, 2)
    lonely.enter(person := Person(club))
    ok(lonely.change(starts_at=in_seconds(0.5)))
    assert told(person, "tournament_cancelled")["reason"] == "too_few_players"

    ok(waiting.organiser.request("DELETE", waiting.path))
    eventually(lambda: waiting.pairings(1)[0]["status"] == "forfeit")
    waiting.remove(person := next(iter(waiting.people.values())))
    told(person, "removed")
    assert told(person, "tournament_cancelled")["reason"] == "organiser"
    assert "forfeit_lost" not in types_of(person)


def test_whoever_is_removed_hears_by_whom_once(club):
    to_come, playing = Contest(Person(club)), same_dice(Person(club))
    early, cheat, rude = Person(club), Person(club), Key(club, "TAVERN").member()
    to_come.enter(early), playing.enter(cheat), playing.enter(rude)
    to_come.remove(early), to_come.remove(early)
    ok(Key(club, "MODERATOR")("DELETE", f"tournaments/{playing.id}/players/{cheat.id}"))
    Key(club, "TAVERN").ban(rude)
    playing.finish(), playing.remove(cheat)
    assert told(cheat, "tournament_finished")["disqualified"]
    notices = [told(each, "removed") for each in (early, cheat, rude)]
    assert [(each["by"], each["disqualified"]) for each in notices] == [
        ("organiser", False),
        ("moderator", True),
        ("app", True),
    ]


def test_a_crowd_is_told_in_batches_and_the_daily_games_end_is_no_news(serve, database):
    contest = same_dice(Person(node := serve()))
    contest.enter(first := Person(node))
    database.ask(
        "INSERT INTO entrants (tournament, bot, withdrawn, removed, attempts, played, points) "
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450) "
        f"SELECT '{contest.id}', false, false, false, 0, 0, 0 FROM n"
    )
    contest.score(last := Person(node))
    contest.finish()
    assert [told(each, "tournament_finished")["rank"] for each in (last, first)] == [1, 2]

    today = ok(node.http.get("/v1/daily/yatzy"))
    ok(first.post(f"/v1/tournaments/{today['id']}/join"))
    eventually(lambda: database.ask("SELECT max(due_ms) FROM tournaments")[0][0] % 86_400_000 == 0)
    ending = f'replace(record, \'"ends_at":"{today["ends_at"][:4]}\', \'"ends_at":"2020\')'
    database.ask(f"UPDATE tournaments SET record = {ending}, due_ms = 1 WHERE id = '{today['id']}'")
    eventually(lambda: database.ask("SELECT count(due_ms) FROM tournaments") == [(0,)])
    assert ok(node.http.get("/v1/daily/yatzy"))["status"] == "finished"
    assert types_of(first) == ["tournament_finished"]


@on_sqlite
def test_what_a_killed_node_had_not_told_is_told_from_a_restored_database(serve, database):
    contest = Contest(Person(node := serve()), "same_dice", "yatzy")
    early, rude, cheat, honest, late = (Person(node) for _ in range(5))
    contest.enter(early), contest.enter(rude)
    restore = back_up_database(database)
    # While another seems to be directing it, nothing is told.
    lease = f"dicehall:{{{contest.id}}}:tournament:director"
    eventually(lambda: serve.store.client.set(lease, "another", nx=True))
    contest.enter(cheat), contest.enter(honest), contest.remove(rude)
    ok(contest.change(turn_seconds=60)), ok(contest.send(contest.organiser, "start"))
    ok(Key(node, "MODERATOR")("DELETE", f"tournaments/{contest.id}/players/{cheat.id}"))
    contest.enter(late)
    node.kill(), restore(), serve.store.client.delete(lease), node.start()

    removals = [told(each, "removed") for each in (rude, cheat)]
    assert [(each["by"], each["disqualified"]) for each in removals] == [
        ("organiser", False),
        ("moderator", True),
    ]
    eventually(lambda: database.count("tournament_news") == 0)
    assert types_of(early) == types_of(honest) == ["tournament_started", "tournament_changed"]
    assert (types_of(rude), types_of(late)) == (["removed"], [])
