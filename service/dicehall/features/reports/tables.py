"""The tables of reports. A change here needs a migration."""

from sqlalchemy import BigInteger, Boolean, Column, Float, Index, Table, Text

from dicehall.sql.schema import Id, Serial, metadata

reports = Table(
    "reports",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("created_ms", BigInteger, nullable=False),
    Column("id", Id, nullable=False, unique=True),
    Column("player_id", Id, index=True),
    Column("app", Text),
    Column("name", Text),
    Column("reporter_id", Id, index=True),
    Column("reporter_app", Text),
    Column("by_service", Boolean, nullable=False),
    Column("reason", Text, nullable=False),
    Column("game_id", Id),
    Column("note", Text),
    Column("status", Text, nullable=False),
    Column("open_as", Text, unique=True),
    Index("ix_reports_app", "app", "number"),
)
"""`open_as` is who reports whom for what, for as long as a repeat must add no second."""

evidence = Table(
    "evidence",
    metadata,
    Column("player_id", Id, primary_key=True),
    Column("game_id", Id, primary_key=True),
    Column("finished_ms", BigInteger, nullable=False),
    Column("loss", Float),
    Column("was_handed", Boolean, nullable=False),
    sqlite_with_rowid=False,
)
"""What a player's latest rated games show. Older rows are deleted."""
