"""The partner Redis, what a restore's repairs need, stored standings, news, and indexes."""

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

    for statement in noting_outcomes(op.get_bind().dialect.name):
        op.execute(statement)
    op.add_column("games", sa.Column("round_digest", sa.LargeBinary))
    op.create_index("ix_games_round_digest", "games", ["round_digest"], unique=True)
    op.add_column("pairings", sa.Column("decided_ms", sa.BigInteger))
    op.create_index("ix_pairings_decided_ms", "pairings", ["decided_ms"])
    op.add_column("tournaments", sa.Column("changed_ms", sa.BigInteger))
    op.create_index("ix_tournaments_changed_ms", "tournaments", ["changed_ms"])
    _store_standings()
    _create_tournament_news()
    _add_indexes()


def _add_indexes() -> None:
    of_a_group = sa.text("player_id < '1' AND opponent_id = ''")
    has_a_total = sa.text("opponent_id = '' AND total IS NOT NULL")
    for name, columns, where in (
        ("best", "player_id variant total finished_ms game mode rated lead", has_a_total),
        ("mode", "player_id mode rated finished_ms game", of_a_group),
        ("variant", "player_id variant mode rated finished_ms game", of_a_group),
    ):
        op.create_index(
            f"ix_entries_{name}",
            "entries",
            columns.split(),
            sqlite_where=where,
            postgresql_where=where,
        )
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "ALTER TABLE directory DROP CONSTRAINT directory_pkey, "
            "ADD PRIMARY KEY (id) INCLUDE (folded_name)"
        )


def _create_tournament_news() -> None:
    op.drop_table("tournament_news", if_exists=True)
    op.create_table(
        "tournament_news",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("tournament", _ID, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("at_ms", sa.BigInteger, nullable=False),
        sa.Column("entrant", sa.BigInteger),
        sa.Column("round", sa.Integer),
        sa.Column("room_id", _ID),
        sa.Column("cause", sa.Text),
        sa.Column("last_entrant", sa.BigInteger),
        sa.Column("told_through", sa.BigInteger, nullable=False),
        sa.Index("ix_tournament_news_tournament", "tournament", "number"),
        sqlite_autoincrement=True,
    )


def _store_standings() -> None:
    for name, kind, default in (
        ("eligible", sa.Boolean, sa.true()),
        ("first_round", sa.Integer, "1"),
        ("changed_ms", sa.BigInteger, "0"),
        ("match_points", sa.Float, "0"),
        ("tie_break", sa.Float, "0"),
        ("total", sa.Integer, "0"),
    ):
        op.add_column("entrants", sa.Column(name, kind, nullable=False, server_default=default))
    op.drop_index("ix_entrants_points", "entrants")
    op.create_index(
        "ix_entrants_points", "entrants", ["tournament", "eligible", "points", "number"]
    )

    is_sqlite = op.get_bind().dialect.name == "sqlite"
    format = "json_extract(record, '$.tournament.format')"
    item = "json_extract(p.{}, '$[{}]')"
    if not is_sqlite:
        format = "CAST(record AS json) -> 'tournament' ->> 'format'"
        item = "CAST(p.{} ->> {} AS float)"
    points, total = (
        f"CASE p.leader WHEN entrants.number THEN {item.format(column, 0)} "
        f"ELSE {item.format(column, 1)} END"
        for column in ("points", "totals")
    )
    opposite = (
        "(SELECT o.match_points FROM entrants o WHERE o.number = CASE p.leader "
        "WHEN entrants.number THEN coalesce(p.follower, p.leader) ELSE p.leader END)"
    )
    for column, formats, summed in (
        ("match_points", "'swiss', 'round_robin'", points),
        ("total", "'swiss', 'round_robin'", total),
        ("played", "'swiss', 'round_robin'", "CASE p.status WHEN 'finished' THEN 1 END"),
        ("tie_break", "'swiss'", opposite),
        ("tie_break", "'round_robin'", f"CASE WHEN p.follower > 0 THEN {points} * {opposite} END"),
    ):
        op.execute(
            f"UPDATE entrants SET {column} = (SELECT coalesce(sum({summed}), 0) FROM pairings p "
            "WHERE p.points IS NOT NULL "
            "AND (p.leader = entrants.number OR p.follower = entrants.number)) "
            f"WHERE tournament IN (SELECT id FROM tournaments WHERE {format} IN ({formats}))"
        )


def noting_outcomes(dialect: str) -> list[str]:
    """Give each player's own entry its outcome, and take abandoned rounds out of the draws."""
    reason, winner, place = (
        (
            "(CAST(facts AS json) -> 'result' ->> 'reason')",
            "(CAST(facts AS json) -> 'result' ->> 'winner')",
            "CAST(CAST(facts AS json) -> 'result' -> 'places' ->> seat AS integer)",
        )
        if dialect == "postgresql"
        else (
            "json_extract(facts, '$.result.reason')",
            "json_extract(facts, '$.result.winner')",
            "json_extract(facts, '$.result.places[' || seat || ']')",
        )
    )
    outcomes = f"""
        UPDATE entries SET lead = (
            SELECT max(CASE WHEN {place} > 1 THEN -1 WHEN {winner} IS NULL THEN 0 ELSE 1 END)
            FROM games JOIN seats ON seats.game = games.number
            WHERE games.number = entries.game AND seats.player_id = entries.player_id
                AND {reason} <> 'abandoned'
        )
        WHERE opponent_id = '' AND length(player_id) = 24
            AND EXISTS (SELECT 1 FROM seats WHERE seats.game = entries.game AND seat = 1)
    """
    no_draws = f"""
        UPDATE entries SET lead = NULL
        WHERE opponent_id <> '' AND lead = 0
            AND EXISTS (SELECT 1 FROM games WHERE number = entries.game AND {reason} = 'abandoned')
    """
    return [outcomes, no_draws]
