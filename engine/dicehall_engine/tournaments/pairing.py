"""Pairing one round. Each pair has its leader first, and one player alone has the bye.

A Swiss round is the cheapest matching of its players, in which the bye is one more opponent.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import rustworkx

from .lookahead import Edge, first_leaving_enough, matchings

Pair = tuple[int, ...]

# The time to match grows with the cube of a field, so a large one is matched in blocks. One of
# this size always has a pairing without repeats, even in the last of twenty rounds.
_BLOCK = 48
# Only a small field plays enough of its possible games to run out of new opponents.
_MOST_LOOKED_AHEAD = 12


class Meeting(NamedTuple):
    players: Pair
    absent: Pair = ()
    """Those who forfeited it."""


class _Cost(NamedTuple):
    """What is wrong with a pair. Any amount of one field is worse than all of the later ones."""

    repeats: int = 0
    bye_after_a_forfeit: int = 0
    earlier_byes: int = 0
    same_seat_three_times: int = 0
    bye_for_a_newcomer: int = 0
    places_below_the_bye: int = 0
    squared_gap: int = 0


class _Past:
    def __init__(self, meetings: Iterable[Meeting]) -> None:
        self.met = Counter[frozenset[int]]()
        self.seats = defaultdict[int, list[int]](list)
        self.forfeited_last = dict[int, bool]()
        for players, absent in meetings:
            self.met[frozenset(players)] += 1
            for seat, player in enumerate(players if players[1:] else ()):
                self.seats[player].append(seat)
                self.forfeited_last[player] = player in absent

    def seat_due(self, player: int) -> int | None:
        """The one that they must have, after having the other twice running."""
        match self.seats[player][-2:]:
            case [before, last] if before == last:
                return 1 - last
        return None

    def claim_to_lead(self, player: int) -> tuple[int, int, int]:
        """The least is the best."""
        seats, due = self.seats[player], self.seat_due(player)
        return 0 if due is None else 2 * due - 1, seats.count(0), seats[-1:] == [0]


def swiss_rounds(players: int) -> int:
    return (players - 1).bit_length()


def swiss(points: Mapping[int, float], earlier: Iterable[Meeting], rounds_after: int) -> list[Pair]:
    """`points` has the players who are left, the best first."""
    players, past, pairs = list(points), _Past(earlier), list[Pair]()
    if len(players) >= 2 * _BLOCK and len(players) % 2:
        costs = _costs_of_the_bye(players, past)
        pairs.append((players.pop(costs.index(min(costs))),))
    for block in _blocks(players, past):
        pairs += _match({each: points[each] for each in block}, past, rounds_after)
    seated = (tuple(sorted(each, key=past.claim_to_lead)) for each in pairs)
    return sorted(seated, key=len, reverse=True)


def round_robin_rounds(players: int) -> int:
    return players - 1 + players % 2


def round_robin(players: Sequence[int], round: int) -> list[Pair]:
    """Those whose places add up to the same, on a ring, meet. One place is left over."""
    ring, pairs = round_robin_rounds(len(players)), list[Pair]()
    for one in range(ring):
        other = (round - 1 - one) % ring
        if one < other or (one == other and ring < len(players)):
            other = ring if one == other else other
            pairs.append((one, other) if (one + other) % 2 else (other, one))
        elif one == other:
            pairs.append((one,))
    return [
        tuple(players[place] for place in pair) for pair in sorted(pairs, key=len, reverse=True)
    ]


def _blocks(players: list[int], past: _Past) -> Iterator[list[int]]:
    """From the top of the table, so that no more than half of any block is due the same seat."""
    due = {each: past.seat_due(each) for each in players}
    while len(players) >= 2 * _BLOCK:
        delay = dict.fromkeys(players, 0)
        for seat in (0, 1):
            same = [each for each in players if due[each] == seat]
            too_many_for_later = max(0, len(same) - (len(players) - _BLOCK) // 2)
            delay |= dict.fromkeys(same[:too_many_for_later], -1)
            delay |= dict.fromkeys(same[_BLOCK // 2 :], 1)
        block = set(sorted(players, key=delay.__getitem__)[:_BLOCK])
        yield [each for each in players if each in block]
        players = [each for each in players if each not in block]
    yield players


def _match(points: Mapping[int, float], past: _Past, rounds_after: int) -> list[Pair]:
    players, costs = list(points), _costs(points, past)
    size = len(players) + len(players) % 2
    weights = _as_numbers(costs, size // 2)
    chosen = _cheapest(size, weights)
    if size <= _MOST_LOOKED_AHEAD:
        chosen = _leaving_new_opponents(size, chosen, costs, weights, rounds_after)
    return [tuple(players[place] for place in each if place < len(players)) for each in chosen]


def _costs(points: Mapping[int, float], past: _Past) -> dict[Edge, _Cost]:
    """By places in the table. The bye has the place after the last."""
    players, due = list(points), list(map(past.seat_due, points))
    costs = {
        (one, other): _Cost(
            repeats=past.met[frozenset((player, opponent))],
            same_seat_three_times=due[one] is not None and due[one] == due[other],
            squared_gap=round(2 * (points[player] - points[opponent])) ** 2,
        )
        for (one, player), (other, opponent) in combinations(enumerate(players), 2)
    }
    byes = _costs_of_the_bye(players, past) if len(players) % 2 else []
    return costs | {(place, len(players)): cost for place, cost in enumerate(byes)}


def _costs_of_the_bye(players: Sequence[int], past: _Past) -> list[_Cost]:
    return [
        _Cost(
            bye_after_a_forfeit=past.forfeited_last.get(player, False),
            earlier_byes=past.met[frozenset([player])],
            bye_for_a_newcomer=not past.seats[player],
            places_below_the_bye=len(players) - place,
        )
        for place, player in enumerate(players, 1)
    ]


def _as_numbers(costs: Mapping[Edge, _Cost], pairs: int) -> dict[Edge, int]:
    """Numbers whose sums over so many pairs are in the same order as the costs' sums."""
    numbers = dict.fromkeys(costs.values(), 0)
    for amounts in zip(*numbers, strict=True):
        base = pairs * max(amounts) + 1
        for cost, amount in zip(numbers, amounts, strict=True):
            numbers[cost] = numbers[cost] * base + amount
    return {edge: numbers[cost] for edge, cost in costs.items()}


def _cheapest(size: int, weights: Mapping[Edge, int]) -> list[Edge]:
    graph, ceiling = rustworkx.PyGraph[int, int](), max(weights.values(), default=0) + 1
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(*edge, ceiling - weight) for edge, weight in weights.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(each), max(each)) for each in matching)


def _leaving_new_opponents(
    size: int,
    cheapest: list[Edge],
    costs: Mapping[Edge, _Cost],
    weights: Mapping[Edge, int],
    rounds_after: int,
) -> list[Edge]:
    """The cheapest matching after which the later rounds need no repeat, if there is one."""

    def choices() -> Iterator[list[Edge]]:
        yield cheapest
        unmet = {edge for edge, cost in costs.items() if not cost.repeats}
        yield from sorted(matchings(size, unmet), key=lambda edges: sum(weights[e] for e in edges))

    new = {edge for edge, cost in costs.items() if not (cost.repeats or cost.earlier_byes)}
    return first_leaving_enough(size, choices(), new, rounds_after) or cheapest
