"""The queries that rank entrants. Those who are disqualified share the rank after all others."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from operator import attrgetter
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, func, literal, select, tuple_

from dicehall.http.cursors import bad_cursor, count_in, require_cursor
from dicehall.sql.engines import snapshot
from dicehall.sql.schema import big
from dicehall_engine.errors import Unknown

from . import entries
from .entries import IS_LISTED, MERIT, Entrant
from .shapes import Tournament
from .tables import entrants, point_counts

_NUMBER = entrants.c.number
_SAME_DICE_ORDER = entrants.c.eligible, entrants.c.points, _NUMBER
_DISQUALIFIED_MARK = "x"


class Asked(NamedTuple):
    limit: int
    after: str | None = None
    around: str | None = None


class Ranked(NamedTuple):
    entrant: Entrant
    rank: int
    points: float


def page(
    connection: Connection, tournament: Tournament, asked: Asked
) -> tuple[list[Ranked], str | None]:
    read = _of_same_dice if tournament.is_same_dice else _of_pairs
    with snapshot(connection):
        middle = entries.find(connection, tournament.id, asked.around) if asked.around else None
        if asked.around and (middle is None or middle.points is None):
            raise Unknown("player_not_found", "That player is not in this tournament.")
        found, next = read(connection, tournament.id, asked, None if asked.after else middle)
        return ranked(connection, tournament, found), next


def ranked(connection: Connection, tournament: Tournament, some: Sequence[Entrant]) -> list[Ranked]:
    eligible = [each for each in some if each.eligible]
    ranks = _ranks(connection, tournament, eligible) if eligible else {}
    last = 0
    if len(ranks) < len(some):
        others = select(func.count()).where(entrants.c.tournament == tournament.id)
        last = 1 + connection.execute(others.where(IS_LISTED, entrants.c.eligible)).scalar_one()
    points = attrgetter("points" if tournament.is_same_dice else "match_points")
    return [Ranked(each, ranks.get(each.number, last), points(each)) for each in some]


def _of_pairs(
    connection: Connection, id: str, asked: Asked, middle: Entrant | None
) -> tuple[Sequence[Entrant], str | None]:
    listed, first = (entrants.c.tournament == id, IS_LISTED), count_in(asked.after)
    if middle:
        own = *(middle._mapping[each] for each in MERIT), -middle.number
        above = select(func.count()).where(*listed, tuple_(*MERIT, -_NUMBER) > own)
        first = max(0, connection.execute(above).scalar_one() - asked.limit // 2)
    query = select(entrants).where(*listed).order_by(*(each.desc() for each in MERIT), _NUMBER)
    found = connection.execute(query.offset(big(first)).limit(asked.limit + 1)).all()
    return found[: asked.limit], str(first + asked.limit) if found[asked.limit :] else None


def _of_same_dice(
    connection: Connection, id: str, asked: Asked, middle: Entrant | None
) -> tuple[Sequence[Entrant], str | None]:
    """There may be any number, so a cursor is a place in the index and not a count."""
    place = tuple_(*_SAME_DICE_ORDER)
    listed = select(entrants).filter_by(tournament=id).where(IS_LISTED)
    query = listed.order_by(*(each.desc() for each in _SAME_DICE_ORDER))
    if middle:
        above = listed.where(place > (middle.eligible, middle.points, middle.number))
        above = above.order_by(*_SAME_DICE_ORDER).limit(asked.limit // 2)
        top = [middle, *connection.execute(above)][-1]
        query = query.where(place <= (top.eligible, top.points, top.number))
    elif asked.after:
        points, tag = require_cursor(asked.after)
        number = tag.removeprefix(_DISQUALIFIED_MARK)
        if not (number.isdigit() and len(number) < 16):
            raise bad_cursor()
        query = query.where(place < tuple_(literal(number == tag), big(points), big(int(number))))
    found = connection.execute(query.limit(asked.limit + 1)).all()
    if not found[asked.limit :]:
        return found, None
    last = found[-2]
    return found[:-1], f"{last.points}.{'' if last.eligible else _DISQUALIFIED_MARK}{last.number}"


def _ranks(
    connection: Connection, tournament: Tournament, some: Sequence[Entrant]
) -> dict[int, int]:
    """The database counts those above the best of them, so only a page's worth is read."""
    columns: Sequence[Column[Any]] = MERIT
    count: ColumnElement[Any] = func.count()
    which: ColumnElement[bool] = (entrants.c.tournament == tournament.id) & IS_LISTED
    if tournament.is_same_dice:
        columns, count = [point_counts.c.points], func.sum(point_counts.c.entrants)
        which = point_counts.c.tournament == tournament.id
    merit, names = tuple_(*columns), [each.name for each in columns]
    own = {each.number: tuple(getattr(each, name) for name in names) for each in some}
    worst, best = min(own.values()), max(own.values())
    above = connection.scalar(select(count).where(which, merit > best)) or 0
    among = select(*columns, count).where(which, merit > worst, merit <= best).group_by(*columns)
    groups = sorted(map(tuple, connection.execute(among))) if worst < best else []
    ranks = list(accumulate((each[-1] for each in reversed(groups)), initial=1 + above))[::-1]
    merits = [each[:-1] for each in groups]
    return {number: ranks[bisect_right(merits, merit)] for number, merit in own.items()}
