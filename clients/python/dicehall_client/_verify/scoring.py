"""What dice are worth in each game, written apart from the service so that it can be checked."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from .._errors import VerificationFailed
from .checks import Fields

Dice = Sequence[int]

_FACES = (6, 5, 4, 3, 2, 1)
_UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
_JOKER_POINTS = {"full_house": 25, "small_straight": 30, "large_straight": 40}
_HANDS_BY_SHAPE = {
    (1, 1, 1, 1, 1): "bust",
    (2, 1, 1, 1): "one_pair",
    (2, 2, 1): "two_pairs",
    (3, 1, 1): "three_of_a_kind",
    (3, 2): "full_house",
    (4, 1): "four_of_a_kind",
    (5,): "five_of_a_kind",
}


def card_for(variant: Fields) -> "SheetCard | HandCard":
    """A seat's empty sheet, or its hand to come."""
    match variant:
        case {"id": "yatzy" | "yahtzee", "version": 1 | 2}:
            return SheetCard(variant["id"], variant["options"])
        case {"id": "poker-dice", "version": 1}:
            return HandCard(variant["options"])
    raise VerificationFailed(
        f"Version {variant['version']!r} of {variant['id']!r} needs a later client."
    )


class SheetCard:
    ends_with = "scored"

    def __init__(self, game: str, options: Fields) -> None:
        self._options = options
        self._points_for = _yatzy_points if game == "yatzy" else _yahtzee_points
        self._upper_bonus = 50 if game == "yatzy" else 35
        self._is_top_down = options.get("order") == "forced"
        self._empty = list(self._points_for([1] * 5))
        self._filled: dict[str, int] = {}
        self._extra_bonus = 0

    @property
    def turns_played(self) -> int:
        return len(self._filled)

    @property
    def is_full(self) -> bool:
        return not self._empty

    @property
    def score(self) -> int:
        upper = sum(self._filled.get(box, 0) for box in _UPPER)
        upper_bonus = self._upper_bonus if upper >= (42 if self._is_top_down else 63) else 0
        return sum(self._filled.values()) + upper_bonus + self._extra_bonus

    def fill(self, box: str, dice: Dice) -> dict[str, int] | None:
        """What the dice pay in that box, if they may go there."""
        is_joker, own_box = _shape(dice) == (5,) and "yahtzee" in self._filled, _UPPER[dice[0] - 1]
        if box not in self._allowed(is_joker, own_box):
            return None
        points = self._points_for(dice)
        if is_joker and self._options.get("joker") != "none" and own_box in self._filled:
            points |= _JOKER_POINTS
        earns_bonus = is_joker and self._options.get("yahtzee_bonus", True)
        bonus = 100 if earns_bonus and self._filled["yahtzee"] else 0
        self._empty.remove(box)
        self._filled[box] = points[box]
        self._extra_bonus += bonus
        return {"points": points[box], "bonus": bonus}

    def _allowed(self, is_joker: bool, own_box: str) -> list[str]:
        if self._is_top_down:
            return self._empty[:1]
        if not is_joker or self._options.get("joker", "forced") != "forced":
            return self._empty
        if own_box in self._empty:
            return [own_box]
        return [box for box in self._empty if box not in _UPPER] or self._empty


class HandCard:
    ends_with = "stood"

    def __init__(self, options: Fields) -> None:
        self._straight_beats_full_house = bool(options["straight_beats_full_house"])
        self.turns_played = self.score = 0
        self.is_full = False

    def keep(self, dice: Dice) -> dict[str, str | int]:
        """A hand's strength is its place among all hands, from 1 for the weakest."""
        self.score = 1 + _ranked(self._straight_beats_full_house).index(tuple(sorted(dice)))
        self.turns_played, self.is_full = 1, True
        return {"hand": _hand(dice), "strength": self.score}


def _upper_points(dice: Dice) -> dict[str, int]:
    return {box: face * dice.count(face) for face, box in enumerate(_UPPER, start=1)}


def _yatzy_points(dice: Dice) -> dict[str, int]:
    pairs = _alike(2, dice)
    return _upper_points(dice) | {
        "one_pair": 2 * max(pairs, default=0),
        "two_pairs": 2 * sum(pairs) if len(pairs) == 2 else 0,
        "three_of_a_kind": 3 * sum(_alike(3, dice)),
        "four_of_a_kind": 4 * sum(_alike(4, dice)),
        "small_straight": 15 if sorted(dice) == [1, 2, 3, 4, 5] else 0,
        "large_straight": 20 if sorted(dice) == [2, 3, 4, 5, 6] else 0,
        "full_house": sum(dice) if _shape(dice) == (3, 2) else 0,
        "chance": sum(dice),
        "yatzy": 50 if _shape(dice) == (5,) else 0,
    }


def _yahtzee_points(dice: Dice) -> dict[str, int]:
    return _upper_points(dice) | {
        "three_of_a_kind": sum(dice) if _alike(3, dice) else 0,
        "four_of_a_kind": sum(dice) if _alike(4, dice) else 0,
        "full_house": 25 if _shape(dice) == (3, 2) else 0,
        "small_straight": 30 if _has_run(4, dice) else 0,
        "large_straight": 40 if _has_run(5, dice) else 0,
        "yahtzee": 50 if _shape(dice) == (5,) else 0,
        "chance": sum(dice),
    }


def _hand(dice: Dice) -> str:
    return "straight" if _has_run(5, dice) else _HANDS_BY_SHAPE[_shape(dice)]


@cache
def _ranked(straight_beats_full_house: bool) -> list[Dice]:
    """Every sorted throw, the weakest first."""
    kinds = list(_HANDS_BY_SHAPE.values())
    kinds.insert(kinds.index("full_house") + straight_beats_full_house, "straight")
    return sorted(
        combinations_with_replacement(sorted(_FACES), 5),
        key=lambda dice: (kinds.index(_hand(dice)), _by_weight(dice)),
    )


def _alike(times: int, dice: Dice) -> list[int]:
    """The faces that show at least this often, highest first."""
    return [face for face in _FACES if dice.count(face) >= times]


def _by_weight(dice: Dice) -> list[int]:
    """The larger group first, then the higher face."""
    return sorted(_alike(1, dice), key=dice.count, reverse=True)


def _shape(dice: Dice) -> tuple[int, ...]:
    return tuple(map(dice.count, _by_weight(dice)))


def _has_run(length: int, dice: Dice) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in dice)
