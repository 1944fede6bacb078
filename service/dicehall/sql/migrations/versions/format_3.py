"""History, moderation and tournaments. A released migration is never edited: add another."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

from dicehall.common.ids import new_id

revision = "format_3"
down_revision = None

_ID = sa.String(24).with_variant(sa.String(24, collation="C"), "postgresql")
_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    identity = op.create_table("identity", sa.Column("id", _ID, primary_key=True))
    op.bulk_insert(identity, [{"id": new_id()}])
    _create_history()
    _create_moderation()
    _create_tournaments()


def _create_history() -> None:
    op.create_table(
        "games",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("finished_ms", sa.BigInteger, nullable=False, index=True),
        sa.Column("id", _ID, nullable=False, unique=True),
        sa.Column("hints", sa.Boolean, nullable=False),
        sa.Column("facts", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table("bodies", _game(), sa.Column("body", sa.LargeBinary, nullable=False))
    op.create_table(
        "seats",
        _game(),
        sa.Column("seat", sa.SmallInteger, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("player_id", _ID),
        sa.Column("name", sa.Text),
        sa.Column("difficulty", sa.Text),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("rating_before", sa.Integer),
        sa.Column("rating_after", sa.Integer),
        sa.Column("app", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "mentions",
        _game(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("field", sa.Text, primary_key=True),
        sa.Column("player_id", _ID, nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "entries",
        sa.Column("finished_ms", sa.BigInteger),
        sa.Column("game", sa.BigInteger),
        sa.Column("player_id", _ID),
        sa.Column("opponent_id", _ID),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("rated", sa.Boolean, nullable=False),
        sa.Column("total", sa.SmallInteger),
        sa.Column("lead", sa.SmallInteger),
        sa.PrimaryKeyConstraint(
            *("player_id", "opponent_id", "finished_ms", "game"),
            postgresql_include=["variant", "mode", "rated", "total", "lead"],
        ),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "club_results",
        sa.Column("finished_ms", sa.BigInteger),
        sa.Column("game", sa.BigInteger),
        sa.Column("app", sa.Text),
        sa.Column("variant", sa.Text),
        sa.Column("player_id", _ID),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("drew", sa.Boolean, nullable=False),
        sa.Column("total", sa.SmallInteger),
        sa.PrimaryKeyConstraint(
            *("app", "variant", "player_id", "finished_ms", "game"),
            postgresql_include=["won", "drew", "total"],
        ),
        sqlite_with_rowid=False,
    )


def _create_moderation() -> None:
    op.create_table(
        "notes",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("noted_ms", sa.BigInteger, nullable=False, index=True),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.UniqueConstraint("subject", "kind"),
    )
    op.create_table(
        "reports",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.Column("id", _ID, nullable=False, unique=True),
        sa.Column("player_id", _ID, index=True),
        sa.Column("app", sa.Text),
        sa.Column("name", sa.Text),
        sa.Column("reporter_id", _ID, index=True),
        sa.Column("reporter_app", sa.Text),
        sa.Column("by_service", sa.Boolean, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("game_id", _ID),
        sa.Column("note", sa.Text),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("open_as", sa.Text, unique=True),
        sa.Index("ix_reports_app", "app", "number"),
    )
    op.create_table(
        "evidence",
        sa.Column("player_id", _ID, primary_key=True),
        sa.Column("game_id", _ID, primary_key=True),
        sa.Column("finished_ms", sa.BigInteger, nullable=False),
        sa.Column("loss", sa.Float),
        sa.Column("was_handed", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "directory",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("app", sa.Text),
        sa.Column("folded_name", sa.Text),
        sa.Index("ix_directory_app", "app", "id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "actions",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("created_ms", sa.BigInteger, nullable=False),
        sa.Column("id", _ID, nullable=False, unique=True),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("player_id", _ID, index=True),
        sa.Column("players_app", sa.Text),
        sa.Column("app", sa.Text),
        sa.Column("key", sa.Text),
        sa.Column("details", sa.Text),
        sa.Index("ix_actions_players_app", "players_app", "number"),
    )


def _create_tournaments() -> None:
    daily_key = op.create_table("daily_key", sa.Column("key", sa.LargeBinary, primary_key=True))
    op.bulk_insert(daily_key, [{"key": secrets.token_bytes(32)}])
    op.create_table(
        "tournaments",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("id", _ID, nullable=False, unique=True),
        sa.Column("due_ms", sa.BigInteger, index=True),
        sa.Column("organiser_id", _ID, index=True),
        sa.Column("audience", sa.Text),
        sa.Column("admits", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("takes_entries", sa.Boolean, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Index("ix_tournaments_audience", "audience", "takes_entries", "number"),
    )
    op.create_table(
        "entrants",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("tournament", _ID, nullable=False),
        sa.Column("player_id", _ID),
        sa.Column("digest", sa.Text),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer),
        sa.UniqueConstraint("player_id", "tournament", name="one_entry"),
        sa.Index("ix_entrants_points", "tournament", "points", "number"),
        sa.Index("ix_entrants_digest", "tournament", "digest"),
        sa.Index("ix_entrants_withdrawn", "tournament", "withdrawn"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "point_counts",
        sa.Column("tournament", _ID, primary_key=True),
        sa.Column("points", sa.Integer, primary_key=True),
        sa.Column("entrants", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "pairings",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("tournament", _ID, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("leader", sa.BigInteger, nullable=False),
        sa.Column("follower", sa.BigInteger, index=True),
        sa.Column("room_id", _ID, unique=True),
        sa.Column("made_ms", sa.BigInteger),
        sa.Column("look_ms", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("game_id", _ID),
        sa.Column("points", sa.JSON),
        sa.Column("totals", sa.JSON),
        sa.Column("skills", sa.JSON),
        sa.Column("needs_review", sa.Boolean, nullable=False),
        sa.UniqueConstraint("leader", "round", name="one_game_a_round"),
        sa.Index("ix_pairings_round", "tournament", "round", "number"),
        sa.Index("ix_pairings_status", "tournament", "status", "needs_review"),
    )


def _game() -> sa.Column[Any]:
    return sa.Column(
        "game", _SERIAL, sa.ForeignKey("games.number", ondelete="CASCADE"), primary_key=True
    )
