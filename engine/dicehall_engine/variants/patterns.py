"""What a box asks of the dice, and what it pays for them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from typing import NamedTuple

from ..dice import FACES, Dice
from .definition import Adds, BoxRules


class Pattern(NamedTuple):
    """At most one of its kinds is set. With none, any dice meet it."""

    face: int
    groups: tuple[int, ...]
    same_face: bool
    run: int
    faces: Dice

    @classmethod
    def of(cls, box: BoxRules) -> "Pattern":
        return cls(
            box.face or 0, box.groups or (), bool(box.same_face), box.run or 0, box.faces or ()
        )


class Payment(NamedTuple):
    points: int
    adds: Adds

    @classmethod
    def of(cls, box: BoxRules) -> "Payment":
        return cls(box.points or 0, box.added)

    def for_dice(self, dice: Dice, matched: int) -> int:
        """For dice that meet the box, and whose matched ones have that sum."""
        if self.adds == "nothing":
            return self.points
        return self.points + (matched if self.adds == "matched" else sum(dice))


def most_paid(box: BoxRules, count: int) -> int:
    payment, sums = Payment.of(box), matched_sums(Pattern.of(box), count)
    return max((payment.for_dice(*each) for each in sums.items()), default=0)


@lru_cache(256)
def matched_sums(pattern: Pattern, count: int) -> Mapping[Dice, int]:
    """For each sorted throw that meets the pattern, the highest sum of matched dice."""
    return {
        tuple(sorted(matched + others)): sum(matched)
        for matched in sorted(_ways_to_meet(pattern, count), key=sum)
        if len(matched) <= count
        for others in combinations_with_replacement(FACES, count - len(matched))
    }


def _ways_to_meet(pattern: Pattern, count: int) -> Iterable[Dice]:
    if pattern.face:
        return ((pattern.face,) * times for times in range(1, count + 1))
    if pattern.groups:
        return _ways_to_group(pattern.groups, pattern.same_face)
    if pattern.run:
        return (tuple(FACES[low : low + pattern.run]) for low in range(7 - pattern.run))
    return [pattern.faces] if pattern.faces else combinations_with_replacement(FACES, count)


def _ways_to_group(groups: tuple[int, ...], same_face: bool) -> set[Dice]:
    if not same_face:
        return {
            tuple(
                sorted(face for face, size in zip(faces, groups, strict=True) for _ in range(size))
            )
            for faces in permutations(FACES, len(groups))
        }
    ways: set[Dice] = {()}
    for size in groups:
        ways = {tuple(sorted(way + (face,) * size)) for way in ways for face in FACES}
    return ways
