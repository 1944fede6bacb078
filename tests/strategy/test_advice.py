import random
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from dicehall_engine import Refusal
from dicehall_engine.commands import Roll
from dicehall_engine.steps import at_once
from dicehall_engine.strategy import advice
from dicehall_engine.strategy.advice import RollMove, ScoreMove, StandMove
from dicehall_engine.strategy.odds import odds
from dicehall_engine.strategy.positions import hand_position, position_in, sheet_position
from dicehall_engine.strategy.solutions import solution_of
from dicehall_engine.variants import get_rules, get_variant
from tests.support.oracle import recorded_answers, their_box, their_situation
from tests.support.sheets import lucky_dice, random_sheet
from tests.support.table import Table

POKER, YAHTZEE = get_variant("poker-dice"), get_variant("yahtzee")


def advise(position):
    return advice.advise(position, solution_of(position.rules))


def their_action(move, dice):
    if isinstance(move, ScoreMove):
        return f"score {their_box(move.category)}"
    return "keep " + (" ".join(sorted(str(dice[n]) for n in move.held)) or "-")


@pytest.mark.parametrize(
    ("variant", "options", "their_name"),
    [
        ("yahtzee", {}, "american+forced-joker"),
        ("yahtzee", {"joker": "free"}, "american"),
        ("yahtzee", {"joker": "none"}, "american+no-joker"),
        ("yahtzee", {"joker": "none", "yahtzee_bonus": False}, "american+no-bonus"),
        ("yatzy", {}, "yatzy-scandinavian"),
    ],
)
def test_every_value_agrees_with_the_oracle(variant, options, their_name):
    rules, rng = get_rules(variant, 2, options), random.Random(3)
    situations, ours, jokers = [], [], 0
    for _ in range(1500):
        sheet, dice, rolls_left = random_sheet(rules, rng), lucky_dice(rng), rng.randrange(3)
        position = sheet_position(rules, dice, rolls_left, sheet.boxes, sheet.extra_bonus)
        moves = advise(position).moves
        situations.append(their_situation(rules, sheet, dice, rolls_left))
        ours += sorted({their_action(m, dice): m.value - sheet.total for m in moves}.items())
        assert moves[0].value == pytest.approx(max(move.value for move in moves))
        jokers += "yahtzee" in sheet.boxes and len(set(dice)) == 1
    assert variant == "yatzy" or jokers > 100
    actions, values = zip(*ours, strict=True)
    their_actions, their_values = recorded_answers(their_name, situations)
    np.testing.assert_array_equal(actions, their_actions)
    np.testing.assert_allclose(values, their_values, rtol=0, atol=0.001)


@pytest.mark.parametrize(
    ("boxes", "extra_bonus", "reason"),
    [
        ({"ones": 7}, 0, "`ones` cannot hold 7"),
        ({"twos": 3}, 0, "`twos` cannot hold 3"),
        ({"full_house": 24}, 0, "only 0, 25"),
        ({"chance": 0}, 0, "`chance` cannot hold 0"),
        ({"ones": 1, "Ones": 2}, 0, "twice"),
        (dict.fromkeys(YAHTZEE.box_ids, 0) | {"chance": 5}, 0, "game is over"),
        ({"yahtzee": 0, "ones": 5}, 100, "can only be 0"),
        ({"yahtzee": 50, "ones": 5}, 200, "can only be 0, 100"),
    ],
)
def test_an_impossible_sheet_is_refused_with_the_reason(boxes, extra_bonus, reason):
    with pytest.raises(Refusal, match=reason):
        sheet_position(YAHTZEE, [1, 2, 3, 4, 5], 1, boxes, extra_bonus)


def test_two_perfect_players_give_the_leader_about_59_percent():
    first_roll = advise(position_in(Table.playing("poker-dice").room)).moves[0]
    assert first_roll.value == pytest.approx(0.589, abs=0.0005)


def test_a_full_house_is_broken_up_when_it_cannot_win():
    best = advise(hand_position(POKER, [6, 6, 6, 1, 1], 1, to_beat=[5, 5, 5, 5, 1])).moves[0]
    assert best == RollMove((0, 1, 2), pytest.approx(11 / 36))


