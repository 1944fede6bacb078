"""Erasures and bans as the database *notes* them, so that no restore of Redis can undo one.

Each Redis server has a *mark*: the last note that it is known to have had. A restore takes the mark
back with everything else, and the later notes are then applied again.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Row,
    Table,
    Text,
    UniqueConstraint,
    delete,
    select,
    tuple_,
)

from dicehall.common import clock
from dicehall.common.background import every
from dicehall.core.jobs.servers import prefix_for_each_server
from dicehall.sql.database import Database
from dicehall.sql.engines import insert_if_new
from dicehall.sql.schema import Serial, big, metadata
from dicehall.storage.client import RedisClient

notes = Table(
    "notes",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("noted_ms", BigInteger, nullable=False, index=True),
    Column("subject", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("value", Text, nullable=False),
    UniqueConstraint("subject", "kind"),
)

_LOOK_SECONDS = 5
_APPLIED_AT_ONCE = 200
_MARK_LIFETIME_MS = 5 * 365 * clock.DAY_MS


class Notes:
    def __init__(self, redis: RedisClient, database: Database) -> None:
        self._redis = redis
        self._database = database
        self.appliers: dict[str, Callable[[str, str], Awaitable[None]]] = {}
        """For each kind. It is given a subject and a value, mostly ones that Redis has already."""

    async def note(self, kind: str, subject: str, value: str = "") -> None:
        """After Redis has it. It replaces the last of its kind and subject."""
        await self._database.write(_note, kind, subject, value)

    async def forget(self, kind: str, subject: str) -> None:
        forgetting = delete(notes).filter_by(kind=kind, subject=subject)
        await self._database.write(lambda connection: connection.execute(forgetting))

    async def keep_applying(self) -> None:
        await every(_LOOK_SECONDS, self._apply_later_ones)

    async def _apply_later_ones(self) -> None:
        redis = self._redis
        keys = [f"{each}:noted-through" for each in prefix_for_each_server(redis).values()]
        marks = [await redis.call(key, ("GET", key)) or b"0 0" for key in keys]
        mark = min(tuple(map(int, each.split())) for each in marks)
        while later := await self._database.read(_after, mark):
            for note in later:
                await self.appliers[note.kind](note.subject, note.value)
            mark = note.noted_ms, note.number
            for key in keys:
                await redis.call(key, ("SET", key, f"{mark[0]} {mark[1]}", "PX", _MARK_LIFETIME_MS))


def _note(connection: Connection, kind: str, subject: str, value: str) -> None:
    connection.execute(
        delete(notes).filter_by(kind=kind, subject=subject).where(notes.c.value != value)
    )
    row = {"kind": kind, "subject": subject, "value": value, "noted_ms": clock.now_ms()}
    connection.execute(insert_if_new(connection, notes), row)


def _after(connection: Connection, mark: tuple[int, ...]) -> Sequence[Row[*tuple[Any, ...]]]:
    """By time first, since a database that is restored gives its numbers out again."""
    order = notes.c.noted_ms, notes.c.number
    is_later = tuple_(*order) > tuple_(*(big(each) for each in mark))
    query = select(notes).where(is_later).order_by(*order).limit(_APPLIED_AT_ONCE)
    return connection.execute(query).all()
