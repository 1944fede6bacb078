"""The partner Redis, and what repairs after a restore need."""

import sqlalchemy as sa
from alembic import op

revision = "format_4"
down_revision = "format_3"

_ID = sa.String(24).with_variant(sa.String(24, collation="C"), "postgresql")


def upgrade() -> None:
    op.add_column("identity", sa.Column("redis_id", _ID))
    # A dump of format 3 that was restored over a later database leaves this behind.
    op.drop_table("write_counts", if_exists=True)
    write_counts = op.create_table(
        "write_counts",
        sa.Column("counter", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("writes", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(write_counts, [{"counter": counter, "writes": 0} for counter in range(32)])

    if op.get_bind().dialect.name == "postgresql":
        # As ids are, or comparing the two could use no index.
        op.alter_column("notes", "subject", type_=sa.Text(collation="C"))

    op.add_column("games", sa.Column("round_digest", sa.LargeBinary))
    op.create_index("ix_games_round_digest", "games", ["round_digest"], unique=True)
    op.add_column("pairings", sa.Column("decided_ms", sa.BigInteger))
    op.create_index("ix_pairings_decided_ms", "pairings", ["decided_ms"])
    op.add_column("tournaments", sa.Column("changed_ms", sa.BigInteger))
    op.create_index("ix_tournaments_changed_ms", "tournaments", ["changed_ms"])
