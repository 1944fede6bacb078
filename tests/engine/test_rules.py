"""Rules as data: reading them, and playing by them."""

import hashlib
import json
import random
import re
from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import msgspec
import pytest

from dicehall_engine import Refusal, Roll, Score, legal_choices, load_rules, replay
from dicehall_engine.commands import Hold, Rematch, TimeOut
from dicehall_engine.variants import BUILT_IN, definition_of, get_rules, get_variant
from tests.support.rules import KITCHEN, random_rules
from tests.support.table import Table

UPPER = [{"id": f"face_{face}", "label": "Upper", "face": face} for face in range(1, 7)]
ALIKE = {"id": "alike", "label": "Alike", "groups": [5], "points": 50}
JOKER = {"box": "alike", "placement": "forced", "bonus": 100}


def with_box(**fields):
    return {"name": "Test", "boxes": [{"id": "box", "label": "Box"} | fields]}


def every_case(rules):
    """Every throw as the sheet fills from the top down, and every Joker on every sheet."""
    ids = list(rules.box_ids)
    for played, dice in product(range(len(ids)), combinations_with_replacement(range(1, 7), 5)):
        yield dict.fromkeys(ids[:played], 0), dice
    others = [box for box in ids if box != "yahtzee"]
    for size in range(len(others)) if "yahtzee" in ids else ():
        for filled, held, face in product(combinations(others, size), (0, 50), range(1, 7)):
            yield dict.fromkeys(filled, 0) | {"yahtzee": held}, (face,) * 5


# Digests of what release 0.3.0, in which these games were code, answered in every case.
@pytest.mark.parametrize(
    ("variant", "version", "options", "recorded"),
    [
        ("yatzy", 1, {}, "f0c5eef3701829bc"),
        ("yatzy", 2, {}, "f0c5eef3701829bc"),
        ("yatzy", 2, {"order": "forced"}, "1b7cea1778be0c6d"),
        ("yahtzee", 1, {}, "6c163c1f852c9bfb"),
        ("yahtzee", 2, {}, "6c163c1f852c9bfb"),
        ("yahtzee", 2, {"yahtzee_bonus": False}, "8ba49910366eb2fd"),
        ("yahtzee", 2, {"joker": "free"}, "9ad48bc96ceb1755"),
        ("yahtzee", 2, {"joker": "free", "yahtzee_bonus": False}, "916d75c0943cf3c3"),
        ("yahtzee", 2, {"joker": "none"}, "58742c80a91a539a"),
        ("yahtzee", 2, {"joker": "none", "yahtzee_bonus": False}, "fc2be2631cea773e"),
    ],
)
def test_released_rules_allow_and_pay_what_they_did(variant, version, options, recorded):
    rules = get_rules(variant, version, options)
    bonus, boxes = rules.definition.upper_bonus, [(b.id, b.label, b.section) for b in rules.boxes]
    digest = hashlib.sha256(repr((bonus.threshold, bonus.points, boxes)).encode())
    for filled, dice in every_case(rules):
        choices = list(map(msgspec.structs.astuple, rules.choices(filled, dice)))
        restriction = rules.restriction(filled, dice)
        digest.update(repr((choices, restriction and restriction[1:])).encode())
    assert digest.hexdigest()[:16] == recorded


def meets(box, chosen):
    """Whether just these dice are a box's matched dice, by the plainest reading of its pattern."""
    if "face" in box:
        return set(chosen) == {box["face"]}
    if "run" in box:
        return chosen == tuple(range(chosen[0], chosen[0] + box["run"]))
    if "faces" in box:
        return chosen == tuple(sorted(box["faces"]))
    return sum(box["groups"]) == len(chosen) and any(
        (box.get("same_face") or len(set(faces)) == len(faces))
        and Counter(chosen)
        == sum(map(lambda f, n: Counter({f: n}), faces, box["groups"]), Counter())
        for faces in product(set(chosen), repeat=len(box["groups"]))
    )


def test_every_pattern_pays_what_a_search_of_all_the_dice_finds():
    rng = random.Random(1)
    for written in (random_rules(rng, range(6, 7), order="free") for _ in range(60)):
        rules, count = load_rules(written), written["dice"]
        for dice in (tuple(rng.choices(range(1, rng.randint(3, 7)), k=count)) for _ in range(15)):
            parts = {part for n in range(count) for part in combinations(sorted(dice), n + 1)}
            for box, choice in zip(written["boxes"], rules.choices({}, dice), strict=True):
                has_pattern = box.keys() & {"face", "run", "faces", "groups"}
                sums = [sum(part) for part in parts if not has_pattern or meets(box, part)]
                added = {"matched": max(sums, default=0), "all": sum(dice), "nothing": 0}
                paid = box.get("points", 0) + added[box.get("adds", "matched")]
                assert choice.points == (paid if sums else 0), (box, dice)


