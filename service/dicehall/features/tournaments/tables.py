"""The tables of tournaments. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    true,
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
    Column("eligible", Boolean, nullable=False, server_default=true()),
    Column("first_round", Integer, nullable=False, server_default="1"),
    Column("changed_ms", BigInteger, nullable=False, server_default="0"),
    Column("match_points", Float, nullable=False, server_default="0"),
    Column("tie_break", Float, nullable=False, server_default="0"),
    Column("total", Integer, nullable=False, server_default="0"),
    UniqueConstraint("player_id", "tournament", name="one_entry"),
    Index("ix_entrants_points", "tournament", "eligible", "points", "number"),
    Index("ix_entrants_digest", "tournament", "digest"),
    Index("ix_entrants_withdrawn", "tournament", "withdrawn"),
    sqlite_autoincrement=True,
)
"""`attempts`, `points` and the `digest` of an external id are kept only on the same dice, and
`match_points`, `tie_break` and `total` only in pairs.

Someone who was removed before the start has null `points`, and is not listed. Someone who is
disqualified is not `eligible`. `first_round` is the one that followed their latest entry, and
`changed_ms` is when they last entered or left.
"""

point_counts = Table(
    "point_counts",
    metadata,
    Column("tournament", Id, primary_key=True),
    Column("points", Integer, primary_key=True),
    Column("entrants", Integer, nullable=False),
    sqlite_with_rowid=False,
)
"""How many eligible entrants have each number of points above 0, so that ranking is quick."""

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

news = Table(
    "tournament_news",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("tournament", Id, nullable=False),
    Column("type", Text, nullable=False),
    Column("at_ms", BigInteger, nullable=False),
    Column("entrant", BigInteger),
    Column("round", Integer),
    Column("room_id", Id),
    Column("cause", Text),
    Column("last_entrant", BigInteger),
    Column("told_through", BigInteger, nullable=False, default=0),
    Index("ix_tournament_news_tournament", "tournament", "number"),
    sqlite_autoincrement=True,
)
"""Notices that are still to be made: for one `entrant`, or else for all up to any `last_entrant`.

`cause` is who removed an entrant, or why a game was forfeited.
"""
