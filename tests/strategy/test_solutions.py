import json
import random
from collections import Counter
from functools import cache, partial
from itertools import combinations, product

import numpy as np
import pytest

from dicehall_engine import load_rules
from dicehall_engine.strategy import exact, solutions
from dicehall_engine.strategy.advice import advise
from dicehall_engine.strategy.estimate import estimate, predict
from dicehall_engine.strategy.positions import SheetPosition
from dicehall_engine.strategy.sheet_model import model_of
from dicehall_engine.strategy.simulation import simulate
from dicehall_engine.strategy.solutions import file_name, is_exact, solution_key, solution_of, solve
from dicehall_engine.variants import BUILT_IN, get_rules, get_variant
from dicehall_engine.variants.sheet import Sheet
from tests.support.rules import KITCHEN, random_rules, written
from tests.support.sheets import lucky_dice, random_sheet

EXACT_WAYS = [way for id in ("yahtzee", "yatzy", "yacht") for way in get_variant(id).every_way()]


@cache
def outcomes(count):
    throws = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return [(dice, ways / 6**count) for dice, ways in throws.items()]


def to_come(rules, sheet, solution=None):
    model = model_of(rules)
    outlook = (solution or solution_of(rules)).outlook(model)
    mean, variance = outlook(model.states_of(model.state_of(sheet)))
    saved = sheet.saved_rolls * (len(sheet.boxes) < rules.turns)
    return mean[saved].item(), variance[saved].item() ** 0.5


def one_step(rules, sheet, solution=None):
    """One step of the recurrence, by the rules themselves and without the solver's arithmetic."""
    ahead = cache(lambda choice, saved: worth(rules.fill(sheet, choice, saved)))

    def worth(after):
        return after.total - sheet.total + to_come(rules, after, solution)[0]

    @cache
    def after_rolling(kept, rolls_left):
        return sum(
            chance * showing(tuple(sorted(kept + thrown)), rolls_left - 1)
            for thrown, chance in outcomes(rules.dice - len(kept))
        )

    @cache
    def showing(dice, left):
        keeps = {kept for size in range(rules.dice) for kept in combinations(dice, size) if left}
        scores = (
            ahead(each, left * rules.saved_rolls) for each in rules.choices(sheet.boxes, dice)
        )
        return max([*scores, *(after_rolling(kept, left) for kept in keeps)])

    return after_rolling((), rules.rolls + sheet.saved_rolls)


@pytest.mark.parametrize(
    ("variant", "version", "options", "expected"),
    [
        ("yahtzee", 1, {}, "254.5877"),
        ("yahtzee", 2, {}, "254.5877"),
        ("yahtzee", 2, {"joker": "free"}, "254.5896"),
        ("yahtzee", 2, {"joker": "none"}, "253.9702"),
        ("yahtzee", 2, {"yahtzee_bonus": False}, "246.0863"),
        ("yahtzee", 2, {"joker": "free", "yahtzee_bonus": False}, "246.0873"),
        ("yahtzee", 2, {"joker": "none", "yahtzee_bonus": False}, "245.8708"),
        ("yatzy", 1, {}, "248.4400"),
        ("yatzy", 2, {}, "248.4400"),
        ("yatzy", 2, {"order": "forced"}, "150.2168"),
        ("yacht", 1, {}, "191.7744"),
    ],
)
def test_the_value_of_an_empty_sheet(variant, version, options, expected):
    solution = solution_of(rules := get_rules(variant, version, options))
    first_roll = advise(SheetPosition(rules, None, 3, Sheet()), solution).moves[0]
    assert f"{solution.expected:.4f}" == f"{first_roll.value:.4f}" == expected


@pytest.mark.parametrize("rules", EXACT_WAYS, ids=file_name)
def test_sampled_entries_satisfy_the_recurrence(rules):
    rng = random.Random(1)
    for sheet in (random_sheet(rules, rng) for _ in range(10)):
        assert to_come(rules, sheet)[0] == pytest.approx(one_step(rules, sheet), abs=1e-4)


