"""The rules of a game on a score sheet, read from JSON that nobody vouches for."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement
from typing import Any

from .checks import Fields, insist

Dice = Sequence[int]

FACES = range(1, 7)
_POINTS = range(201)
_MOST_BOXES = 24
_LONGEST_JSON = 100_000
_PATTERNS = ("face", "groups", "run", "faces")
# Of the rules and of their parts, in the order in which a service writes them.
_FIELDS = [
    "name",
    "summary",
    "dice",
    "rolls",
    "saved_rolls",
    "order",
    "boxes",
    "upper_bonus",
    "joker",
    "id",
    "label",
    "description",
    "face",
    "groups",
    "same_face",
    "run",
    "faces",
    "threshold",
    "points",
    "adds",
    "box",
    "placement",
    "bonus",
]


@dataclass(frozen=True)
class Box:
    face: int | None
    groups: Sequence[int]
    same_face: bool
    run: int | None
    faces: Sequence[int]
    points: int
    adds: str

    def pays(self, dice: Dice, *, is_wild: bool = False) -> int:
        """Wild dice meet any lower box, with all of them matched."""
        matched = self._matched(dice) or (sum(dice) if is_wild and not self.face else 0)
        added = {"matched": matched, "all": sum(dice), "nothing": 0}[self.adds]
        return self.points + added if matched else 0

    def _matched(self, dice: Dice) -> int:
        """The highest sum of dice that meet the pattern, or 0 if none do."""
        if self.face:
            return self.face * dice.count(self.face)
        if self.groups:
            return max(self._sums_of(self.groups, list(dice)), default=0)
        if self.run:
            ways: list[Dice] = [range(low, low + self.run) for low in FACES]
        else:
            ways = [self.faces or dice]
        shown = (way for way in ways if all(way.count(face) <= dice.count(face) for face in way))
        return max(map(sum, shown), default=0)

    def _sums_of(self, groups: Sequence[int], dice: list[int]) -> set[int]:
        if not groups:
            return {0}
        size, sums = groups[0], set[int]()
        for face in {face for face in dice if dice.count(face) >= size}:
            spare = [face] * (dice.count(face) - size) if self.same_face else []
            rest = [each for each in dice if each != face] + spare
            sums |= {face * size + more for more in self._sums_of(groups[1:], rest)}
        return sums


@dataclass(frozen=True)
class Joker:
    box: str
    placement: str
    bonus: int


@dataclass(frozen=True)
class Rules:
    dice: int
    rolls: int
    saves_rolls: bool
    is_top_down: bool
    boxes: Mapping[str, Box]
    bonus_threshold: int
    bonus_points: int
    joker: Joker | None

    def score_as(self, other: "Rules") -> bool:
        """Whether they allow and pay the same, however their boxes are written."""
        ids = list if self.is_top_down else set
        return (
            replace(self, boxes={}) == replace(other, boxes={})
            and ids(self.boxes) == ids(other.boxes)
            and all(
                box == other.boxes[id] or self._payments(box) == self._payments(other.boxes[id])
                for id, box in self.boxes.items()
            )
        )

    def _payments(self, box: Box) -> list[int | None]:
        throws = combinations_with_replacement(FACES, self.dice)
        jokers = [box.pays([face] * self.dice, is_wild=True) for face in FACES if self.joker]
        return [box.face, *map(box.pays, throws), *jokers]


def read_rules(written: Any) -> Rules:
    _require(isinstance(written, dict), "they must be an object")
    _require(len(json.dumps(written, ensure_ascii=False)) <= _LONGEST_JSON, "they are too long")
    listed = _objects(written.get("boxes"), "boxes")
    _require(0 < len(listed) <= _MOST_BOXES, f"they must have 1 to {_MOST_BOXES} `boxes`")
    boxes = dict(map(_read_box, listed))
    _require(len(boxes) == len(listed), "two boxes have one `id`")
    bonus, joker = written.get("upper_bonus"), written.get("joker")
    _objects([each for each in (bonus, joker) if each is not None], "upper_bonus` and `joker")
    return Rules(
        dice=_field(written, "dice", range(3, 7), 5),
        rolls=_field(written, "rolls", range(1, 6), 3),
        saves_rolls=_field(written, "saved_rolls", (False, True), False),
        is_top_down=_field(written, "order", ("free", "forced"), "free") == "forced",
        boxes=boxes,
        bonus_threshold=0 if bonus is None else _field(bonus, "threshold", _POINTS),
        bonus_points=0 if bonus is None else _field(bonus, "points", _POINTS),
        joker=None if joker is None else _read_joker(joker, list(boxes)),
    )


def unlisted_id(written: Fields) -> str:
    """From the JSON as it was served, though whoever saved it may have sorted its fields."""

    def as_served(part: Any) -> Any:
        if not isinstance(part, dict):
            return list(map(as_served, part)) if isinstance(part, list) else part
        always = ("upper_bonus", "joker") if part is written else ()
        names = (name for name in _FIELDS if part.get(name) is not None or name in always)
        return {name: as_served(part.get(name)) for name in names}

    text = json.dumps(as_served(written), separators=(",", ":"), ensure_ascii=False)
    return f"rules-{hashlib.sha256(text.encode()).hexdigest()[:24]}"


def _read_box(box: Fields) -> tuple[str, Box]:
    id = box.get("id")
    _require(isinstance(id, str) and re.fullmatch("[a-z0-9_]{1,32}", id), "a box has no valid `id`")
    _require(sum(bool(box.get(name)) for name in _PATTERNS) <= 1, f"`{id}` has two patterns")
    usually_adds = "matched" if box.get("points") is None else "nothing"
    return str(id), Box(
        face=_field(box, "face", FACES, None),
        groups=_small_numbers(box, "groups"),
        same_face=_field(box, "same_face", (False, True), False),
        run=_field(box, "run", FACES, None),
        faces=_small_numbers(box, "faces"),
        points=_field(box, "points", _POINTS, 0),
        adds=_field(box, "adds", ("matched", "all", "nothing"), usually_adds),
    )


def _read_joker(joker: Fields, ids: Sequence[str]) -> Joker:
    placement = _field(joker, "placement", ("forced", "free", "none"))
    return Joker(_field(joker, "box", ids), placement, _field(joker, "bonus", _POINTS))


def _field(part: Fields, name: str, allowed: Sequence[object], *default: object) -> Any:
    value = part.get(name)
    if value is None and default:
        return default[0]
    _require(type(value) is type(allowed[0]) and value in allowed, f"`{name}` has no valid value")
    return value


def _small_numbers(box: Fields, name: str) -> list[int]:
    numbers = [] if box.get(name) is None else box[name]
    _require(isinstance(numbers, list) and len(numbers) <= 6, f"`{name}` has no valid value")
    return [_field({name: number}, name, FACES) for number in numbers]


def _objects(parts: Any, name: str) -> list[Fields]:
    are_objects = isinstance(parts, list) and all(isinstance(part, dict) for part in parts)
    _require(are_objects, f"`{name}` must be objects")
    return list(parts)


def _require(holds: object, complaint: str) -> None:
    insist(holds, f"The record's `rules` cannot be read: {complaint}.")
