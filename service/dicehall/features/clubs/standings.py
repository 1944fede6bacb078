"""Adding up a club's results. `history/indexing.py` says which games count."""

from typing import Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, Float, cast, func, select

from dicehall.features.history.tables import club_results
from dicehall.sql.schema import big

StandingsOrder = Literal["wins", "mean", "best"]


class ClubStanding(Struct):
    """A member's games with other members. Those who are equal in the order share a rank."""

    rank: int
    player_id: str
    name: str | None
    games: int
    wins: int
    draws: int
    mean_score: float | None
    best_score: int | None


class Table(NamedTuple):
    app: str
    variant: str
    order: StandingsOrder
    since_ms: int | None
    until_ms: int | None


def standings(connection: Connection, table: Table, skipped: int, count: int) -> list[ClubStanding]:
    """Without their names."""
    results = club_results.c
    wins, draws = func.count().filter(results.won), func.count().filter(results.drew)
    mean, best = cast(func.avg(results.total), Float), func.max(results.total)
    best_first = {"wins": wins, "mean": mean, "best": best}[table.order].desc().nulls_last()
    rank = func.rank().over(order_by=best_first)
    query = select(rank, results.player_id, func.count(), wins, draws, mean, best)
    query = query.where(results.app == table.app, results.variant == table.variant)
    if table.since_ms is not None:
        query = query.where(results.finished_ms >= table.since_ms)
    if table.until_ms is not None:
        query = query.where(results.finished_ms < table.until_ms)
    query = query.group_by(results.player_id).order_by(best_first, results.player_id)
    rows = connection.execute(query.offset(big(skipped)).limit(count))
    return [ClubStanding(rank, player, None, *counts) for rank, player, *counts in rows]
