"""Games and erasures. A released migration is never edited: add another."""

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
    op.create_table(
        "games",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("finished_ms", sa.BigInteger, nullable=False, index=True),
        sa.Column("id", _ID, nullable=False, unique=True),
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
        "erasures",
        sa.Column("number", _SERIAL, primary_key=True),
        sa.Column("noted_ms", sa.BigInteger, nullable=False, index=True),
        sa.Column("player_id", _ID, nullable=False, unique=True),
    )


def _game() -> sa.Column[Any]:
    return sa.Column(
        "game", _SERIAL, sa.ForeignKey("games.number", ondelete="CASCADE"), primary_key=True
    )