@pytest.mark.parametrize(
    ("variant", "dice", "paying"),
    [
        ("yacht", "44444", "fours 20 four_of_a_kind 20 full_house 20 chance 20 yacht 50"),
        ("yacht", "34561", "ones 1 threes 3 fours 4 fives 5 sixes 6 small_straight 15 chance 19"),
        (
            "maxi-yatzy",
            "222555",
            "twos 6 fives 15 one_pair 10 two_pairs 14 three_of_a_kind 15 full_house 19 castle 21 "
            "chance 21",
        ),
        (
            "maxi-yatzy",
            "333366",
            "threes 12 sixes 12 one_pair 12 two_pairs 18 three_of_a_kind 9 four_of_a_kind 12 "
            "full_house 21 tower 24 chance 24",
        ),
        (
            "maxi-yatzy",
            "111111",
            "ones 6 one_pair 2 three_of_a_kind 3 four_of_a_kind 4 five_of_a_kind 5 chance 6 "
            "maxi_yatzy 100",
        ),
    ],
)
def test_what_the_newer_variants_pay(variant, dice, paying):
    choices = get_variant(variant).choices({}, tuple(map(int, dice)))
    assert " ".join(f"{each.category} {each.points}" for each in choices if each.points) == paying


def test_a_joker_pays_a_box_that_it_does_not_meet_with_all_dice_matched():
    pairs = {"id": "pairs", "label": "Pairs", "groups": [2, 2]}
    pair = {"id": "pair", "label": "Pair", "groups": [2]}
    rules = load_rules({"name": "Test", "boxes": [*UPPER, ALIKE, pairs, pair], "joker": JOKER})
    choices = rules.choices({"alike": 50, "face_4": 8}, (4,) * 5)
    assert list(map(msgspec.structs.astuple, choices)) == [("pairs", 20, 100), ("pair", 8, 100)]


def test_the_id_follows_from_the_rules_and_their_texts_however_they_are_spelt():
    usual = load_rules(KITCHEN)
    sixes, pairs, straight, yatzy, chance = KITCHEN["boxes"]
    spelt_out = dict(reversed(KITCHEN.items())) | {
        "name": " Kitchen table ",
        "summary": usual.summary,
        "rolls": "3",
        "saved_rolls": False,
        "order": "Free",
        "joker": None,
        "boxes": [
            sixes | {"points": 0, "adds": "matched", "groups": [], "description": ""},
            pairs | {"same_face": False, "run": None},
            straight | {"adds": "nothing", "description": usual.boxes[2].description},
            yatzy | {"same_face": True, "points": 50.0},
            chance,
        ],
    }
    assert load_rules(spelt_out) is usual
    others = [{"name": "Other"}, {"summary": "Ours."}, {"boxes": KITCHEN["boxes"][::-1]}]
    assert len({usual.id, *(load_rules(KITCHEN | each).id for each in others)}) == 4


def test_rules_can_be_sent_back_as_they_are_shown():
    rng = random.Random(1)
    built_in = [way for id in BUILT_IN for way in get_variant(id).every_way()]
    for rules in (*built_in, *(load_rules(random_rules(rng)) for _ in range(100))):
        if definition := definition_of(rules):
            shown = msgspec.json.encode(definition)
            assert b"description" not in shown and b"summary" not in shown
            assert load_rules(json.loads(shown)).definition == definition


