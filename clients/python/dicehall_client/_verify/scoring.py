"""A seat's sheet or hand, written apart from the service so that it can be checked."""

from functools import cache
from itertools import combinations_with_replacement

from .checks import Fields
from .rules import FACES, Dice, Rules

_HANDS_BY_SHAPE = {
    (1, 1, 1, 1, 1): "bust",
    (2, 1, 1, 1): "one_pair",
    (2, 2, 1): "two_pairs",
    (3, 1, 1): "three_of_a_kind",
    (3, 2): "full_house",
    (4, 1): "four_of_a_kind",
    (5,): "five_of_a_kind",
}


class SheetCard:
    ends_with = "scored"

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._filled: dict[str, int] = {}
        self._extra_bonus = 0
        self.dice, self.roll_limit = rules.dice, rules.rolls

    @property
    def turns_played(self) -> int:
        return len(self._filled)

    @property
    def is_full(self) -> bool:
        return len(self._filled) == len(self._rules.boxes)

    @property
    def score(self) -> int:
        rules = self._rules
        upper = sum(points for box, points in self._filled.items() if rules.boxes[box].face)
        upper_bonus = rules.bonus_points if upper >= rules.bonus_threshold else 0
        return sum(self._filled.values()) + upper_bonus + self._extra_bonus

    def fill(self, box: str, dice: Dice, rolls: int) -> dict[str, int] | None:
        """What the dice pay in that box, if they may go there."""
        rules, joker, placement, bonus = self._rules, self._rules.joker, "none", 0
        if joker and joker.box in self._filled and len(set(dice)) == 1:
            placement, bonus = joker.placement, joker.bonus if self._filled[joker.box] else 0
        allowed = empty = [id for id in rules.boxes if id not in self._filled]
        own_box = [id for id in empty if rules.boxes[id].face == dice[0]]
        if rules.is_top_down:
            allowed = empty[:1]
        elif placement == "forced":
            allowed = own_box or [id for id in empty if not rules.boxes[id].face] or empty
        if box not in allowed:
            return None
        self._filled[box] = rules.boxes[box].pays(dice, is_wild=placement != "none" and not own_box)
        self._extra_bonus += bonus
        if rules.saves_rolls:
            self.roll_limit += rules.rolls - rolls
        return {"points": self._filled[box], "bonus": bonus}


class HandCard:
    ends_with = "stood"
    dice = 5

    def __init__(self, options: Fields) -> None:
        self._straight_beats_full_house = bool(options["straight_beats_full_house"])
        self.turns_played = self.score = 0
        self.is_full = False
        self.roll_limit = 3

    def keep(self, dice: Dice) -> dict[str, str | int]:
        """A hand's strength is its place among all hands, from 1 for the weakest."""
        self.score = 1 + _ranked(self._straight_beats_full_house).index(tuple(sorted(dice)))
        self.turns_played, self.is_full = 1, True
        return {"hand": _hand(dice), "strength": self.score}


def _hand(dice: Dice) -> str:
    if sorted(dice) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6]):
        return "straight"
    return _HANDS_BY_SHAPE[tuple(map(dice.count, _by_weight(dice)))]


@cache
def _ranked(straight_beats_full_house: bool) -> list[Dice]:
    """Every sorted throw, the weakest first."""
    kinds = list(_HANDS_BY_SHAPE.values())
    kinds.insert(kinds.index("full_house") + straight_beats_full_house, "straight")
    return sorted(
        combinations_with_replacement(FACES, 5),
        key=lambda dice: (kinds.index(_hand(dice)), _by_weight(dice)),
    )


def _by_weight(dice: Dice) -> list[int]:
    """The larger group first, then the higher face."""
    return sorted(set(dice), key=lambda face: (dice.count(face), face), reverse=True)
