"""The points and tie-breaks of a Swiss or a round robin, which are stored with each entrant.

After a result, those that it touches are worked out afresh from the pairings, so that none can
count twice. The database does the sums, so that they hold up no move.
"""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, case, func, or_, select, union, update

from .shapes import Tournament
from .tables import entrants, pairings

_LEADER, _FOLLOWER, _OWN = pairings.c.leader, pairings.c.follower, entrants.c.number
_OPPONENT = entrants.alias("opponents").c
_PLAYERS = bindparam("players", type_=_OWN.type, expanding=True)


def _own(by_seat: ColumnElement[Any]) -> ColumnElement[float]:
    return case((_LEADER == _OWN, by_seat[0].as_float()), else_=by_seat[1].as_float())


def _sum(value: ColumnElement[Any] | int, *conditions: ColumnElement[bool]) -> ColumnElement[Any]:
    """Over the decided pairings of the entrant who is being updated."""
    query = select(func.coalesce(func.sum(value), 0)).select_from(pairings).correlate(entrants)
    is_own = or_(_LEADER == _OWN, _FOLLOWER == _OWN)
    return query.where(is_own, pairings.c.points.is_not(None), *conditions).scalar_subquery()


_POINTS = (
    update(entrants)
    .where(_OWN.in_(_PLAYERS))
    .values(
        match_points=_sum(_own(pairings.c.points)),
        total=_sum(_own(pairings.c.totals)),
        played=_sum(1, pairings.c.status == "finished"),
    )
)
# In a bye, the player opposite is oneself.
_SAT_OPPOSITE = _OPPONENT.number == case(
    (_LEADER == _OWN, func.coalesce(_FOLLOWER, _LEADER)), else_=_LEADER
)
_THEIR_MEETINGS = or_(_LEADER.in_(_PLAYERS), _FOLLOWER.in_(_PLAYERS))
_TOUCHED = update(entrants).where(
    _OWN.in_(union(*(select(seat).where(_THEIR_MEETINGS) for seat in (_LEADER, _FOLLOWER))))
)
_TIE_BREAKS = {
    "swiss": _TOUCHED.values(tie_break=_sum(_OPPONENT.match_points, _SAT_OPPOSITE)),
    "round_robin": _TOUCHED.values(
        tie_break=_sum(
            _own(pairings.c.points) * _OPPONENT.match_points, _SAT_OPPOSITE, _FOLLOWER.is_not(None)
        )
    ),
}


def count(connection: Connection, tournament: Tournament, players: Collection[int]) -> None:
    """These entrants have a new result."""
    for counting in (_POINTS, _TIE_BREAKS[tournament.format]):
        connection.execute(counting, {"players": list(players)})
