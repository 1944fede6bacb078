"""What an organiser can do once a tournament exists: change it, finish it, and disqualify."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from dicehall.features.tournaments.terms import ChangeTournamentRequest
from tests.support.api import Person, ok, refused
from tests.support.databases import on_sqlite
from tests.support.governing import Key
from tests.support.history import export_of, paged
from tests.support.notices import told
from tests.support.processes import eventually
from tests.support.tournaments import Contest, in_seconds, same_dice

FIXED, STARTED, OVER = (409, "terms_fixed"), (409, "tournament_started"), (409, "tournament_over")


def time_of(tournament, field):
    return datetime.fromisoformat(tournament[field])


def test_terms_change_until_someone_has_entered_and_some_until_the_start(club):
    contest = Contest(Person(club), rounds=2, name="Old", description="Old")
    terms = {"rounds": 4, "entry": "anyone", "admits": "people", "late_entry": True}
    terms |= {"max_players": 8, "turn_seconds": 20, "join_seconds": 30, "pause_seconds": 1}
    changed = ok(contest.change(**terms, name=" Cup ", description="<b>1\r\n2 "))
    assert changed | terms | {"name": "Cup", "description": "<b>1\n2"} == changed
    assert contest.id in Person(club).listed("/v1/tournaments")
    assert refused(contest.change(format="round_robin")) == (400, "unknown_field")
    assert refused(contest.change(entry="app")) == (403, "not_an_app")
    assert refused(contest.change(ends_at=in_seconds(60))) == (400, "invalid_request")
    assert refused(Person(club).request("PATCH", contest.path, {})) == (403, "not_organiser")

    for _ in range(3):
        contest.enter(Person(club))
    for fixed in ({"entry": "invite"}, {"admits": "anyone"}, {"rounds": 5}, {"max_players": 2}):
        assert refused(contest.change(**fixed, name="Lost")) == FIXED
    assert ok(contest.change(**terms | {"rounds": 3, "max_players": 1000}))["name"] == "Cup"

    ok(contest.send(contest.organiser, "start"))
    for fixed in ({"rounds": 2}, {"start_by_hand": True}, {"starts_at": "2001-01-01"}):
        assert refused(contest.change(**fixed)) == STARTED
    changed = ok(contest.change(rounds=3, name="", description="", pace=None))
    assert (changed["name"], changed["description"]) == ("Poker Dice Swiss", None)
    ok(contest.organiser.request("DELETE", contest.path))
    assert refused(contest.change(name="Late")) == OVER


def test_a_larger_round_robin_would_cost_its_entrants_more(club):
    contest = Contest(Person(club), "round_robin", max_players=4)
    contest.enter(Person(club))
    assert refused(contest.change(max_players=32)) == FIXED


@pytest.mark.parametrize("format", ["swiss", "round_robin", "same_dice"])
def test_a_form_may_send_every_term_as_it_stands(club, format):
    contest = Contest.started(club, 4, format, "yatzy")
    shown = contest.get()
    form = {name: shown.get(name) for name in ChangeTournamentRequest.__struct_fields__}
    changed = ok(contest.change(**form | {"name": "New"}))
    assert changed == shown | {"name": "New", "version": changed["version"]}


def test_terms_that_were_not_given_follow_the_pace_and_the_start(club):
    slow = ok(Contest(Person(club), join_seconds=60).change(pace="correspondence"))
    assert slow["turn_seconds"] > 3600 and slow["join_seconds"] == 60
    usual, chosen = (
        Contest(Person(club), "same_dice", "yatzy", starts_at=in_seconds(600), ends_at=end)
        for end in (None, in_seconds(9000))
    )
    moved = ok(usual.change(starts_at=in_seconds(200_000)))
    assert time_of(moved, "ends_at") - time_of(moved, "starts_at") == timedelta(days=1)
    assert refused(chosen.change(starts_at=in_seconds(9001))) == (400, "invalid_request")
    assert refused(usual.change(starts_at=in_seconds(9), start_by_hand=True))[0] == 400
    by_hand = ok(usual.change(start_by_hand=True))
    assert (by_hand["starts_at"], by_hand["ends_at"]) == (None, None)
    ok(chosen.change(starts_at=in_seconds(0.3)))
    eventually(lambda: chosen.get()["status"] == "playing")


@on_sqlite
def test_a_change_that_races_entries_leaves_them_paid_for_and_within_its_terms(serve):
    node, client = serve(), serve.store.client
    people = [Person(node) for _ in range(4)]

    def rooms_paid():
        return int(client.get("dicehall:quota:rooms:127.0.0.1") or 0)

    for _ in range(8):
        contest, before = Contest(Person(node), rounds=2), rooms_paid()
        with ThreadPoolExecutor() as pool:
            entries = [pool.submit(contest.send, each, "join") for each in people[:2]]
            change = pool.submit(contest.change, rounds=20, max_players=2)
            entries += [pool.submit(contest.send, each, "join") for each in people[2:]]
        entered, shown = sum(each.result().is_success for each in entries), contest.get()
        expected = (20, 2, 20) if change.result().is_success else (2, 4, 4)
        assert (shown["rounds"], entered, rooms_paid() - before) == expected
        assert shown["players"] == len(contest.standings()) == entered


def test_a_change_that_races_the_start_is_either_refused_or_kept(club):
    people = Person(club), Person(club)
    for _ in range(6):
        contest = Contest(Person(club), turn_seconds=30)
        [contest.enter(each) for each in people]
        with ThreadPoolExecutor() as pool:
            pool.submit(contest.send, contest.organiser, "start")
            answer = contest.change(turn_seconds=50)
        assert answer.is_success or refused(answer) == STARTED
        clocks = {contest.get()["turn_seconds"], contest.games(1)[0][0].room["turn_seconds"]}
        assert clocks == {50 if answer.is_success else 30}


def test_a_running_game_follows_its_tournaments_new_end(club):
    player = Person(club)
    contest = same_dice(Person(club), ends_at=(first_end := in_seconds(3)))
    game = contest.play(player)
    ok(contest.change(ends_at=in_seconds(600)))
    eventually(lambda: datetime.now(UTC) > datetime.fromisoformat(first_end))
    game.do(player, "roll")
    assert refused(contest.change(ends_at=first_end)) == (400, "invalid_request")
    ok(contest.change(ends_at=in_seconds(1)))
    assert contest.ended()["status"] == "finished" and game.room["status"] == "closed"
    assert refused(contest.change(ends_at=in_seconds(600))) == OVER


def test_finishing_the_same_dice_counts_what_is_on_each_sheet(club):
    contest = Contest(Person(club), "same_dice", "yatzy", rounds=5)
    assert refused(contest.send(contest.organiser, "finish")) == (409, "tournament_not_started")
    ok(contest.send(contest.organiser, "start"))
    (game := contest.play(player := Person(club))).do(player, "roll")
    total = game.do(player, "score", category="chance")["sheets"][0]["total"]
    assert refused(contest.send(player, "finish")) == (403, "not_organiser")
    ended = contest.finish()
    assert ended["status"] == "finished" and ended["secret"] and contest.finish() == ended
    assert contest.row_of(player)["points"] == total and not game.send(player, "roll").is_success


def test_finishing_in_pairs_waits_for_the_round_and_pairs_no_other(club):
    amid, pausing = (Contest.started(club, 4, rounds=3, pause_seconds=each) for each in (0, 600))
    assert amid.finish()["status"] == amid.finish()["status"] == "playing"
    amid.leaders_win(1)
    assert (amid.ended()["status"], amid.pairings(2)) == ("finished", [])

    assert pausing.get()["next_round_at"] is None
    pausing.leaders_win(1)
    due = datetime.fromisoformat(eventually(lambda: pausing.get()["next_round_at"]))
    assert timedelta(seconds=540) < due - datetime.now(UTC) <= timedelta(seconds=600)
    ended = pausing.finish()
    assert (ended["status"], ended["rounds"], ended["next_round_at"]) == ("finished", 1, None)


def test_games_on_the_same_dice_have_no_next_round(club):
    contest = Contest(Person(club), "same_dice", "yatzy", rounds=2)
    contest.enter(player := Person(club))
    ok(contest.send(contest.organiser, "start"))
    told(player, "tournament_started")
    assert contest.get()["next_round_at"] is None


def test_a_disqualified_winner_ranks_last_and_all_keep_their_points(club):
    contest = Contest.started(club, 4, rounds=1)
    contest.leaders_win(1), contest.ended()
    first, *others = contest.standings()
    contest.remove(cheat := contest.people[first["player_id"]])
    *table, last = contest.standings()
    assert last == first | {"rank": 4, "disqualified": True, "withdrawn": True}
    assert table == [row | {"rank": rank} for row, rank in zip(others, (1, 2, 2), strict=True)]
    assert contest.row_of(cheat) == last
    assert export_of(cheat)[0]["tournament_entries"][0]["disqualified"]


def test_disqualified_rows_come_last_in_every_page_of_the_same_dice(serve):
    contest = same_dice(Person(node := serve()), rounds=2)
    cheat, other, honest, idle = (Person(node) for _ in range(4))
    points = [contest.score(each) for each in (cheat, other, honest)]
    contest.enter(idle)
    (running := contest.play(cheat)).do(cheat, "roll")
    more = running.do(cheat, "score", category="chance")["sheets"][0]["total"]
    contest.remove(cheat), contest.remove(other)
    eventually(lambda: contest.row_of(cheat)["played"] == 2)
    table = contest.standings()
    assert [(row["player_id"], row["rank"], row["points"]) for row in table] == [
        (honest.id, 1, points[2]),
        (idle.id, 2, 0),
        (cheat.id, 3, points[0] + more),
        (other.id, 3, points[1]),
    ]
    assert paged(idle, f"{contest.path}/standings", limit=1) == table
    assert contest.standings(around=cheat.id, limit=3) == table[1:]
    again = contest.send(cheat, "play")
    assert refused(again) == (403, "invalid_invite") and "removed" in again.json()["detail"]


def test_only_a_moderator_disqualifies_in_the_daily_game(club):
    path = f"tournaments/{ok(club.http.get('/v1/daily/yatzy'))['id']}"
    ok((cheat := Person(club)).post(f"/v1/{path}/play"))
    removing = "DELETE", f"{path}/players/{cheat.id}"
    assert refused(Key(club, "TAVERN")(*removing))[0] == 401
    assert refused(cheat.request("DELETE", f"/v1/{removing[1]}")) == (403, "not_organiser")
    ok(Key(club, "MODERATOR")(*removing))
    assert cheat.get(f"/v1/{path}/standings").json()["items"][-1]["disqualified"]


def test_a_ban_disqualifies_where_it_has_not_ended_and_cancels_what_waits_for_them(club):
    rude = Person(club)
    playing, left, ended = (same_dice(Person(club)) for _ in range(3))
    for contest in (playing, left, ended, to_come := Contest(Person(club))):
        contest.enter(rude)
    ok(left.send(rude, "withdraw")), ended.finish()
    waiting, timed = Contest(rude, entry="anyone"), Contest(rude, starts_at=in_seconds(600))
    Key(club, "MODERATOR").ban(rude)
    assert waiting.ended()["cancellation_reason"] == "organiser_banned"
    assert [each.row_of(rude)["disqualified"] for each in (playing, left, ended)] == [1, 1, 0]
    assert (timed.get()["status"], to_come.get()["players"]) == ("open", 0)


def test_a_latecomer_is_paired_from_the_next_round_with_no_points(club):
    contest = Contest.started(club, 2, late_entry=True, rounds=2, entry="anyone")
    assert contest.id in (late := Person(club)).listed("/v1/tournaments")
    assert contest.enter(late)["players"] == 3 and len(contest.pairings(1)) == 1
    contest.leaders_win(1)
    ((_, *players),) = contest.games(2)
    assert late in players and contest.row_of(late)["points"] == 0
    assert refused(contest.send(Person(club), "join")) == STARTED
    assert contest.id not in late.listed("/v1/tournaments")


def test_someone_dropped_for_forfeits_can_come_back_if_entry_is_late(club):
    contest = Contest.started(club, 4, late_entry=True, rounds=4)
    absent = next(iter(contest.people.values()))
    for round in (1, 2, 3):
        games = contest.games(round)
        if round == 3:
            assert contest.row_of(absent)["withdrawn"]
            contest.enter(absent)
        for game, *players in games:
            game.do(absent if absent in players else players[round % 2], "decline")
    assert any(absent in each for each in contest.games(4))


@pytest.mark.parametrize("pause_seconds", [0, 600])
def test_those_who_leave_a_round_robin_forfeit_the_rest(club, pause_seconds):
    contest = Contest.started(club, 4, "round_robin", pause_seconds=pause_seconds)
    (lost, winner, loser), (_, *others) = contest.games(1)
    lost.accept(winner, loser), lost.do(loser, "resign")
    for person in (winner, *others):
        ok(contest.send(person, "withdraw"))
    assert contest.ended()["status"] == "finished"
    assert (contest.row_of(loser)["rank"], contest.row_of(loser)["points"]) == (1, 2)
