"""The tables of history. A change here needs a migration."""

from typing import Any, Literal

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    PrimaryKeyConstraint,
    SmallInteger,
    Table,
    Text,
    TextClause,
    text,
)

from dicehall.sql.schema import Id, Serial, metadata

ANYONE = ""
"""The opponent of the entry that lists a game in its player's whole history."""

Outcome = Literal["win", "draw", "loss"]
LEAD_OF: dict[Outcome, int] = {"win": 1, "draw": 0, "loss": -1}


IS_OF_A_GROUP = text("player_id < '1' AND opponent_id = ''")
"""What stands for an app's players, or for everyone, sorts before any player's id."""


def _partial_index(name: str, columns: str, where: TextClause) -> Index:
    return Index(name, *columns.split(), sqlite_where=where, postgresql_where=where)


def _game() -> Column[Any]:
    return Column("game", Serial, ForeignKey("games.number", ondelete="CASCADE"), primary_key=True)


games = Table(
    "games",
    metadata,
    Column("number", Serial, primary_key=True),
    Column("finished_ms", BigInteger, nullable=False, index=True),
    Column("id", Id, nullable=False, unique=True),
    Column("hints", Boolean, nullable=False),
    Column("facts", Text, nullable=False),
    Column("round_digest", LargeBinary, index=True, unique=True),
    sqlite_autoincrement=True,
)
"""`facts` is the rest of a `Game` but its seats, as JSON.

`round_digest` is the same for every ending of one round, which can end twice if Redis is restored.
"""

bodies = Table("bodies", metadata, _game(), Column("body", LargeBinary, nullable=False))

seats = Table(
    "seats",
    metadata,
    _game(),
    Column("seat", SmallInteger, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("player_id", Id),
    Column("name", Text),
    Column("difficulty", Text),
    Column("bot", Boolean, nullable=False),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("app", Text),
    sqlite_with_rowid=False,
)

mentions = Table(
    "mentions",
    metadata,
    _game(),
    Column("version", Integer, primary_key=True),
    Column("field", Text, primary_key=True),
    Column("player_id", Id, nullable=False, index=True),
    Column("text", Text, nullable=False),
    sqlite_with_rowid=False,
)

entries = Table(
    "entries",
    metadata,
    Column("finished_ms", BigInteger),
    Column("game", BigInteger),
    Column("player_id", Id),
    Column("opponent_id", Id),
    Column("variant", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("total", SmallInteger),
    Column("lead", SmallInteger),
    PrimaryKeyConstraint(
        *("player_id", "opponent_id", "finished_ms", "game"),
        postgresql_include=["variant", "mode", "rated", "total", "lead"],
    ),
    _partial_index(
        "ix_entries_best",
        "player_id variant total finished_ms game mode rated lead",
        text("opponent_id = '' AND total IS NOT NULL"),
    ),
    _partial_index("ix_entries_mode", "player_id mode rated finished_ms game", IS_OF_A_GROUP),
    _partial_index(
        "ix_entries_variant", "player_id variant mode rated finished_ms game", IS_OF_A_GROUP
    ),
    sqlite_with_rowid=False,
)
"""A game under each of its players, once for `ANYONE` and once for each opponent; also
under their apps, and among all games.

So any page is chosen from one stretch of one index, however many games others have played. `total`
is null unless it counts among their best. `lead` is by how many places they beat the opponent, or
against `ANYONE` that of their outcome. It is null if nothing was decided.
"""

club_results = Table(
    "club_results",
    metadata,
    Column("finished_ms", BigInteger),
    Column("game", BigInteger),
    Column("app", Text),
    Column("variant", Text),
    Column("player_id", Id),
    Column("won", Boolean, nullable=False),
    Column("drew", Boolean, nullable=False),
    Column("total", SmallInteger),
    PrimaryKeyConstraint(
        *("app", "variant", "player_id", "finished_ms", "game"),
        postgresql_include=["won", "drew", "total"],
    ),
    sqlite_with_rowid=False,
)
"""A game among one app's players, under each of them."""
