"""The table against an independent count, and getting it out as a spreadsheet or an export."""

import csv
import io
import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall_client import verify_round
from tests.support.api import Person, ok, refused
from tests.support.databases import on_sqlite
from tests.support.governing import Key
from tests.support.history import paged
from tests.support.openapi import validate
from tests.support.tournaments import Contest, same_dice

TAVERN = {"X-API-Key": "TAVERN"}


def spreadsheet(contest, **headers):
    answer = contest.node.http.get(f"{contest.path}/standings.csv", headers=headers)
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    assert answer.content.startswith(b'\xef\xbb\xbf"rank",')
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"), newline="")))


def play_by_chance(game, players, chance):
    """A forfeit, or a game in which one or both have scored when one resigns."""
    if chance.random() < 0.2:
        return game.do(players[0], "decline")
    game.accept(*players)
    for player in players[: chance.randint(1, 2)]:
        game.do(player, "roll"), game.do(player, "score", category="chance")
    return game.do(chance.choice(players), "resign")


@pytest.mark.parametrize("format", ["swiss", "round_robin"])
def test_points_tie_breaks_and_ranks_follow_from_the_pairings(serve, format):
    contest, chance = Contest.started(serve(), 5, format, "yatzy"), random.Random(1)
    rounds, totals = range(1, contest.get()["rounds"] + 1), Counter()
    for round in rounds:
        for game, *players in contest.games(round):
            if result := play_by_chance(game, players, chance)["result"]:
                totals.update(dict(zip((p.id for p in players), result["totals"], strict=True)))
    contest.ended()
    seats = [
        (player, each["points"][seat], each["players"][seat - 1], each["status"])
        for round in rounds
        for each in contest.pairings(round)
        for seat, player in enumerate(each["players"])
    ]
    points, ties, played = Counter(), Counter(), Counter()
    for player, own, _, status in seats:
        points[player] += own
        played[player] += status == "finished"
    for player, own, opposite, status in seats:
        ties[player] += points[opposite] * (format == "swiss" or own * (status != "bye"))
    merits = {each: [points[each], ties[each], totals[each]] for each in contest.people}
    table = contest.standings()
    assert [row["player_id"] for row in table] == sorted(merits, key=merits.get, reverse=True)
    for row in table:
        own = merits[row["player_id"]]
        assert [row["points"], *row["tie_breaks"]] == own
        assert row["rank"] == 1 + sum(each > own for each in merits.values())
        assert len(row["games"]) == row["played"] == played[row["player_id"]]
        assert sum(each["total"] for each in row["games"]) == own[2]
    assert paged(contest.organiser, f"{contest.path}/standings", limit=2) == table
    for row, line in zip(table, spreadsheet(contest), strict=True):
        assert sum(float(line[f"round_{each}"] or 0) for each in rounds) == row["points"]
        assert [float(line[f"tie_break_{each}"]) for each in (1, 2)] == row["tie_breaks"]


def test_names_stay_text_in_the_spreadsheet_and_only_the_app_sees_its_ids(club):
    contest = same_dice(Person(club), rounds=2)
    names = {"=1+1": "'=1+1", "@a": "'@a", "-2": "'-2", "a;+1": "a;'+1", 'Å, "ö"': 'Å, "ö"'}
    names |= {
        "007": "'007",
        "1/2": "'1/2",
        "1" * 16: "'" + "1" * 16,
        "42": "42",
        "4 Ever": "4 Ever",
    }
    members = [Key(club, "TAVERN").member(name=each, external_id=f"s{each}") for each in names]
    total = contest.score(members[0])
    for person in (*members[1:], Key(club, "INN").member(external_id="other")):
        contest.enter(person)
    first, *rest = spreadsheet(contest, **TAVERN)
    assert {each["name"] for each in (first, *rest)} == {*names.values(), ""}
    assert [first[each] for each in ("external_id", "points", "round_1", "round_2", "bot")] == [
        *("s=1+1", str(total), str(total), "", "false")
    ]
    assert "other" not in str(rest) and "external_id" not in spreadsheet(contest)[0]
    for key, count in (("TAVERN", len(names)), ("INN", 1), ("MODERATOR", 0)):
        rows = Key(club, key).items(f"tournaments/{contest.id}/standings")
        assert sum(each["external_id"] is not None for each in rows) == count
    assert {each["external_id"] for each in contest.standings()} == {None}


def test_many_downloads_at_once_all_end(club):
    contest = Contest.started(club, 2)
    with ThreadPoolExecutor(24) as pool:
        assert set(pool.map(lambda _: len(spreadsheet(contest)), range(96))) == {2}


@on_sqlite
def test_a_crowded_table_needs_a_key_and_exports_are_counted(serve, database):
    contest = same_dice(organiser := Person(serve("--exports-per-hour", 1)))
    contest.finish()
    assert organiser.get(f"{contest.path}/export").is_success
    assert refused(organiser.get(f"{contest.path}/export")) == (429, "rate_limited")
    database.ask(
        "INSERT INTO entrants (tournament, bot, withdrawn, removed, attempts, played, points) "
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i <= 10000) "
        f"SELECT '{contest.id}', 0, 0, 0, 0, 0, 0 FROM n"
    )
    database.ask("UPDATE tournaments SET record = json_set(record, '$.tournament.players', 10001)")
    assert refused(organiser.get(f"{contest.path}/standings.csv")) == (401, "api_key_required")
    assert len(spreadsheet(contest, **TAVERN)) == 10001


def test_an_export_has_each_row_and_each_whole_game_with_its_review(club):
    contest, path = same_dice(Person(club), rounds=2), "/v1/tournaments/{}/export".format
    contest.play(player := Key(club, "TAVERN").member(external_id="exported")).play_out()
    contest.play(player), contest.enter(Person(club))
    assert refused(player.get(path(contest.id))) == (409, "tournament_not_over")
    ended = contest.finish()
    assert refused(Person(club).get(path(contest.id))) == (403, "not_organiser")
    assert refused(club.http.get(path(contest.id))) == (401, "missing_token")

    text = player.request("GET", path(contest.id), headers=TAVERN).text
    first, row, _, whole, cut, end = lines = list(map(json.loads, text.splitlines()))
    for line in lines:
        validate(line, {"$ref": "#/components/schemas/TournamentExportLine"})
    assert first == ended | {"type": "tournament"} and end == {"type": "end", "rows": 2, "games": 2}
    assert row["external_id"] == "exported" and row["game_ids"] == [whole["id"], cut["id"]]
    assert whole["review"] == ok(player.get(f"/v1/games/{whole['id']}/review"))
    assert row["games"][0] == {
        "round": 1,
        "game_id": whole["id"],
        "total": whole["result"]["totals"][0],
        "skill": whole["review"]["seats"][0]["skill"],
    }
    assert verify_round(whole, ended["commitment"]) > 12
    others = contest.organiser.get(path(contest.id)).text
    assert others == Key(club, "MODERATOR")("GET", f"tournaments/{contest.id}/export").text
    assert others == text.replace('"exported"', "null")


def test_an_entrant_cannot_export_the_daily_game(club):
    path = f"/v1/tournaments/{ok(club.http.get('/v1/daily/yahtzee'))['id']}"
    ok((player := Person(club)).post(f"{path}/play"))
    assert refused(player.get(f"{path}/export")) == (403, "not_organiser")