@pytest.mark.parametrize("seed", range(24))
def test_solutions_of_random_rules_satisfy_the_recurrence(seed):
    rng = random.Random(seed)
    with_joker = {"dice": 3 + seed % 2, "rolls": 2, "order": "free"} if seed % 3 == 0 else {}
    rules = load_rules(random_rules(rng, range(8, 9) if with_joker else range(1, 6), **with_joker))
    solution = solve(rules)
    assert solution.exact
    for sheet in (Sheet(), random_sheet(rules, rng), random_sheet(rules, rng)):
        expected = one_step(rules, sheet, solution)
        assert to_come(rules, sheet, solution)[0] == pytest.approx(expected, abs=1e-3)


def test_the_solvers_endings_are_just_what_random_rules_allow_and_pay():
    rng, jokers = random.Random(1), 0
    for rules in (load_rules(random_rules(rng)) for _ in range(150)):
        model = model_of(rules)
        for _ in range(20):
            sheet, dice = random_sheet(rules, rng), lucky_dice(rng, rules.dice)
            endings = model.endings(model.states_of(model.state_of(sheet)))
            offered = model.ending_of[:, model.lattice.throw_row(dice)]
            choices = rules.choices(sheet.boxes, dice)
            jokers += any(each.bonus for each in choices)
            assert {
                box.id: endings.gain[ending, 0]
                for box, ending in zip(model.boxes, offered, strict=True)
                if not endings.barred[ending, 0]
            } == {each.category: rules.fill(sheet, each).total - sheet.total for each in choices}
    assert jokers > 20


@pytest.mark.parametrize(
    "rules",
    [
        each if each.id == "yacht" else pytest.param(each, marks=pytest.mark.slow)
        for each in (*map(get_variant, ("yacht", "yahtzee")), EXACT_WAYS[-2])
    ],
    ids=file_name,
)
def test_the_solver_gives_the_shipped_tables(rules):
    solved, shipped = solve(rules).tables, solution_of(rules).tables
    np.testing.assert_allclose(solved["mean"], shipped["mean"], atol=1e-4)
    # A spread that is very near a half may be rounded either way.
    assert np.mean(solved["spread"] != shipped["spread"]) < 0.01


def test_a_last_box_has_its_known_mean_and_spread():
    rules = get_variant("yatzy")
    last = rules.sheet({box: 0 for box in rules.box_ids if box != "yatzy"})
    # The chance of five alike is 4.603%, which gives a mean of 2.3 and a spread of 10.5.
    assert to_come(rules, last) == (pytest.approx(2.301, abs=1e-3), 10)


def test_simulated_games_have_the_solved_mean_and_spread():
    solution = solve(rules := load_rules(KITCHEN | {"saved_rolls": True}))
    games = simulate(model_of(rules), solution.outlook(model_of(rules)), 4000)
    mean, spread = to_come(rules, Sheet(), solution)
    assert games.expected == pytest.approx(mean, abs=1e-3)
    assert games.totals.mean() == pytest.approx(mean, abs=4 * spread / 4000**0.5)
    assert games.totals.std() == pytest.approx(spread, abs=1.5)


@pytest.mark.parametrize("changes", [{}, {"saved_rolls": True, "rolls": 2}])
def test_an_estimate_plays_nearly_as_well_as_the_exact_solution(changes):
    rules = load_rules(written("yacht") | {"boxes": written("yacht")["boxes"][:9]} | changes)
    model, best = model_of(rules), solve(rules).expected
    games = simulate(model, partial(predict, model, estimate(model)), 500)
    assert 0.99 * best < games.expected < best + 2 * games.margin


@pytest.mark.parametrize(
    ("options", "least"), [({"bonus": "finnish", "saved_rolls": False}, 382.5), ({}, 492)]
)
def test_maxi_yatzy_is_played_nearly_perfectly(options, least):
    solution = solution_of(rules := get_rules("maxi-yatzy", 1, options))
    games = simulate(model_of(rules), solution.outlook(model_of(rules)), 140, seed=2)
    assert not solution.exact and solution.expected > least
    assert games.expected == pytest.approx(solution.expected, abs=2 * games.margin)


