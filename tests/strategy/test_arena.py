import json
import re

import pytest

from dicehall.arena.pairs import Outcome
from dicehall.arena.standings import standing
from tests.support.api import ok

BOTS = """
import random
from dicehall_client import Roll, Score, simple_strategy

print("loading")

async def whimsical(room):
    print("thinking")
    return Score(random.choice(room.turn.choices).category)

def stubborn(room):
    return Score("chance")

def broken(room):
    return simple_strategy(room) if room.id != "game3" else 1 / 0
"""


@pytest.fixture
def arena(run_dicehall, tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return lambda *arguments, **options: run_dicehall("arena", *arguments, **options)


@pytest.mark.parametrize("variant", ["yatzy", "yahtzee"])
def test_easy_and_medium_score_about_170_and_220_and_loss_is_the_rest(variant, arena):
    output = arena(variant, "easy", "Medium", "--games", 150, "--json").stdout
    easy, medium = json.loads(output)["players"]
    assert (easy["name"], medium["name"]) == ("easy", "medium")
    assert (easy["mean_score"], medium["mean_score"]) == pytest.approx((170, 220), abs=12)
    assert easy["mean_score"] + easy["mean_loss"] == pytest.approx(251, abs=15)
    assert easy["win_rate"] + medium["win_rate"] == pytest.approx(1)


def test_a_standing_follows_its_player_and_takes_its_interval_over_pairs():
    def game(first, second):
        return [
            Outcome(player, 1 - player, own > other, own != other, own, 0, None)
            for player, own, other in ((0, first, second), (1, second, first))
        ]

    deals = [game(30, 10) + game(30, 10), game(10, 30) + game(20, 20)]
    assert standing(deals, 0).win_rate.value == pytest.approx(2 / 3)
    assert [standing(deals, player).score.value for player in (0, 1)] == [22.5, 17.5]
    assert standing(deals, 0).score.margin == pytest.approx(1.96 * 7.5, abs=0.01)


def test_expert_beats_easy_at_poker_dice(arena):
    output = arena("poker-dice", "expert", "easy", "--games", "600").stdout
    rate, margin = re.search(r"expert wins ([\d.]+) ± ([\d.]+) %", output).groups()
    assert float(rate) - float(margin) > 50 and "expert gives away 0.00" in output


def test_a_function_plays_hard_the_same_for_the_same_seed_in_any_number_of_jobs(arena):
    def standings(*flags):
        return json.loads(
            arena("yahtzee", "bots:whimsical", "--games", 12, "--json", *flags).stdout
        )

    first = standings()
    assert [each["name"] for each in first["players"]] == ["bots:whimsical", "hard"]
    assert standings("--jobs", 2) == first != standings("--seed", 2)


def test_a_round_robin_has_a_cross_table_mistakes_and_records_fit_for_advice(arena, tmp_path, node):
    players = "dicehall_client:simple_strategy", "easy", "hard"
    flags = "--games", 4, "--option", "order=forced", "--out", "games.jsonl"
    output = arena("yatzy", *players, *flags).stdout
    assert output.startswith("Yatzy: 12 games")
    assert re.search(r"^easy +[\d.]+ ± [\d.]+ +- +[\d.]+ ± [\d.]+$", output, re.MULTILINE)
    assert re.search(r"points in game \d+: .+, but best is .+\n +turn \d+, dice \d \d", output)

    games = list(map(json.loads, (tmp_path / "games.jsonl").read_text().splitlines()))
    assert [game["game"] for game in games] == list(range(1, 13))
    worst = max(games[0]["decisions"], key=lambda decision: decision["loss"])
    position = {name: worst[name] for name in ("dice", "rolls_left", "boxes")}
    position["options"] = games[0]["variant"]["options"]
    advice = ok(node.http.post("/v1/variants/yatzy/advice", json=position))
    assert advice["moves"][0] == worst["best"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (
            ["bots:stubborn", "--seed", 7],
            r"game 1 with --seed 7, at turn 2, dice.*\n.*`chance` is filled",
        ),
        (["bots:broken", "--jobs", 2], r"(?s)game 3 with --seed 1, at turn 1.*ZeroDivisionError"),
        (["genius"], "easy, medium, hard, expert"),
        (["bots:missing"], "Cannot load bots:missing"),
        (["--option", "joker"], "`joker` must be one of"),
        (["--out", "nowhere/games.jsonl"], "No such file"),
    ],
)
def test_what_goes_wrong_is_named(arguments, complaint, arena):
    assert re.search(complaint, arena("yahtzee", *arguments, "--games", 4, check=False).stderr)


def test_only_a_function_needs_the_client_package(arena, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['dicehall_client'] = None")
    without = {"PYTHONPATH": str(tmp_path)}
    assert "4 games" in arena("poker-dice", "--games", 4, **without).stdout
    assert "dicehall-client" in arena("yatzy", "bots:broken", check=False, **without).stderr
