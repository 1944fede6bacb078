"""The same dice, their secrecy, and the daily game."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest

from dicehall.app.features import operations
from dicehall.common import clock
from dicehall.features.tournaments import daily, entries
from dicehall.sql.database import Database
from dicehall_client import VerificationFailed, verify_round
from dicehall_engine.variants import get_variant
from tests.support.api import Person, Stream, ok, refused
from tests.support.databases import on_sqlite
from tests.support.governing import Key
from tests.support.history import export_of, history_of, paged, whole
from tests.support.processes import eventually
from tests.support.receiver import SECRET, Receiver
from tests.support.tournaments import Contest, same_dice

NONE_LEFT = 409, "no_games_left"


def throws(game):
    return [each["dice"] for each in game.log if each["type"] == "rolled"]


def test_all_get_the_same_throws_which_verify_once_it_has_ended(serve):
    node = serve()
    ends_at = datetime.now(UTC) + timedelta(seconds=15)
    contest = same_dice(Person(node), rounds=2, ends_at=ends_at.isoformat())
    red, blue, idle = Person(node), Person(node), Person(node)
    first = [contest.play(each) for each in (red, blue)]
    totals = [game.play_out()["result"]["totals"][0] for game in first]
    assert throws(first[0]) == throws(first[1])
    running, resigned = contest.play(red), contest.play(blue)
    for _ in range(9):
        room = running.step(running.room)
    assert throws(running)[:6] != throws(first[0])[:6]
    resigned.do(blue, "resign")
    assert refused(contest.send(blue, "play")) == NONE_LEFT
    contest.enter(idle)
    with pytest.raises(VerificationFailed, match="once the tournament has ended"):
        verify_round(first[0].get("/rounds/1"))

    ended = contest.ended(30)
    table = {row["player_id"]: row for row in contest.standings()}
    assert [table[each.id]["points"] for each in (red, blue, idle)] == [
        *(totals[0] + room["sheets"][0]["total"], totals[1], 0)
    ]
    assert (
        table[red.id]["skill"] == table[blue.id]["skill"] < 0 and table[idle.id]["game_ids"] == []
    )
    games = [whole(node, id) for id in table[red.id]["game_ids"]]
    assert [verify_round(each, ended["commitment"]) for each in games] == [26, 6]
    assert export_of(red)[1]["fairness"]["secret"] == ended["secret"]
    with pytest.raises(VerificationFailed):
        verify_round(games[0] | {"tournament": {"id": contest.id, "round": 2}})
    assert refused(contest.send(idle, "play")) == (409, "tournament_over")


def test_racing_requests_get_one_attempt(serve):
    nodes = serve(), serve()
    contest, player = same_dice(Person(nodes[0]), entry="anyone"), Person(nodes[0])
    with ThreadPoolExecutor(8) as pool:
        begun = list(
            pool.map(lambda via: ok(player.post(f"{contest.path}/play", via=via)), nodes * 4)
        )
    (room_id,) = {each["room"]["id"] for each in begun}
    ok(player.post(f"/v1/rooms/{room_id}/resign"))
    assert refused(contest.send(player, "play")) == NONE_LEFT and contest.get()["players"] == 1


@on_sqlite
def test_a_lost_room_is_no_second_look(serve):
    game = (contest := same_dice(Person(serve()))).play(contest.organiser)
    serve.store.client.delete(*serve.store.client.keys(f"*{game.id}*"))
    assert refused(contest.send(contest.organiser, "play")) == NONE_LEFT


def test_an_apps_user_has_their_attempts_through_withdrawing_and_erasure(serve, database):
    tavern = Key(serve(), "TAVERN")
    contest = same_dice(tavern.member(), entry="app", rounds=3)
    rounds = []
    for _ in range(2):
        user = tavern.member(external_id="7")
        rounds.append(contest.play(user).room["tournament"]["round"])
        ok(contest.send(user, "withdraw"))
    user.request("DELETE", "/v1/me")
    rounds.append(
        (last := contest.play(again := tavern.member(external_id="7"))).room["tournament"]["round"]
    )
    assert rounds == [1, 2, 3] and again.id != user.id and last.room["status"] == "playing"
    again.request("DELETE", "/v1/me")
    assert refused(contest.send(tavern.member(external_id="7"), "play")) == NONE_LEFT
    contest.organiser.request("DELETE", contest.path)
    eventually(lambda: database.ask("SELECT count(digest) FROM entrants") == [(0,)])


def test_pages_and_ranks_with_many_equal_scores(serve, database):
    contest = same_dice(organiser := Person(node := serve()))
    for _ in range(11):
        contest.enter(Person(node))

    async def give_points():
        opened = Database(database.url)
        for number in range(1, 12):
            for points in (1, number % 3):
                await opened.write(entries.set_points, number, points, 1)
        await opened.close()

    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, give_points()).result()
    table = contest.standings()
    assert [row["rank"] for row in table] == [1] * 4 + [5] * 4 + [9] * 3
    for limit in (1, 3, 5):
        assert paged(organiser, f"{contest.path}/standings", limit=limit) == table
    for place, row in enumerate(table):
        assert contest.standings(around=row["player_id"], limit=5) == table[max(place - 2, 0) :][:5]
    assert refused(organiser.get(f"{contest.path}/standings?around={organiser.id}"))[0] == 404
    assert refused(organiser.get(f"{contest.path}/standings?after=3.x"))[0] == 400


@on_sqlite
def test_before_the_end_nothing_leads_to_the_secret_or_anothers_throws(serve, launch):
    receiver, events = launch(Receiver), ["tournament", "finished", "turn", "invited"]
    hook = {"url": receiver.url, "secret": SECRET, "events": events, "modes": ["solo"]}
    node = serve("--webhooks", json.dumps({"inn": hook}), "--no-rate-limit")
    contest = same_dice(organiser := Key(node, "INN").member(), rounds=2, entry="anyone")
    player, rival, stranger = (
        Key(node, "TAVERN").member(name="Zoe"),
        Key(node, "INN").member(),
        Person(node),
    )
    (own := contest.play(rival)).do(rival, "resign")
    (finished := contest.play(player)).play_out()
    (running := contest.play(player)).do(player, "roll")
    game_id, own_game_id = (history_of(each, 1)[0]["id"] for each in (player, rival))
    eventually(lambda: receiver.taken("finished") and receiver.taken("tournament"))

    def all_that_is_seen(person, room_id, game_id):
        values = {"tournament_id": contest.id, "player_id": player.id, "variant": "yahtzee"}
        values |= {"room_id": room_id, "game_id": game_id, "round": 1, "code": "ABCDEF"}
        headers = {"Authorization": f"Bearer {person.token}", "X-API-Key": "INN"}
        for operation in (each for each in operations() if each.method == "GET"):
            path = operation.path.format(**values)
            if "/pairings" in path:
                yield person.get(path, params={"round": 2}).text
            with node.http.stream("GET", path, headers=headers) as answer:
                is_open = operation.is_stream and answer.is_success
                yield str(next(Stream(answer))) if is_open else answer.read().decode()

    seen = [
        text
        for each in (organiser, rival, stranger)
        for text in all_that_is_seen(each, own.id, own_game_id)
    ]
    seen += [str(receiver.deliveries), node.output, node.http.get("/metrics").text]
    by_player = [
        text for room in (finished, running) for text in all_that_is_seen(player, room.id, game_id)
    ]
    assert game_id in str(by_player) and own_game_id in str(seen)
    assert [
        each for each in (finished.id, running.id, game_id) if each in str(seen) + node.output
    ] == []
    secret = ok(organiser.request("DELETE", contest.path))["secret"]
    assert len(secret) == 64 and secret not in str(seen + by_player)
    assert contest.pairings(1)[1]["game_id"] == game_id


def test_the_daily_game_costs_nothing_until_someone_plays(serve, database):
    node, other = serve(), serve()
    today = ok(node.http.get("/v1/daily/yatzy"))
    assert (
        today
        == ok(other.http.get("/v1/daily/Yatzy"))
        == ok(other.http.get(f"/v1/tournaments/{today['id']}"))
    )
    assert (today["status"], today["organiser_id"], today["secret"]) == ("playing", None, None)
    past = ok(node.http.get("/v1/daily/yatzy?date=2024-02-29"))
    assert (past["status"], past["ends_at"][:19]) == ("finished", "2024-03-01T00:00:00")
    assert past["secret"] and past["commitment"] != today["commitment"]
    person = Person(node)
    assert refused(person.post(f"/v1/tournaments/{past['id']}/play")) == (409, "tournament_over")
    assert refused(Person(node, bot=True).post(f"/v1/tournaments/{today['id']}/play"))[0] == 403
    tomorrow = date.fromisoformat(today["ends_at"][:10]) + timedelta(days=1)
    for path in (f"daily/yatzy?date={tomorrow}", f"tournaments/{daily.id_of('yatzy', tomorrow)}"):
        assert refused(node.http.get(f"/v1/{path}")) == (404, "tournament_not_found")
    for path in ("daily/poker-dice", "daily/yatzy?date=today"):
        assert refused(node.http.get(f"/v1/{path}")) == (400, "invalid_request")
    assert database.count("tournaments") == 0
    room = ok(person.post(f"/v1/tournaments/{today['id']}/play"))["room"]
    assert room["fairness"]["commitment"] == today["commitment"] and room["turn_seconds"] is None
    assert database.count("tournaments") == 1


@pytest.mark.parametrize("midnight", ["2027-01-01", "2028-02-29", "2028-03-01"])
def test_a_day_begins_at_midnight_utc(monkeypatch, midnight):
    at = datetime.fromisoformat(f"{midnight}T00:00:00Z")
    id = daily.id_of("yahtzee", at.date())
    monkeypatch.setattr(clock, "now", lambda: at - timedelta(milliseconds=1))
    assert daily.day_of(id) is None
    assert daily.unplayed(get_variant("yahtzee"), clock.now().date(), b"").ends_at == at
    monkeypatch.setattr(clock, "now", lambda: at)
    assert daily.day_of(id) == at.date()


def test_a_start_that_has_passed_is_now_and_repeats_change_nothing(node):
    contest = Contest(player := Person(node), "same_dice", "yatzy", starts_at="2001-01-01")
    eventually(lambda: contest.get()["status"] == "playing")
    assert datetime.fromisoformat(contest.get()["ends_at"]) > datetime.now(UTC) + timedelta(
        hours=23
    )
    game = contest.play(player)

    def repeats_change_nothing():
        before = contest.get()
        assert contest.play(player).id == game.id
        return [ok(contest.send(player, each)) for each in ("join", "start")] == [before] * 2

    eventually(repeats_change_nothing)


def test_no_move_counts_after_the_end_though_the_database_is_away(serve, database):
    player, ends_at = Person(serve()), datetime.now(UTC) + timedelta(seconds=5)
    contest = same_dice(player, ends_at=ends_at.isoformat())
    (game := contest.play(player)).do(player, "roll")
    with getattr(database, "server", database).stalled():
        eventually(lambda: datetime.now(UTC) > ends_at + timedelta(seconds=0.1))
        assert refused(game.send(player, "score", category="chance")) == (409, "not_playing")
    # A node learns that the database is back from the first query that it answers.
    eventually(lambda: player.get(contest.path).is_success)
    assert contest.ended(30) and contest.standings()[0]["points"] == 0
