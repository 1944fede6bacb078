"""Rules for tests: a small sheet, and random ones."""

import contextlib
import json
import secrets

import msgspec

from dicehall_engine import Refusal, load_rules
from dicehall_engine.variants import get_rules

KITCHEN = {
    "name": "Kitchen table",
    "dice": 5,
    "upper_bonus": {"threshold": 20, "points": 10},
    "boxes": [
        {"id": "sixes", "label": "Sixes", "face": 6},
        {"id": "two_pairs", "label": "Two Pairs", "groups": [2, 2]},
        {"id": "straight", "label": "Straight", "run": 4, "points": 30},
        {"id": "yatzy", "label": "Yatzy", "groups": [5], "points": 50, "adds": "all"},
        {"id": "chance", "label": "Chance"},
    ],
}


def written(id, **options):
    """A built-in variant's rules, as the service shows them."""
    return json.loads(msgspec.json.encode(get_rules(id, None, options).definition))


def new_rules(**changes):
    """The kitchen's rules under a new name: a new variant, which shares their solution."""
    return KITCHEN | {"name": f"Table {secrets.token_hex(6)}"} | changes


def random_rules(rng, boxes=range(1, 25), **fixed):
    """Valid rules, with every kind of pattern, payment, bonus and Joker."""
    while True:
        with contextlib.suppress(Refusal):
            load_rules(rules := _any_rules(rng, rng.choice(boxes), fixed))
            return rules


def _any_rules(rng, count, fixed):
    rules = {
        "name": "Random",
        "dice": rng.randint(3, 6),
        "rolls": rng.choice([1, 2, 3, 3, 4, 5]),
        "saved_rolls": rng.random() < 0.3,
        "order": rng.choice(["free"] * 4 + ["forced"]),
    } | fixed
    dice, has_joker = rules["dice"], count > 6 and rules["order"] == "free" and rng.random() < 0.4
    faces = rng.sample(range(1, 7), 6 if has_joker else rng.randint(0, min(6, count)))
    patterns = [{"face": face} for face in faces] + [{"groups": [dice]}] * has_joker
    patterns += [_lower_pattern(rng, dice) for _ in range(count - len(patterns))]
    boxes = [
        {"id": f"box_{number}", "label": f"Box {number}", **pattern, **_payment(rng, pattern)}
        for number, pattern in enumerate(patterns)
    ]
    if faces and rng.random() < 0.8:
        threshold = rng.randint(1, round(0.7 * dice * sum(faces)))
        rules["upper_bonus"] = {
            "threshold": threshold,
            "points": rng.choice([10, 35, 50, 100, 200]),
        }
    if has_joker:
        placement, bonus = rng.choice(["forced", "free", "none"]), rng.choice([0, 50, 100])
        rules["joker"] = {"box": "box_6", "placement": placement, "bonus": bonus}
    return rules | {"boxes": rng.sample(boxes, count)}


def _lower_pattern(rng, dice):
    groups = [rng.randint(1, dice)]
    while sum(groups) < dice and rng.random() < 0.5:
        groups.append(rng.randint(1, dice - sum(groups)))
    return rng.choice(
        [
            {},
            {"groups": groups},
            {"groups": groups, "same_face": rng.random() < 0.5},
            {"run": rng.randint(2, dice)},
            {"faces": rng.choices(range(1, 7), k=rng.randint(1, dice))},
        ]
    )


def _payment(rng, pattern):
    if rng.random() < (0.8 if "face" in pattern else 0.3):
        return {}
    points = rng.choice([0, 5, 15, 25, 30, 40, 50, 100, 200])
    return {
        "points": points,
        "adds": rng.choice(["matched", "all", *["nothing"] * 2 * bool(points)]),
    }
