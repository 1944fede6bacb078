"""A page of standings. Those of pairs are worked out whole; the same dice may have too many."""

from statistics import fmean
from typing import NamedTuple

from sqlalchemy import Connection, select, tuple_

from dicehall.core.rooms.formats import Cursor
from dicehall.sql.schema import big
from dicehall_engine.errors import Unknown
from dicehall_engine.tournaments.standings import (
    Meeting,
    Score,
    beaten_points,
    opponents_points,
    standings,
)

from . import entries, pairings
from .entries import Entrant
from .shapes import Tournament, TournamentStanding
from .tables import entrants, point_counts

_PLACE = tuple_(entrants.c.points, entrants.c.number)


class Asked(NamedTuple):
    after: Cursor | None
    around: str | None
    limit: int


class _Page(NamedTuple):
    rows: list[tuple[Score, Entrant]]
    next: str | None


def scores(tournament: Tournament, players: list[Entrant], meetings: list[Meeting]) -> list[Score]:
    tie_break = opponents_points if tournament.format == "swiss" else beaten_points
    return standings([each.number for each in players], meetings, tie_break)


def page(
    connection: Connection, tournament: Tournament, asked: Asked
) -> tuple[list[TournamentStanding], str | None]:
    """Without their names."""
    middle = entries.find(connection, tournament.id, asked.around) if asked.around else None
    if asked.around and (middle is None or middle.points is None):
        raise _not_entered()
    read = _of_same_dice if tournament.is_same_dice else _of_pairs
    rows, next = read(connection, tournament, asked, None if asked.after else middle)
    shown = {score.player: _shown(score, entrant) for score, entrant in rows}
    played = pairings.games_of(connection, shown) if tournament.has_ended else {}
    for number, games in played.items():
        skills = [skill for _, skill in games if skill is not None]
        shown[number].game_ids = [game_id for game_id, _ in games]
        shown[number].skill = fmean(skills) if skills else None
    return list(shown.values()), next


def _of_pairs(
    connection: Connection, tournament: Tournament, asked: Asked, middle: Entrant | None
) -> _Page:
    # First, since an entrant who is in a meeting is then surely among the others.
    meetings = pairings.meetings(connection, tournament.id)
    players = {each.number: each for each in entries.listed(connection, tournament.id)}
    if middle and middle.number not in players:
        raise _not_entered()
    table = scores(tournament, list(players.values()), meetings)
    first = asked.after.version if asked.after else 0
    if middle:
        first = max(0, [each.player for each in table].index(middle.number) - asked.limit // 2)
    end = first + asked.limit
    rows = [(each, players[each.player]) for each in table[first:end]]
    return _Page(rows, str(end) if table[end:] else None)


def _of_same_dice(
    connection: Connection, tournament: Tournament, asked: Asked, middle: Entrant | None
) -> _Page:
    points, number = entrants.c.points, entrants.c.number
    listed = select(entrants).filter_by(tournament=tournament.id).where(points.is_not(None))
    query = listed.order_by(points.desc(), number.desc()).limit(asked.limit + 1)
    if middle:
        above = listed.where((middle.points, middle.number) < _PLACE).order_by(points, number)
        top = [middle, *connection.execute(above.limit(asked.limit // 2))][-1]
        query = query.where((top.points, top.number) >= _PLACE)
    elif asked.after:
        query = query.where(tuple_(big(asked.after.version), big(int(asked.after.commit))) > _PLACE)
    found = connection.execute(query).all()
    if not found:
        return _Page([], None)
    counts = select(*point_counts.c["points", "entrants"]).filter_by(tournament=tournament.id)
    ahead = connection.execute(counts.where(point_counts.c.points > found[-1].points)).all()
    ranks = {
        own: 1 + sum(count for points, count in ahead if points > own)
        for own in {each.points for each in found}
    }
    rows = [
        (Score(ranks[each.points], each.number, each.points, (), each.played), each)
        for each in found[: asked.limit]
    ]
    last = rows[-1][1]
    return _Page(rows, f"{last.points}.{last.number}" if found[asked.limit :] else None)


def _not_entered() -> Unknown:
    return Unknown("player_not_found", "That player is not in this tournament.")


def _shown(score: Score, entrant: Entrant) -> TournamentStanding:
    return TournamentStanding(
        rank=score.rank,
        player_id=entrant.player_id,
        name=None,
        bot=entrant.bot,
        points=score.points,
        tie_breaks=score.tie_breaks,
        played=score.played,
        withdrawn=entrant.withdrawn,
    )
