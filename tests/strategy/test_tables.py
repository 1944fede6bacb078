import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

from dicehall_engine import Refusal
from dicehall_engine.strategy import tables
from dicehall_engine.strategy.advice import advise
from dicehall_engine.strategy.positions import SheetPosition
from dicehall_engine.strategy.sheet_model import model_of
from dicehall_engine.strategy.sheet_solver import solve_sheet
from dicehall_engine.variants import REGISTRY, get_rules, get_variant
from dicehall_engine.variants.sheet import Restriction, Sheet, SheetVariant, UpperBonus
from tests.support.sheets import random_sheet


@cache
def outcomes(count):
    throws = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return [(dice, ways / 6**count) for dice, ways in throws.items()]


def plain_turn_value(value_of_scoring):
    """One step of the recurrence, written without the solver's arithmetic."""

    @cache
    def after_rolling(kept, rolls_left):
        return sum(
            chance * showing(tuple(sorted(kept + thrown)), rolls_left - 1)
            for thrown, chance in outcomes(5 - len(kept))
        )

    @cache
    def showing(dice, rolls_left):
        keeps = {kept for size in range(5) for kept in combinations(dice, size) if rolls_left}
        return max([value_of_scoring(dice), *(after_rolling(kept, rolls_left) for kept in keeps)])

    return after_rolling((), 3)


def to_come(rules, sheet, table=None):
    table = tables.tables_of(rules)["mean"] if table is None else table
    return float(table[model_of(rules).state_of(sheet)])


def one_step(rules, sheet, table=None):
    @cache
    def value_of_scoring(dice):
        filled = [rules.fill(sheet, choice) for choice in rules.choices(sheet.boxes, dice)]
        return max(after.total - sheet.total + to_come(rules, after, table) for after in filled)

    return plain_turn_value(value_of_scoring)


@pytest.mark.parametrize(
    ("variant", "version", "options", "expected"),
    [
        ("yahtzee", 1, {}, "254.5877"),
        ("yahtzee", 2, {}, "254.5877"),
        ("yahtzee", 2, {"joker": "free"}, "254.5896"),
        ("yahtzee", 2, {"joker": "none"}, "253.9702"),
        ("yahtzee", 2, {"joker": "none", "yahtzee_bonus": False}, "245.8708"),
        ("yatzy", 1, {}, "248.4400"),
        ("yatzy", 2, {}, "248.4400"),
        ("yatzy", 2, {"order": "forced"}, "150.2168"),
    ],
)
def test_the_value_of_an_empty_sheet(variant, version, options, expected):
    rules = get_rules(variant, version, options)
    first_roll = advise(SheetPosition(rules, None, 3, Sheet())).moves[0]
    assert f"{to_come(rules, Sheet()):.4f}" == f"{first_roll.value:.4f}" == expected


@pytest.mark.parametrize(
    "rules",
    [*get_variant("yahtzee").every_way(), *get_variant("yatzy").every_way()],
    ids=tables.file_name,
)
def test_sampled_entries_satisfy_the_recurrence(rules):
    rng = random.Random(1)
    for _ in range(30):
        sheet = random_sheet(rules, rng)
        assert to_come(rules, sheet) == pytest.approx(one_step(rules, sheet), abs=1e-4)


def assert_as_shipped(solved, rules, sheets=slice(None)):
    shipped = {name: table[sheets] for name, table in tables.tables_of(rules).items()}
    np.testing.assert_allclose(solved["mean"], shipped["mean"], atol=1e-4)
    # A spread that is very near a half may be rounded either way.
    assert np.mean(solved["spread"] != shipped["spread"]) < 0.001


@pytest.mark.parametrize(
    "rules", [*get_variant("yahtzee").every_way(), get_variant("yatzy")], ids=tables.file_name
)
def test_the_solver_gives_the_shipped_tables_once_most_lower_boxes_are_filled(rules):
    """The rest of such a game is a small game of its own, with every bonus and Joker."""
    lower = ("large_straight", rules.id)
    left = tuple(box for box in rules.boxes if box.section == "upper" or box.id in lower)
    done = {box.id: 0 for box in rules.boxes if box not in left}
    rest = replace(
        rules, boxes=left, restriction=lambda filled, dice: rules.restriction(done | filled, dice)
    )
    sheets = [
        sum(model_of(rules).bit[box] for box in done | model_of(rest).boxes_like(filled))
        for filled in range(2 ** len(left))
    ]
    assert_as_shipped(solve_sheet(rest, lambda done: None), rules, sheets)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("variant", "options", "expected"),
    [("yahtzee", {}, "254.5877"), ("yatzy", {"order": "forced"}, "150.2168")],
)
def test_the_solver_gives_the_value_of_a_whole_game(variant, options, expected):
    solved = solve_sheet(rules := get_rules(variant, 2, options), lambda done: None)
    assert f"{to_come(rules, Sheet(), solved['mean']):.4f}" == expected
    assert_as_shipped(solved, rules)


def test_the_solver_follows_any_variants_own_scoring():
    yahtzee = get_variant("yahtzee")
    kept = ("fives", "sixes", "chance", "yahtzee")
    small = SheetVariant(
        id="small",
        version=1,
        name="Small",
        summary="",
        options=(),
        boxes=tuple(box for box in yahtzee.boxes if box.id in kept),
        upper_bonus=UpperBonus(33, 20),
    )
    solved, rng = solve_sheet(small, lambda done: None), random.Random(2)
    for sheet in [Sheet(), *(random_sheet(small, rng) for _ in range(8))]:
        expected = one_step(small, sheet, solved["mean"])
        assert to_come(small, sheet, solved["mean"]) == pytest.approx(expected, abs=1e-4)
    # With only five alike to play for, the chance is 4.603%: a mean of 2.3 and a spread of 10.5.
    last = model_of(small).state_of(small.sheet(dict.fromkeys(kept[:3], 0)))
    assert (round(float(solved["mean"][last]), 3), solved["spread"][last]) == (2.301, 10)


def test_the_solver_refuses_rules_that_it_cannot_follow():
    def only_what_pays(filled, dice):
        paying = [box for box in short.boxes if box.id not in filled and box.pays(dice)]
        return Restriction(paying, "must_score", "Score if you can.") if paying else None

    yatzy = get_variant("yatzy")
    short = replace(yatzy, boxes=yatzy.boxes[:3], restriction=only_what_pays)
    with pytest.raises(Refusal, match="cannot follow"):
        solve_sheet(short, lambda done: None)


def test_every_rule_set_has_tables_and_they_are_small():
    variants = [variant for each in REGISTRY.values() for variant in each.values()]
    needed = {tables.file_name(rules) for variant in variants for rules in variant.every_way()}
    assert needed == {path.name for path in tables.FOLDER.glob("*.npz")}
    assert sum(path.stat().st_size for path in tables.FOLDER.glob("*.npz")) < 12_000_000


def test_the_command_rebuilds_the_shipped_poker_tables(tmp_path, run_dicehall):
    run_dicehall("build-tables", "Poker Dice", "--to", tmp_path)
    shipped = tables.tables_of(get_variant("poker-dice"))
    with np.load(tmp_path / "poker-dice-v1.npz") as rebuilt:
        assert set(rebuilt) == set(shipped)
        for name in shipped:
            np.testing.assert_allclose(rebuilt[name], shipped[name], atol=1e-9)
