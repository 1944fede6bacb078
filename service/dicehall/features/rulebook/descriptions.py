"""A variant as a frontend is told of it."""

from typing import Literal

from msgspec import Struct

from dicehall.core.variants.catalog import Entry
from dicehall.core.variants.solutions import Solver
from dicehall_engine.dice import Dice
from dicehall_engine.room import DIFFICULTIES, Difficulty
from dicehall_engine.variants import definition_of
from dicehall_engine.variants.base import OptionValue
from dicehall_engine.variants.definition import Rules, UpperBonus
from dicehall_engine.variants.sheet import SheetVariant


class OptionInfo(Struct):
    """A choice that a room can make. `value_labels` are in the order of `values`."""

    id: str
    description: str
    values: tuple[OptionValue, ...]
    default: OptionValue
    label: str
    value_labels: list[str]


class BoxInfo(Struct):
    id: str
    label: str
    description: str
    section: Literal["upper", "lower"]


class HandInfo(Struct):
    """A kind of hand. Rank 1 is the best, under the options asked for."""

    id: str
    label: str
    rank: int
    example: Dice


class VariantInfo(Struct):
    """All that a frontend needs to draw a game. A variant has either `boxes` or `hands`.

    `rules` are under the options asked for, and null in Poker Dice. Only a `published` variant is
    listed and rated. No new room takes one that is `withdrawn`.
    """

    id: str
    version: int
    versions: list[int]
    name: str
    face_labels: tuple[str, ...]
    options: list[OptionInfo]
    difficulties: tuple[Difficulty, ...]
    boxes: list[BoxInfo] | None
    upper_bonus: UpperBonus | None
    hands: list[HandInfo] | None
    summary: str
    dice: int
    rolls: int
    saved_rolls: bool
    rules: Rules | None
    solver: Solver
    published: bool
    withdrawn: bool


def describe(entry: Entry, solver: Solver) -> VariantInfo:
    rules = entry.variant
    boxes = upper_bonus = hands = None
    if isinstance(rules, SheetVariant):
        boxes = [BoxInfo(box.id, box.label, box.description, box.section) for box in rules.boxes]
        upper_bonus = rules.definition.upper_bonus
    else:
        ranking = enumerate(rules.kinds, start=1)
        hands = [HandInfo(kind.id, kind.label, rank, kind.example) for rank, kind in ranking]
    return VariantInfo(
        id=rules.id,
        version=rules.version,
        versions=entry.versions,
        name=rules.name,
        face_labels=rules.face_labels,
        options=[
            OptionInfo(
                each.id,
                each.description,
                each.values,
                each.default,
                each.label,
                [*each.labels.values()],
            )
            for each in rules.options
        ],
        difficulties=DIFFICULTIES,
        boxes=boxes,
        upper_bonus=upper_bonus,
        hands=hands,
        summary=rules.summary,
        dice=rules.dice,
        rolls=rules.rolls,
        saved_rolls=rules.saved_rolls,
        rules=definition_of(rules),
        solver=solver,
        published=entry.is_published,
        withdrawn=entry.is_withdrawn,
    )
