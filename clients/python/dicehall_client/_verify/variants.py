"""Which rules a record is checked by. The client has its own copy of each built-in variant."""

import re
from typing import Any

from .checks import Fields, insist
from .rules import Rules, read_rules, unlisted_id

_VERSIONS = {
    "yatzy": (1, 2),
    "yahtzee": (1, 2),
    "yacht": (1,),
    "maxi-yatzy": (1,),
    "poker-dice": (1,),
}
_UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")


def is_built_in(id: str) -> bool:
    return id in _VERSIONS


def rules_for(record: Fields) -> Rules | None:
    """None in Poker Dice, which has no sheet."""
    variant, written = record["variant"], record.get("rules")
    id, version = variant["id"], variant["version"]
    if not is_built_in(id):
        insist(written is not None, f"The record has no `rules`, and {id!r} is not built in.")
        rules = read_rules(written)
        insist(
            not re.fullmatch("rules-[0-9a-f]{24}", id) or id == unlisted_id(record["rules"]),
            f"The record's `rules` are not those from which the id {id} follows.",
        )
        return rules
    insist(version in _VERSIONS[id], f"Version {version!r} of {id!r} needs a later client.")
    own = None if id == "poker-dice" else read_rules(_SHEETS[id](variant["options"]))
    insist(
        written is None or (own and own.score_as(read_rules(written))),
        f"The record's `rules` do not score as {id} does.",
    )
    return own


def _yatzy(options: Fields) -> Fields:
    order = options.get("order", "free")
    return {
        "order": order,
        "upper_bonus": {"threshold": 42 if order == "forced" else 63, "points": 50},
        "boxes": _upper_boxes_and(
            one_pair={"groups": [2]},
            two_pairs={"groups": [2, 2]},
            three_of_a_kind={"groups": [3]},
            four_of_a_kind={"groups": [4]},
            small_straight={"faces": [1, 2, 3, 4, 5], "points": 15},
            large_straight={"faces": [2, 3, 4, 5, 6], "points": 20},
            full_house={"groups": [3, 2]},
            chance={},
            yatzy={"groups": [5], "points": 50},
        ),
    }


def _yahtzee(options: Fields) -> Fields:
    return {
        "upper_bonus": {"threshold": 63, "points": 35},
        "joker": {
            "box": "yahtzee",
            "placement": options.get("joker", "forced"),
            "bonus": 100 if options.get("yahtzee_bonus", True) else 0,
        },
        "boxes": _upper_boxes_and(
            three_of_a_kind={"groups": [3], "adds": "all"},
            four_of_a_kind={"groups": [4], "adds": "all"},
            full_house={"groups": [3, 2], "points": 25},
            small_straight={"run": 4, "points": 30},
            large_straight={"run": 5, "points": 40},
            yahtzee={"groups": [5], "points": 50},
            chance={},
        ),
    }


def _yacht(_: Fields) -> Fields:
    return {
        "upper_bonus": {"threshold": 63, "points": 35},
        "boxes": _upper_boxes_and(
            four_of_a_kind={"groups": [4], "adds": "all"},
            full_house={"groups": [3, 2], "same_face": True},
            small_straight={"run": 4, "points": 15},
            large_straight={"run": 5, "points": 30},
            chance={},
            yacht={"groups": [5], "points": 50},
        ),
    }


def _maxi_yatzy(options: Fields) -> Fields:
    threshold, points = (75, 50) if options.get("bonus") == "finnish" else (84, 100)
    return {
        "dice": 6,
        "saved_rolls": options.get("saved_rolls", True),
        "upper_bonus": {"threshold": threshold, "points": points},
        "boxes": _upper_boxes_and(
            one_pair={"groups": [2]},
            two_pairs={"groups": [2, 2]},
            three_pairs={"groups": [2, 2, 2]},
            three_of_a_kind={"groups": [3]},
            four_of_a_kind={"groups": [4]},
            five_of_a_kind={"groups": [5]},
            small_straight={"faces": [1, 2, 3, 4, 5], "points": 15},
            large_straight={"faces": [2, 3, 4, 5, 6], "points": 20},
            full_straight={"faces": [1, 2, 3, 4, 5, 6], "points": 21},
            full_house={"groups": [3, 2]},
            castle={"groups": [3, 3]},
            tower={"groups": [4, 2]},
            chance={},
            maxi_yatzy={"groups": [6], "points": 100},
        ),
    }


def _upper_boxes_and(**lower: dict[str, Any]) -> list[Fields]:
    upper = {id: {"face": face} for face, id in enumerate(_UPPER, start=1)}
    return [{"id": id, **rule} for id, rule in (upper | lower).items()]


_SHEETS = {"yatzy": _yatzy, "yahtzee": _yahtzee, "yacht": _yacht, "maxi-yatzy": _maxi_yatzy}
