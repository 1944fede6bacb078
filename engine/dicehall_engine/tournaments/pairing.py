"""Pairing one round. Each pair has its leader first, and one player alone has the bye."""

from collections import Counter
from collections.abc import Mapping, Sequence

import rustworkx

from .standings import Meeting

Pair = tuple[int, ...]

# Each player is first offered only this many of those below them, besides any they have met.
_NEIGHBOURS = 12
_WIDENING = 4


def swiss_rounds(players: int) -> int:
    return (players - 1).bit_length()


def swiss(points: Mapping[int, float], earlier: Sequence[Meeting]) -> list[Pair]:
    """`points` has the players who are left, the best first."""
    players, bye = list(points), list[Pair]()
    if len(players) % 2:
        byes = Counter(each.players[0] for each in earlier if each.is_bye)
        bye.append((min(reversed(players), key=byes.__getitem__),))
        players.remove(bye[0][0])
    games = [each.players for each in earlier if not each.is_bye]
    met, leads = Counter(map(frozenset, games)), Counter(leader for leader, _ in games)
    reach = _NEIGHBOURS + max(
        Counter(player for pair in games for player in pair).values(), default=0
    )
    while True:
        pairs = _closest(players, points, met, reach)
        if reach >= len(players) or not any(met[frozenset(pair)] for pair in pairs):
            return [tuple(sorted(pair, key=leads.__getitem__)) for pair in pairs] + bye
        reach *= _WIDENING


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


def _closest(
    players: Sequence[int], points: Mapping[int, float], met: Counter[frozenset[int]], reach: int
) -> list[Pair]:
    """With the fewest repeats, and then the least sum of the squared gaps in points."""
    halves = [round(2 * points[player]) for player in players]
    repeat_cost = len(players) * (max(halves, default=0) + 1) ** 2
    graph = rustworkx.PyGraph[int, int]()
    graph.add_nodes_from(players)
    for one, player in enumerate(players):
        for other in range(one + 1, min(one + 1 + reach, len(players))):
            repeats = met[frozenset((player, players[other]))]
            graph.add_edge(one, other, repeats * repeat_cost + (halves[one] - halves[other]) ** 2)
    ceiling = max(graph.edges(), default=0) + 1
    matching = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda cost: ceiling - cost
    )
    return [(players[one], players[other]) for one, other in sorted(map(sorted, matching))]
