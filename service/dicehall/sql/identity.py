"""Which database this is, which Redis it belongs with, and how much has been written to it."""

from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Integer,
    Table,
    exists,
    inspect,
    select,
    table,
    true,
    update,
)

from .schema import identity, metadata

WRITE_COUNTERS = 32
write_counts = Table(
    "write_counts",
    metadata,
    Column("counter", Integer, primary_key=True, autoincrement=False),
    Column("writes", BigInteger, nullable=False),
)
"""Every transaction adds to one row. There are several, so that workers seldom wait for one."""


class Identity(NamedTuple):
    id: str | None = None
    """None in an empty database."""
    redis_id: str | None = None
    write_counts: dict[int, int] = {}  # noqa: RUF012


def read(connection: Connection) -> Identity:
    rows = connection.execute(select(identity, write_counts).join(write_counts, true())).all()
    counts = {row.counter: row.writes for row in rows}
    return Identity(rows[0].id, rows[0].redis_id, counts) if rows else Identity()


def read_in_any_format(connection: Connection) -> Identity:
    inspector = inspect(connection)
    if not {identity.name, "games", "tournaments"} <= set(inspector.get_table_names()):
        return Identity()
    if any(each["name"] == "redis_id" for each in inspector.get_columns(identity.name)):
        return read(connection)
    return Identity(connection.scalar(select(identity.c.id)))


def holds_play(connection: Connection) -> bool:
    """Whether it has any game or tournament."""
    names = "games", "tournaments"
    return any(connection.scalar(select(exists().select_from(table(each)))) for each in names)


def note_redis(connection: Connection, redis_id: str, instead_of: str | None) -> None:
    """Unless another Redis has been noted meanwhile."""
    connection.execute(update(identity).filter_by(redis_id=instead_of).values(redis_id=redis_id))


def raise_counts(connection: Connection, at_least: dict[int, int]) -> None:
    for counter, writes in sorted(at_least.items()):
        lower = update(write_counts).filter_by(counter=counter)
        connection.execute(lower.where(write_counts.c.writes < writes).values(writes=writes))


def count_write(connection: Connection, expected: Identity, counter: int) -> int | None:
    """The new count. None if this is not the expected database."""
    is_expected = exists().where(identity.c.id == expected.id)
    is_expected = is_expected.where(identity.c.redis_id == expected.redis_id)
    counting = update(write_counts).filter_by(counter=counter).where(is_expected)
    counting = counting.values(writes=write_counts.c.writes + 1)
    count: int | None = connection.scalar(counting.returning(write_counts.c.writes))
    return count
