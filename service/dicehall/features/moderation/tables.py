"""The tables of moderation. A change here needs a migration."""

from sqlalchemy import BigInteger, Column, Index, PrimaryKeyConstraint, Table, Text

from dicehall.sql.schema import Id, Serial, metadata

directory = Table(
    "directory",
    metadata,
    Column("id", Id),
    Column("app", Text),
    Column("folded_name", Text),
    PrimaryKeyConstraint("id", postgresql_include=["folded_name"]),
    Index("ix_directory_app", "app", "id"),
    sqlite_with_rowid=False,
)
"""The players who have a name or an app, to search among. Redis has the truth of each."""

actions = Table(
    "actions",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("created_ms", BigInteger, nullable=False),
    Column("id", Id, nullable=False, unique=True),
    Column("action", Text, nullable=False),
    Column("player_id", Id, index=True),
    Column("players_app", Text),
    Column("app", Text),
    Column("key", Text),
    Column("details", Text),
    Index("ix_actions_players_app", "players_app", "number"),
)
