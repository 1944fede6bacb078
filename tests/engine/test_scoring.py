from collections import Counter
from itertools import combinations, product

import pytest

from dicehall_engine.variants import get_variant
from dicehall_engine.variants.sheet import Choice
from tests.support.oracle import oracle_variant, their_box, their_situation, their_state

THROWS = list(product(range(1, 7), repeat=5))
POKER = get_variant("poker-dice")
DEFAULTS = POKER.complete_options({})


def points(variant, box, dice):
    choices = get_variant(variant).choices({}, tuple(map(int, dice)))
    return next(choice.points for choice in choices if choice.category == box)


def hand(labels):
    return tuple(POKER.face_labels.index(label) + 1 for label in labels.split())


@pytest.mark.parametrize("variant", ["yatzy", "yahtzee"])
def test_every_throw_in_every_box_agrees_with_the_oracle(variant):
    rules, oracle = get_variant(variant), oracle_variant(variant)
    assert sorted(map(their_box, rules.box_ids)) == sorted(oracle.categories)
    for dice in THROWS:
        assert rules.choices({}, dice) == [
            Choice(box, oracle.score(their_box(box), list(dice))) for box in rules.box_ids
        ]


@pytest.mark.parametrize("yahtzee_box", [0, 50])
def test_every_joker_case_agrees_with_the_oracle(yahtzee_box):
    rules, oracle = get_variant("yahtzee"), oracle_variant("yahtzee")
    others = [box for box in rules.box_ids if box != "yahtzee"]
    for filled in (boxes for size in range(len(others)) for boxes in combinations(others, size)):
        sheet = rules.sheet(dict.fromkeys(filled, 0) | {"yahtzee": yahtzee_box})
        state = their_state(rules, sheet)
        for face in range(1, 7):
            dice = (face,) * 5
            ours = {
                their_box(choice.category): rules.fill(sheet, choice).total - sheet.total
                for choice in rules.choices(sheet.boxes, dice)
            }
            legal = oracle.legal_actions(their_situation(rules, sheet, dice, 0))
            boxes = [action.removeprefix("score ") for action in legal]
            assert ours == {box: oracle.apply_score(state, list(dice), box)[1] for box in boxes}


@pytest.mark.parametrize(
    ("variant", "box", "dice", "expected"),
    [
        ("yahtzee", "small_straight", "12334", 30),
        ("yahtzee", "small_straight", "12346", 30),
        ("yahtzee", "small_straight", "34466", 0),
        ("yatzy", "small_straight", "23453", 0),
        ("yahtzee", "small_straight", "23453", 30),
        ("yatzy", "three_of_a_kind", "33345", 9),
        ("yahtzee", "three_of_a_kind", "33345", 18),
        ("yatzy", "four_of_a_kind", "33333", 12),
        ("yahtzee", "four_of_a_kind", "33333", 15),
        ("yatzy", "full_house", "14444", 0),
        ("yahtzee", "full_house", "14444", 0),
        ("yatzy", "full_house", "22222", 0),
        ("yahtzee", "full_house", "22222", 0),
        ("yatzy", "two_pairs", "12222", 0),
        ("yatzy", "two_pairs", "11346", 0),
    ],
)
def test_scores_that_are_often_got_wrong(variant, box, dice, expected):
    assert points(variant, box, dice) == expected


def test_a_joker_after_a_zero_pays_no_bonus_and_stays_out_of_the_upper_section():
    rules = get_variant("yahtzee")
    choices = rules.choices({"yahtzee": 0, "ones": 2}, (1, 1, 1, 1, 1))
    assert Choice("large_straight", 40, 0) in choices
    upper = {box.id for box in rules.boxes if box.section == "upper"}
    assert not upper & {choice.category for choice in choices}


@pytest.mark.parametrize(("variant", "bonus"), [("yatzy", 50), ("yahtzee", 35)])
def test_the_upper_bonus_comes_as_soon_as_it_is_reached(variant, bonus):
    rules = get_variant(variant)
    before = rules.sheet({"twos": 6, "threes": 12, "fours": 12, "fives": 15})
    sixes = next(c for c in rules.choices(before.boxes, (6, 6, 6, 1, 2)) if c.category == "sixes")
    after = rules.fill(before, sixes)
    assert (before.upper, before.upper_bonus, sixes.points) == (45, 0, 18)
    assert (after.upper_bonus, after.total) == (bonus, 63 + bonus)


def test_the_joker_bonus_does_not_count_toward_the_upper_bonus():
    rules = get_variant("yahtzee")
    sheet = rules.fill(rules.sheet({"yahtzee": 50}), Choice("ones", 5, 100))
    assert (sheet.upper, sheet.upper_bonus, sheet.extra_bonus, sheet.total) == (5, 0, 100, 155)


def test_the_ways_to_throw_each_poker_hand():
    ways = Counter(POKER.classify(dice).id for dice in THROWS)
    assert [(kind.id, ways[kind.id]) for kind in POKER.ranking(DEFAULTS)] == [
        ("five_of_a_kind", 6),
        ("four_of_a_kind", 150),
        ("full_house", 300),
        ("straight", 240),
        ("three_of_a_kind", 1200),
        ("two_pairs", 1800),
        ("one_pair", 3600),
        ("bust", 480),
    ]
    assert all(POKER.classify(kind.example) == kind for kind in POKER.ranking(DEFAULTS))


def test_only_identical_dice_draw():
    assert {POKER.strength(dice, DEFAULTS) for dice in THROWS} == set(range(1, 253))


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("A A 9 9 J", "K K 10 10 A"),
        ("A K Q J 9", "A K Q 10 9"),
        ("10 10 10 9 9", "9 9 9 A A"),
        ("10 J Q K A", "9 10 J Q K"),
        ("9 9 10 J Q", "A K Q J 9"),
        ("K K A 10 9", "K K Q J 10"),
        ("9 9 9 10 10", "10 J Q K A"),
    ],
)
def test_poker_tie_breaks(winner, loser):
    assert POKER.strength(hand(winner), DEFAULTS) > POKER.strength(hand(loser), DEFAULTS)


def test_the_straight_option_swaps_two_hands_and_no_others():
    swapped = POKER.complete_options({"straight_beats_full_house": True})
    order = ["A A A K Q", "A A A K K", "9 10 J Q K", "9 9 9 9 10"]
    strengths = [POKER.strength(hand(labels), swapped) for labels in order]
    assert strengths == sorted(strengths)
