"""Erasures and bans as the database *notes* them, so that no restore of Redis can undo one."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Table,
    Text,
    UniqueConstraint,
    delete,
    exists,
    select,
)

from dicehall.common import clock
from dicehall.common.hooks import Hooks
from dicehall.sql.database import Database
from dicehall.sql.engines import insert_if_new
from dicehall.sql.paging import earliest_first
from dicehall.sql.schema import Serial, metadata

notes = Table(
    "notes",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("noted_ms", BigInteger, nullable=False, index=True),
    Column("subject", Text().with_variant(Text(collation="C"), "postgresql"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("value", Text, nullable=False),
    UniqueConstraint("subject", "kind"),
)

_APPLIED_AT_ONCE = 200


class Notes:
    def __init__(self, database: Database, hooks: Hooks) -> None:
        self._database = database
        self._hooks = hooks

    async def note(self, kind: str, subject: str, value: str = "") -> None:
        """After Redis has it. It replaces the last of its kind and subject."""
        await self._database.write(_note, kind, subject, value)

    async def forget(self, kind: str, subject: str) -> None:
        forgetting = delete(notes).filter_by(kind=kind, subject=subject)
        await self._database.write(lambda connection: connection.execute(forgetting))

    async def value_of(self, kind: str, subject: str) -> str | None:
        query = select(notes.c.value).filter_by(kind=kind, subject=subject)
        value: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return value

    async def all_of(self, kind: str) -> dict[str, str]:
        """Each subject's value."""
        query = select(notes.c.subject, notes.c.value).filter_by(kind=kind)
        return await self._database.read(lambda connection: dict(connection.execute(query).all()))

    async def having(self, kind: str, value: str, subjects: Collection[str]) -> set[str]:
        query = select(notes.c.subject).filter_by(kind=kind, value=value)
        query = query.where(notes.c.subject.in_(subjects))
        return await self._database.read(lambda connection: set(connection.scalars(query)))

    async def apply_since(self, since_ms: int) -> None:
        query, after = (
            select(*notes.c["noted_ms", "number", "kind", "subject", "value"]),
            (since_ms, 0),
        )
        while later := await self._database.read(earliest_first, query, after, _APPLIED_AT_ONCE):
            for note in later:
                await self._hooks.note_appliers[note.kind](note.subject, note.value)
            after = note.noted_ms, note.number


def is_erased(player: ColumnElement[Any]) -> ColumnElement[bool]:
    """True from the first moment of an erasure, while other rows may still name the player."""
    return exists().where(notes.c.subject == player, notes.c.kind == "erasure")


def _note(connection: Connection, kind: str, subject: str, value: str) -> None:
    connection.execute(
        delete(notes).filter_by(kind=kind, subject=subject).where(notes.c.value != value)
    )
    row = {"kind": kind, "subject": subject, "value": value, "noted_ms": clock.now_ms()}
    connection.execute(insert_if_new(connection, notes), row)