def test_a_winning_last_hand_stands_and_a_tie_is_half_a_win():
    assert advise(hand_position(POKER, [6] * 5, 2, to_beat=[1] * 5)).moves[0] == StandMove(1)
    assert advise(hand_position(POKER, [6] * 5, 2, to_beat=[6] * 5)).moves[0] == StandMove(0.5)


@pytest.mark.parametrize("options", [{}, {"straight_beats_full_house": True}])
@pytest.mark.parametrize("players_after", [1, 2, 7])
def test_standing_on_the_first_roll_leaves_the_others_one_throw_each(players_after, options):
    dice, chosen = (2, 3, 4, 5, 6), POKER.complete_options(options)
    own = POKER.strength(dice, chosen)
    strengths = [POKER.strength(throw, chosen) for throw in product(range(1, 7), repeat=5)]
    below, tied = sum(other < own for other in strengths) / 7776, strengths.count(own) / 7776
    share = sum(
        below ** ties.count(0) * tied ** sum(ties) / (1 + sum(ties))
        for ties in product((0, 1), repeat=players_after)
    )
    position = hand_position(POKER.under(chosen), dice, 2, players_after=players_after)
    assert StandMove(pytest.approx(share)) in advise(position).moves


def test_a_lone_poker_player_is_advised_toward_a_strong_hand():
    assert advise(hand_position(POKER, [6, 6, 6, 1, 2], 2)).moves[0].held == (0, 1, 2)


def test_a_room_counts_the_seats_that_share_the_best_hand():
    table = Table.playing("poker-dice", players=3)
    table.stand_on(6, 6, 6, 6, 6, rolls_used=2)
    table.stand_on(6, 6, 6, 6, 6)
    table.do(Roll("c"))
    table.show(6, 6, 6, 6, 6)
    assert advise(position_in(table.room)).moves[0] == StandMove(pytest.approx(1 / 3))


@pytest.mark.parametrize(
    ("variant", "faces", "rolls", "item", "ways", "out_of"),
    [
        ("poker-dice", [], 1, "two_pairs", 1800, 7776),
        ("poker-dice", [6, 6, 1, 1], 1, "full_house", 2, 6),
        ("poker-dice", [2, 3, 4, 5], 1, "straight", 2, 6),
        ("poker-dice", [1, 2, 3, 4], 1, "straight", 1, 6),
        ("yatzy", [1, 2, 3, 4, 5], 1, "small_straight", 1, 1),
        ("maxi-yatzy", [], 1, "full_straight", 720, 6**6),
        ("maxi-yatzy", [4] * 4, 4, "five_of_a_kind", 6**20 - 5**8 * 6**12, 6**20),
        ("yatzy", [], 1, "chance", 7776, 7776),
        ("yahtzee", [4, 4, 4, 4], 2, "yahtzee", 11 * 6**4, 6**6),
    ],
)
def test_odds_are_exact_and_not_reduced(variant, faces, rolls, item, ways, out_of):
    found = next(
        each for each in at_once(odds(get_variant(variant), faces, rolls)) if each.id == item
    )
    assert (found.ways, found.out_of, found.probability) == (ways, out_of, ways / out_of)


def test_the_chance_of_five_alike_in_a_whole_turn():
    found = next(each for each in at_once(odds(YAHTZEE, [], 3)) if each.id == "yahtzee")
    assert Fraction(found.ways, found.out_of) == Fraction(2_783_176, 6**10)


def test_odds_too_long_for_a_json_number_have_only_a_probability():
    found = at_once(odds(get_variant("maxi-yatzy"), [4] * 5, 30))[-1]
    assert (found.ways, found.out_of) == (None, None)
    assert found.probability == pytest.approx(1 - (5 / 6) ** 30)


def test_advice_takes_as_many_rolls_as_could_have_been_saved():
    maxi, dice = get_variant("maxi-yatzy"), [6, 6, 6, 6, 6, 1]
    values = [advise(sheet_position(maxi, dice, n, {"ones": 4})).moves[0].value for n in range(5)]
    assert values == sorted(set(values))
    with pytest.raises(Refusal, match="`rolls_left` is 0 to 4"):
        sheet_position(maxi, dice, 5, {"ones": 4})