@pytest.mark.parametrize(
    ("fields", "description"),
    [
        ({}, "Any dice: add up all five."),
        ({"face": 4}, "Add up the dice that show 4."),
        ({"face": 4, "points": 1}, "Any die that shows 4: 1 point."),
        ({"groups": [3]}, "Three dice alike: add up those three."),
        ({"groups": [2, 2], "adds": "all"}, "Two different pairs: add up all five."),
        ({"groups": [2, 3], "points": 25}, "Three of one number and two of another: 25 points."),
        (
            {"groups": [5], "points": 50, "adds": "all"},
            "All five dice alike: 50 points plus the sum of all five.",
        ),
        ({"run": 4, "points": 30}, "Four numbers in a row: 30 points."),
        ({"faces": [6, 5, 4]}, "Dice that show 4, 5 and 6: add up those three."),
        ({"description": "Ours."}, "Ours."),
    ],
)
def test_a_description_is_written_from_its_rule(fields, description):
    assert load_rules(with_box(**fields)).boxes[0].description == description


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ([], "In the rules, expected an object"),
        ({"boxes": KITCHEN["boxes"]}, "`name` is required"),
        (KITCHEN | {"name": "\u200b"}, "`name` is required"),
        (KITCHEN | {"name": "x" * 41}, "`name` must have at most 40 characters"),
        (KITCHEN | {"summary": "a\x1b[2J"}, "`summary` must not contain control"),
        (KITCHEN | {"dice": 7}, "`dice` must be a whole number from 3 to 6"),
        (KITCHEN | {"rolls": True}, "`rolls` must be a whole number from 1 to 5"),
        (KITCHEN | {"order": "any"}, "`order` must be one of: free, forced"),
        (KITCHEN | {"bonus\n": 1}, "no field `bonus\\n`. Use: name, summary, dice"),
        (KITCHEN | {"boxes": []}, "`boxes` must be a list of 1 to 24"),
        (KITCHEN | {"boxes": [ALIKE] * 25}, "`boxes` must be a list of 1 to 24"),
        (KITCHEN | {"boxes": ["ones"]}, "In `boxes[0]`, expected an object"),
        (with_box(id="One Pair"), "In `boxes[0]`, `id` must be 1 to 32 lower-case"),
        (with_box(id="__"), "`id` must be"),
        (with_box(id="box\n"), "`id` must be"),
        (with_box(label=None), "In box `box` (`boxes[0]`), `label` is required"),
        (with_box(face=7), "`face` must be a whole number from 1 to 6"),
        (with_box(face=1, run=3), "only one of `face` and `run`"),
        (with_box(groups=[3, 3]), "`groups` must add up to at most 5"),
        (with_box(groups=3), "`groups` must be a list"),
        (with_box(run=6), "`run` must be a whole number from 1 to 5"),
        (with_box(faces=[1] * 6), "`faces` must be a list of up to 5"),
        (with_box(run=3, same_face=True), "`same_face` goes only with `groups`"),
        (with_box(points=201), "`points` must be a whole number from 0 to 200"),
        (with_box(points=2.5), "`points` must be a whole number"),
        (with_box(points=0), "nothing is ever paid"),
        (with_box(adds="sum"), "`adds` must be one of: matched, all, nothing"),
        (KITCHEN | {"boxes": [ALIKE, ALIKE | {"id": "a_like"}]}, "must differ from `alike`"),
        (KITCHEN | {"boxes": [UPPER[0], UPPER[0] | {"id": "b"}]}, "a face has one box"),
        (KITCHEN | {"upper_bonus": {"threshold": 31, "points": 1}}, "must be at most 30"),
        (KITCHEN | {"upper_bonus": {"threshold": 3}}, "In `upper_bonus`, `points` is required"),
        (KITCHEN | {"boxes": [ALIKE]}, "Add a box with a `face`"),
        (KITCHEN | {"joker": JOKER}, "six upper boxes"),
        (KITCHEN | {"boxes": UPPER, "joker": JOKER}, "all dice alike, with `groups`: [5]"),
        (KITCHEN | {"boxes": [*UPPER, ALIKE], "joker": JOKER, "order": "forced"}, "must be free"),
        (KITCHEN | {"boxes": [*UPPER, ALIKE], "joker": JOKER | {"box": "x"}}, "one of: alike"),
    ],
)
def test_a_mistake_is_named_with_what_would_be_right(rules, message):
    with pytest.raises(Refusal, match=re.escape(message)) as caught:
        load_rules(rules)
    assert caught.value.code == "invalid_rules"


def test_unused_rolls_are_saved_for_a_seats_next_turn_and_not_for_its_next_round():
    table = Table.playing(load_rules(KITCHEN | {"saved_rolls": True}), turn_seconds=5)
    table.play_turn()
    table.wait(5)
    table.do(TimeOut())
    assert [sheet.saved_rolls for sheet in table.room.sheets] == [2, 2]
    for left in (4, 3, 2, 1, 0):
        table.do(Roll("a"))
        assert (table.room.turn.rolls_left, table.room.turn.roll_limit) == (left, 5)
    assert table.refusal(Roll("a")) == "no_rolls_left"
    table.do(Score("a", legal_choices(table.room)[0].category))
    assert [sheet.saved_rolls for sheet in table.room.sheets] == [0, 2]
    table.play_out()
    for player in "ab":
        table.do(Rematch(player))
    assert table.room.turn.roll_limit == 3 and replay(table.log) == table.room


@pytest.mark.parametrize("count", [3, 6])
def test_a_room_has_as_many_dice_as_its_rules(count):
    rules = load_rules(with_box() | {"dice": count})
    table = Table.playing(rules)
    table.do(Roll("a"))
    assert len(table.room.turn.dice) == count
    assert table.refusal(Hold("a", [count])) == "invalid_held"
    assert table.refusal(Roll("a", range(count))) == "all_dice_held"
    table.do(Roll("a", range(1, count)))
    with pytest.raises(Refusal, match="faces, each"):
        Table(rules, test_dice=[[1] * 5])


def test_only_a_room_whose_variant_is_not_built_in_carries_its_rules():
    assert b'"boxes":[' in msgspec.json.encode(Table(load_rules(KITCHEN)).room)
    assert b"rules" not in msgspec.json.encode(Table("maxi-yatzy").room)
