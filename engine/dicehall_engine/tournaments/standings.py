"""Standings are worked out afresh from the meetings, so that no result can count twice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

_FORFEITS_TO_DROP_OUT = 2


class Meeting(NamedTuple):
    players: tuple[int, ...]
    """The leader first. One alone has a bye."""
    points: tuple[float, ...] = ()
    """Empty until it is decided."""
    totals: tuple[int, ...] = ()
    is_forfeit: bool = False

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1


class Score(NamedTuple):
    rank: int
    player: int
    points: float
    tie_breaks: tuple[float, ...]
    played: int


TieBreak = Callable[[Meeting, int, float], float]
"""What a meeting adds for one of its seats, given the points of whoever sat opposite."""


def opponents_points(meeting: Meeting, seat: int, theirs: float) -> float:
    return theirs


def beaten_points(meeting: Meeting, seat: int, theirs: float) -> float:
    return 0 if meeting.is_bye else meeting.points[seat] * theirs


def standings(
    players: Sequence[int], meetings: Iterable[Meeting], tie_break: TieBreak
) -> list[Score]:
    """The best first. Equals share a rank, and stay in the order of `players`."""
    seats = defaultdict[int, list[tuple[Meeting, int]]](list)
    for meeting in meetings:
        for seat, player in enumerate(meeting.players if meeting.points else ()):
            seats[player].append((meeting, seat))
    points = {each: sum(meeting.points[seat] for meeting, seat in seats[each]) for each in players}

    def merit(player: int) -> tuple[float, float, float]:
        own = seats[player]
        # In a bye, the player opposite is oneself.
        first = sum(tie_break(each, seat, points[each.players[seat - 1]]) for each, seat in own)
        return points[player], first, sum(each.totals[seat] for each, seat in own if each.totals)

    merits, ranks, scores = {each: merit(each) for each in players}, dict[object, int](), []
    for place, player in enumerate(sorted(players, key=merits.__getitem__, reverse=True), 1):
        played = sum(not (each.is_bye or each.is_forfeit) for each, _ in seats[player])
        rank = ranks.setdefault(merits[player], place)
        scores.append(Score(rank, player, points[player], merits[player][1:], played))
    return scores


def absentees(meetings: Iterable[Meeting]) -> set[int]:
    """Those who have forfeited their last two meetings, given in order. A bye is passed over."""
    in_a_row = defaultdict[int, int](int)
    for meeting in meetings:
        if meeting.points and not meeting.is_bye:
            for player, points in zip(meeting.players, meeting.points, strict=True):
                in_a_row[player] = in_a_row[player] + 1 if meeting.is_forfeit and not points else 0
    return {player for player, count in in_a_row.items() if count >= _FORFEITS_TO_DROP_OUT}
