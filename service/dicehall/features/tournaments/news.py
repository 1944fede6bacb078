"""What entrants have yet to be told. Each item is stored in the transaction that makes it true."""

from collections.abc import Collection
from typing import Any, Literal

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from dicehall.common import clock

from . import daily
from .shapes import Tournament
from .tables import entrants, news

Item = Row[*tuple[Any, ...]]


def of_status(connection: Connection, shown: Tournament) -> None:
    id, status = shown.id, shown.status
    if status == "playing":
        for_all(connection, id, "started", clock.to_ms(shown.starts_at or clock.now()))
    elif status == "cancelled" or (status == "finished" and not daily.day_of(id)):
        for_all(connection, id, status)


def for_all(
    connection: Connection,
    id: str,
    type: Literal["started", "changed", "cancelled", "finished"],
    at_ms: int | None = None,
) -> None:
    """One row, however many have entered."""
    facts: dict[str, object] = {"tournament": id, "type": type, "at_ms": at_ms or clock.now_ms()}
    if type == "changed":
        connection.execute(delete(news).filter_by(tournament=id, type=type))
    if type in ("started", "changed"):
        # Whoever enters later can see it for themselves.
        facts["last_entrant"] = connection.scalar(select(func.max(entrants.c.number))) or 0
    connection.execute(insert(news).values(facts))


def for_one(
    connection: Connection,
    id: str,
    type: Literal["removed", "bye", "forfeit_won", "forfeit_lost"],
    entrant: int,
    **facts: object,
) -> None:
    about = {"tournament": id, "type": type, "entrant": entrant, "at_ms": clock.now_ms()}
    connection.execute(insert(news), about | facts)


def include(connection: Connection, id: str, entrant: int, entered_ms: int) -> None:
    """An entry that is put back after a restore may be older than news that is there already."""
    later = update(news).filter_by(tournament=id).where(news.c.at_ms >= entered_ms)
    connection.execute(later.where(news.c.last_entrant < entrant).values(last_entrant=entrant))


def untold(connection: Connection, id: str, count: int) -> list[Item]:
    """The earliest first, with the player of each that is for one entrant."""
    query = select(news, *entrants.c["player_id", "eligible"]).where(news.c.tournament == id)
    query = query.outerjoin(entrants, entrants.c.number == news.c.entrant)
    return list(connection.execute(query.order_by(news.c.number).limit(count)))


def audience(
    connection: Connection, item: Item, after: int, count: int
) -> list[Row[*tuple[Any, ...]]]:
    """The next entrants to be told. Those who have withdrawn hear only of the finish."""
    number = entrants.c.number
    query = select(entrants).filter_by(tournament=item.tournament).where(number > after)
    if item.type == "finished":
        query = query.where(entrants.c.points.is_not(None))
    else:
        # Someone who has left since it happened is told all the same, however late this runs.
        query = query.where(~entrants.c.withdrawn | (entrants.c.changed_ms > item.at_ms))
    if item.last_entrant is not None:
        query = query.where(number <= item.last_entrant)
    return list(connection.execute(query.order_by(number).limit(count)))


def note_progress(connection: Connection, item: int, told_through: int) -> None:
    connection.execute(update(news).filter_by(number=item).values(told_through=told_through))


def note_told(connection: Connection, items: Collection[int]) -> None:
    connection.execute(delete(news).where(news.c.number.in_(items)))
