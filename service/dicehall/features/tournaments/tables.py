"""The tables of tournaments. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
)

from dicehall.sql.schema import Id, Serial, metadata

daily_key = Table("daily_key", metadata, Column("key", LargeBinary, primary_key=True))
"""One random row, from which each daily game's secret follows."""

tournaments = Table(
    "tournaments",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("id", Id, nullable=False, unique=True),
    Column("due_ms", BigInteger, index=True),
    Column("organiser_id", Id, index=True),
    Column("audience", Text),
    Column("admits", Text, nullable=False),
    Column("variant", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("takes_entries", Boolean, nullable=False),
    Column("record", Text, nullable=False),
    Column("changed_ms", BigInteger, index=True),
    Index("ix_tournaments_audience", "audience", "takes_entries", "number"),
)
"""`record` is a `Record` as JSON. The other columns follow from it, and are for finding it."""

entrants = Table(
    "entrants",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("tournament", Id, nullable=False),
    Column("player_id", Id),
    Column("digest", Text),
    Column("bot", Boolean, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("points", Integer),
    UniqueConstraint("player_id", "tournament", name="one_entry"),
    Index("ix_entrants_points", "tournament", "points", "number"),
    Index("ix_entrants_digest", "tournament", "digest"),
    Index("ix_entrants_withdrawn", "tournament", "withdrawn"),
    sqlite_autoincrement=True,
)
"""`attempts`, `played`, `points` and the `digest` of an external id are kept only on the same dice.

Someone who was removed before the start has null `points`, and is not listed.
"""

point_counts = Table(
    "point_counts",
    metadata,
    Column("tournament", Id, primary_key=True),
    Column("points", Integer, primary_key=True),
    Column("entrants", Integer, nullable=False),
    sqlite_with_rowid=False,
)
"""How many entrants have each number of points above 0, so that a rank needs no count of them."""

pairings = Table(
    "pairings",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("tournament", Id, nullable=False),
    Column("round", Integer, nullable=False),
    Column("leader", BigInteger, nullable=False),
    Column("follower", BigInteger, index=True),
    Column("room_id", Id, unique=True),
    Column("made_ms", BigInteger),
    Column("look_ms", BigInteger, nullable=False, default=0),
    Column("status", Text, nullable=False),
    Column("game_id", Id),
    Column("points", JSON(none_as_null=True)),
    Column("totals", JSON(none_as_null=True)),
    Column("skills", JSON(none_as_null=True)),
    Column("needs_review", Boolean, nullable=False),
    Column("decided_ms", BigInteger, index=True),
    UniqueConstraint("leader", "round", name="one_game_a_round"),
    Index("ix_pairings_round", "tournament", "round", "number"),
    Index("ix_pairings_status", "tournament", "status", "needs_review"),
)
"""`leader` and `follower` are entrants' numbers.

`made_ms` is when its room was made, and `look_ms` when the director should next look into that.
"""
