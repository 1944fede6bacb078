import json
import random
import re

import pytest

from dicehall.arena.games import Outcome
from dicehall.arena.standings import standing
from tests.support.api import ok

BOTS = """
import asyncio, random
import numpy
from dicehall_client import Roll, Score, simple_strategy

print("loading")

async def whimsical(room):
    print("thinking")
    return Score(random.choice(room.turn.choices).category)

waiting = set()

async def draw():
    await asyncio.sleep(random.SystemRandom().random() / 500)
    return random.randrange(99) + numpy.random.randint(99)

async def patient(room):
    waiting.add(room.id)
    print("waiting", len(waiting))
    number = await draw() + await asyncio.create_task(draw())
    waiting.remove(room.id)
    return Score(room.turn.choices[number % len(room.turn.choices)].category)

def slips(room):
    is_slip = room.id == "game12" and room.turn.number == 1 and room.turn.rolls_left == 2
    return Score("nothing") if is_slip else Score(room.turn.choices[0].category)

def stubborn(room):
    return Score("chance")

def broken(room):
    return simple_strategy(room) if room.id != "game3" else 1 / 0
"""


@pytest.fixture
def arena(run_dicehall, tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return lambda *arguments, **options: run_dicehall("arena", *arguments, **options)


@pytest.mark.slow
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
    assert standing(deals, 0).score.margin == pytest.approx(12.71 * 7.5, abs=0.01)


def win_rate_of(pairs):
    deals = [[Outcome(0, 1, won, True, None, 0, None) for won in pair] for pair in pairs]
    return standing(deals, 0).win_rate


def test_no_wins_in_eight_games_leaves_room_for_a_third():
    assert win_rate_of([[False, False]] * 4) == pytest.approx((0, 0, 0.3244), abs=0.0001)
    assert win_rate_of([[True, True]] * 4) == pytest.approx((1, 0.6756, 1), abs=0.0001)


@pytest.mark.parametrize("chance", [0.03, 0.3, 0.5])
def test_the_interval_of_a_win_rate_holds_the_truth_about_95_times_in_100(chance):
    rng, held = random.Random(1), 0
    for _ in range(500):
        # Dice that are good in one seat are bad for the same player in the other.
        luck = [rng.uniform(-chance, chance) for _ in range(20)]
        rate = win_rate_of([[rng.random() < chance + s * each for s in (1, -1)] for each in luck])
        held += rate.low <= chance <= rate.high
    assert held / 500 > 0.92


def test_expert_beats_easy_at_poker_dice(arena):
    output = arena("poker-dice", "expert", "easy", "--games", "600").stdout
    (low,) = re.search(r"expert wins [\d.]+% \(([\d.]+)% to", output).groups()
    assert float(low) > 50 and "expert gives away 0.00" in output


@pytest.mark.slow
def test_a_function_plays_hard_the_same_for_the_same_seed_in_any_number_of_jobs(arena):
    def standings(*flags):
        return json.loads(
            arena("yahtzee", "bots:whimsical", "--games", 12, "--json", *flags).stdout
        )

    first = standings()
    assert [each["name"] for each in first["players"]] == ["bots:whimsical", "hard"]
    assert standings("--jobs", 2) == first != standings("--seed", 2)


def test_games_at_once_overlap_and_give_the_same_results(arena):
    alone, together = (
        arena("yatzy", "bots:patient", "easy", "--games", 8, "--at-once", n) for n in (1, 5)
    )
    assert alone.stdout == together.stdout
    assert [max(re.findall(r"waiting (\d)", run.stderr)) for run in (alone, together)] == ["1", "5"]


@pytest.mark.parametrize("flags", [[], ["--jobs", 2, "--at-once", 15]])
def test_an_illegal_move_stops_the_run_with_the_standings_so_far(flags, arena):
    stopped = arena("yatzy", "bots:slips", "easy", "--games", 20, *flags, check=False)
    assert "failed in game 12" in stopped.stderr and "Warning" not in stopped.stderr
    assert stopped.stdout.startswith("Yatzy: 10 games")
    assert re.search(r"bots:slips wins 0.00% \(0.00% to 27.75%\)", stopped.stdout)


def test_an_illegal_move_can_be_counted_and_played_as_the_worst(arena, tmp_path, node):
    flags = "--games", 14, "--on-illegal", "worst", "--json", "--out", "games.jsonl"
    standings = json.loads(arena("yatzy", "bots:slips", "easy", *flags).stdout)
    assert standings["games"] == 14
    assert [each["illegal_moves"] for each in standings["players"]] == [1, 0]
    game = json.loads((tmp_path / "games.jsonl").read_text().splitlines()[11])
    slip = next(each for each in game["decisions"] if each["seat"] == 1)
    position = {name: slip[name] for name in ("dice", "rolls_left")}
    advice = ok(node.http.post("/v1/variants/yatzy/advice", json=position))
    assert (game["illegal_moves"], slip["played"]) == ([0, 1], advice["moves"][-1])


def test_a_round_robin_has_a_cross_table_mistakes_and_records_fit_for_advice(arena, tmp_path, node):
    players = "dicehall_client:simple_strategy", "easy", "hard"
    flags = "--games", 4, "--option", "order=forced", "--out", "games.jsonl"
    output = arena("yatzy", *players, *flags).stdout
    assert output.startswith("Yatzy: 12 games")
    assert re.search(r"^easy +[\d.]+% \(.+\) +- +[\d.]+% \(.+\)$", output, re.MULTILINE)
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


@pytest.mark.slow
def test_only_a_function_needs_the_client_package(arena, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['dicehall_client'] = None")
    without = {"PYTHONPATH": str(tmp_path)}
    assert "4 games" in arena("poker-dice", "--games", 4, **without).stdout
    said = arena("yatzy", "bots:broken", check=False, **without).stderr
    assert "-m pip install ./clients/python" in said