def test_rules_are_solved_exactly_if_that_is_no_more_work_than_yatzy():
    yatzy = written("yatzy")
    assert is_exact(load_rules(yatzy))
    assert is_exact(load_rules(written("maxi-yatzy") | {"order": "forced", "rolls": 5}))
    for more in (
        {"rolls": 4},
        {"dice": 6},
        {"saved_rolls": True},
        {"boxes": [*yatzy["boxes"], {"id": "more", "label": "More"}]},
    ):
        assert not is_exact(load_rules(yatzy | more))


def test_the_work_is_counted_rightly_without_listing_the_states():
    for rules in (get_variant("yahtzee"), load_rules(KITCHEN | {"saved_rolls": True})):
        _, _, played = exact._every_state(model := model_of(rules))
        shares = [rules.most_rolls(turn) * (played == turn).sum() for turn in range(rules.turns)]
        assert exact._steps(model) == sum(shares)


def test_rules_that_score_alike_share_a_solution_and_no_others_do():
    yahtzee = written("yahtzee")
    renamed = [box | {"id": f"x{box['id']}", "label": "X"} for box in reversed(yahtzee["boxes"])]
    joker = yahtzee["joker"] | {"box": "xyahtzee"}
    alike = load_rules(yahtzee | {"name": "Ours", "boxes": renamed, "joker": joker})
    assert solution_of(alike) is solution_of(get_variant("yahtzee"))
    position = SheetPosition(alike, (2, 3, 4, 5, 6), 0, alike.sheet({"xones": 3}))
    assert advise(position, solution_of(alike)).moves[0].category == "xlarge_straight"

    forced = KITCHEN | {"order": "forced"}
    others = [
        *(KITCHEN, forced, forced | {"boxes": KITCHEN["boxes"][::-1]}, KITCHEN | {"rolls": 2}),
        *(KITCHEN | {"saved_rolls": True}, KITCHEN | {"upper_bonus": None}),
        *(yahtzee | {"joker": yahtzee["joker"] | {"bonus": bonus}} for bonus in (0, 50, 100)),
    ]
    assert len({solution_key(load_rules(each)) for each in others}) == len(others)


def test_every_built_in_rule_set_has_tables_and_they_are_small():
    variants = [variant for each in BUILT_IN.values() for variant in each.values()]
    needed = {file_name(rules) for variant in variants for rules in variant.every_way()}
    assert needed == {path.name for path in solutions.SHIPPED.glob("*.npz")}
    assert sum(path.stat().st_size for path in solutions.SHIPPED.glob("*.npz")) < 14_000_000


def test_the_command_rebuilds_the_shipped_poker_tables(tmp_path, run_dicehall):
    run_dicehall("build-tables", "Poker Dice", "--to", tmp_path)
    shipped = solution_of(poker := get_variant("poker-dice"))
    rebuilt = solutions.Solution.decode("", (tmp_path / file_name(poker)).read_bytes())
    np.testing.assert_allclose(rebuilt.tables["share"], shipped.tables["share"], atol=1e-9)


def test_the_command_solves_a_file_or_a_built_in_variant(tmp_path, run_dicehall):
    (tmp_path / "kitchen.json").write_text(json.dumps(KITCHEN), "utf-16")
    expected = solve(load_rules(KITCHEN)).expected
    lines = run_dicehall("solve", tmp_path / "kitchen.json").stdout.splitlines()
    assert lines[0] == f"Kitchen table: the expected score is {expected:.4f} (exact)."
    means, zeros = zip(*(line.split()[-2:] for line in lines[2:]), strict=True)
    assert sum(map(float, means)) == pytest.approx(expected, abs=1)
    assert lines[6].startswith("Chance") and zeros[4] == "0.0%"

    printed = run_dicehall("solve", "yatzy", "--option", "order=forced", "--json").stdout
    assert json.loads(printed) == {"expected": pytest.approx(150.2168, abs=1e-4), "exact": True}
    (tmp_path / "kitchen.json").write_text(json.dumps(KITCHEN | {"dice": 4}))
    assert "box `yatzy`" in run_dicehall("solve", tmp_path / "kitchen.json", check=False).stderr
