"""Whether a small field has enough unplayed games left to fill its later rounds.

That is a colouring of edges, which no matching algorithm decides, so it is searched for.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Set
from itertools import chain

Edge = tuple[int, int]
"""Two places in the field, the lower number first."""

# Finding a way is quick. Showing that there is none, as after people have left, can take hours.
_STEPS_FOR_A_CHOICE, _STEPS_IN_ALL = 500, 5000


def matchings(size: int, edges: Set[Edge]) -> Iterator[list[Edge]]:
    """Every way to give each place exactly one of these edges."""

    def among(places: list[int]) -> Iterator[list[Edge]]:
        if not places:
            yield []
        for other in places[1:]:
            if (edge := (places[0], other)) in edges:
                for rest in among([each for each in places if each not in edge]):
                    yield [edge, *rest]

    return among(list(range(size)))


def first_leaving_enough(
    size: int, choices: Iterable[list[Edge]], edges: Set[Edge], rounds: int
) -> list[Edge] | None:
    """The first choice without which the edges hold so many matchings that share none."""
    steps = 0

    def can_fill(edges: Set[Edge], rounds: int, last_step: int) -> bool:
        nonlocal steps
        steps += 1
        degrees = Counter(chain(*edges))
        tightest = min(range(size), key=degrees.__getitem__)
        if rounds <= 0 or degrees[tightest] < rounds:
            return rounds <= 0
        # Rounds can be played in any order, so one place's first edge is in the next or in none.
        first, *later = sorted(each for each in edges if tightest in each)
        for matching in matchings(size, edges - set(later)):
            if steps > last_step:
                return False
            if can_fill(edges - set(matching), rounds - 1, last_step):
                return True
        return steps <= last_step and can_fill(edges - {first}, rounds, last_step)

    for choice in choices:
        if can_fill(edges - set(choice), rounds, steps + _STEPS_FOR_A_CHOICE):
            return choice
        if steps > _STEPS_IN_ALL:
            break
    return None
