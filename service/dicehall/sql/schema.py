"""Bringing the schema up to date. Each feature has its own tables, and all share one history."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Integer,
    MetaData,
    String,
    Table,
    func,
    literal,
    select,
)

from dicehall.common.errors import CannotStart

metadata = MetaData()

Id = String(24).with_variant(String(24, collation="C"), "postgresql")
Serial = BigInteger().with_variant(Integer, "sqlite")

identity = Table("identity", metadata, Column("id", Id, primary_key=True))
"""One random row, by which a Redis knows whether it has met this database."""

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATING_LOCK = 0xD1CE4A11


def big(number: int) -> ColumnElement[int]:
    """For a caller's number, which a column's own type might not hold."""
    return literal(number, BigInteger)


def is_current(connection: Connection) -> bool:
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in _revisions():
        raise CannotStart(
            "The database's schema is from a later release. Upgrade this node, or restore a backup."
        )
    return revision == _revisions()[0]


def migrate(connection: Connection) -> None:
    """In a transaction that writes, of which SQLite allows only one at a time."""
    if connection.dialect.name == "postgresql":
        if connection.scalar(select(func.current_setting("server_encoding"))) != "UTF8":
            raise CannotStart("The database cannot hold every name. Make it with ENCODING 'UTF8'.")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATING_LOCK)))
    if not is_current(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def read_identity(connection: Connection) -> str:
    return str(connection.scalar(select(identity.c.id)))


@cache
def _revisions() -> list[str]:
    """The latest first."""
    return [each.revision for each in ScriptDirectory(_MIGRATIONS).walk_revisions()]
