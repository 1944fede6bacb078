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
    column,
    func,
    inspect,
    literal,
    select,
    table,
)

from dicehall.common.errors import CannotStart

metadata = MetaData()

Id = String(24).with_variant(String(24, collation="C"), "postgresql")
Serial = BigInteger().with_variant(Integer, "sqlite")

identity = Table("identity", metadata, Column("id", Id, primary_key=True), Column("redis_id", Id))
"""One row, with this database's random id and that of the Redis with which it belongs."""

VERSION_TABLE = "dicehall_version"

# Format 3 noted itself under Alembic's default name, which other programs use too.
_SHARED_VERSIONS = table("alembic_version", column("version_num"))
_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATING_LOCK = 0xD1CE4A11


def big(number: int) -> ColumnElement[int]:
    """For a caller's number, which a column's own type might not hold."""
    return literal(number, BigInteger)


def is_current(connection: Connection) -> bool:
    if _is_noted_as_format_3(connection):
        return False
    revision = _versions(connection).get_current_revision()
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
    if _is_noted_as_format_3(connection):
        _move_to_own_version_table(connection)
    if not is_current(connection):
        config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def read_identity(connection: Connection) -> str:
    return str(connection.scalar(select(identity.c.id)))


def _versions(connection: Connection) -> MigrationContext:
    return MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})


def _is_noted_as_format_3(connection: Connection) -> bool:
    name = _SHARED_VERSIONS.name
    if not inspect(connection).has_table(name):
        return False
    may_read = select(func.has_table_privilege(name, "SELECT"))
    if connection.dialect.name == "postgresql" and not connection.scalar(may_read):
        return False
    return list(connection.scalars(select(_SHARED_VERSIONS))) == ["format_3"]


def _move_to_own_version_table(connection: Connection) -> None:
    # Ours is there already if an old backup was restored over a later schema.
    for name in (_SHARED_VERSIONS.name, VERSION_TABLE):
        connection.exec_driver_sql(f"DROP TABLE IF EXISTS {name}")
    _versions(connection).stamp(ScriptDirectory(_MIGRATIONS), "format_3")


@cache
def _revisions() -> list[str]:
    """The latest first."""
    return [each.revision for each in ScriptDirectory(_MIGRATIONS).walk_revisions()]
