import random

import pytest

from dicehall_engine import Score, legal_choices
from dicehall_engine.room import DIFFICULTIES
from dicehall_engine.rules.moves import restriction_in
from dicehall_engine.strategy.levels import choose_move, command_for
from dicehall_engine.strategy.solutions import file_name
from dicehall_engine.variants import get_variant
from tests.support.sheets import lucky_dice
from tests.support.table import Table

FOURS = (4,) * 5


def offers(boxes, variant="yahtzee", dice=FOURS, **options):
    table = Table.playing(variant, options=options)
    table.fill(boxes)
    table.show(*dice)
    return {each.category: (each.points, each.bonus) for each in legal_choices(table.room)}


def test_a_free_joker_may_go_anywhere_but_passes_for_a_straight_only_with_its_own_box_filled():
    before = offers({"yahtzee": 50}, joker="free")
    assert len(before) == 12 and {bonus for _, bonus in before.values()} == {100}
    assert (before["large_straight"], before["fours"]) == ((0, 100), (20, 100))
    after = offers({"yahtzee": 50, "fours": 8}, joker="free")
    assert (after["large_straight"], after["ones"]) == ((40, 100), (0, 100))


def test_with_no_joker_five_alike_are_ordinary_dice_but_earn_the_bonus():
    found = offers({"yahtzee": 50, "fours": 8}, joker="none")
    assert (found["large_straight"], found["chance"]) == ((0, 100), (20, 100))
    assert offers({"yahtzee": 0}, joker="none")["chance"] == (20, 0)


def test_without_the_bonus_a_joker_is_still_forced():
    assert offers({"yahtzee": 50}, yahtzee_bonus=False) == {"fours": (20, 0)}


def test_a_forced_order_allows_one_box_says_why_and_lowers_the_bonus():
    assert offers({}, "yatzy", (6,) * 5, order="forced") == {"ones": (0, 0)}
    table = Table.playing("yatzy", options={"order": "forced"})
    table.fill({"ones": 2, "twos": 4, "threes": 6, "fours": 8, "fives": 10})
    table.show(6, 6, 1, 2, 3)
    assert restriction_in(table.room).reason.endswith("Sixes is next.")
    assert table.refusal(Score("a", "chance")) == "box_out_of_order"
    assert table.refusal(Score("a", "ones")) == "category_filled"
    table.do(Score("a", "sixes"))
    assert (table.room.sheets[0].upper, table.room.sheets[0].upper_bonus) == (42, 50)


@pytest.mark.parametrize(
    "rules", [*get_variant("yahtzee").every_way(), *get_variant("yatzy").every_way()], ids=file_name
)
def test_every_level_plays_every_house_rule_through_many_five_alike(rules):
    rng = random.Random(1)
    throws = [lucky_dice(rng) for _ in range(200)]
    table = Table.playing(rules.id, players=4, options=rules.house_rules, test_dice=throws)
    while turn := table.room.turn:
        table.do(command_for(choose_move(table.room, DIFFICULTIES[turn.seat]), table.on_turn))
    assert table.room.result.reason == "completed"
