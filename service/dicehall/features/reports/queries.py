"""Reports as callers see them, and the queries that keep them."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Row, delete, func, or_, select, update

from dicehall.common import clock, ids
from dicehall.core.players.store import Profile
from dicehall.sql.engines import insert_if_new
from dicehall.sql.paging import latest_first, update_some

from .statuses import ReportStatus
from .suspicion import Evidence, still_of_use
from .tables import evidence, reports

PlayersReason = Literal["name", "stalling", "cheating", "other"]
ReportReason = Literal[PlayersReason, "advice", "farming"]

_LONGEST_NOTE = 3000


class Report(Struct):
    """`name` is as it was then. Whoever has been erased is null, and so is the `note`.

    `reporter_id` is also null if it is `by_service`, and to one app if the reporter is another's.
    """

    id: str
    player_id: str | None
    name: str | None
    reporter_id: str | None
    by_service: bool
    reason: ReportReason
    game_id: str | None
    note: str | None
    status: ReportStatus
    created_at: datetime


class Accusation(Struct, kw_only=True):
    player_id: str
    profile: Profile
    reporter_id: str | None = None
    reporter_app: str | None = None
    reason: ReportReason
    game_id: str | None
    note: str | None


def file(connection: Connection, made: Accusation) -> tuple[Report, bool]:
    """The report, or the open one to which it has been added, and whether it is new."""
    open_as, id = f"{made.reporter_id} {made.player_id} {made.reason}", ids.new_id()
    facts = ("player_id", "reporter_id", "reporter_app", "reason", "game_id", "note")
    filing = insert_if_new(connection, reports).values(
        **{name: getattr(made, name) for name in facts},
        id=id,
        created_ms=clock.now_ms(),
        app=made.profile.app,
        name=made.profile.name,
        by_service=made.reporter_id is None,
        status="open",
        open_as=open_as,
    )
    connection.execute(filing)
    row = connection.execute(select(reports).filter_by(open_as=open_as).with_for_update()).one()
    if row.id == id or row.by_service:
        return _shown(row), row.id == id
    own, note = update(reports).filter_by(id=row.id), _longer_note(row, made)
    if len(note) > _LONGEST_NOTE:
        # It stays open, but takes no more.
        connection.execute(own.values(open_as=None))
        return file(connection, made)
    adding = own.values(note=note or None, game_id=row.game_id or made.game_id)
    return _shown(connection.execute(adding.returning(reports)).one()), False


def _longer_note(row: Row[*tuple[Any, ...]], made: Accusation) -> str:
    """An open report's note, with a paragraph for each thing that a repeat adds."""
    is_another_game = row.game_id and made.game_id not in (None, row.game_id)
    note: str = row.note or ""
    for more in made.note, f"Also game {made.game_id}." if is_another_game else None:
        if more and f"\n\n{more}\n\n" not in f"\n\n{note}\n\n":
            note = f"{note}\n\n{more}" if note else more
    return note


def page(
    connection: Connection,
    app: str | None,
    status: ReportStatus | None,
    before: int | None,
    limit: int,
) -> tuple[list[Report], int | None]:
    """The latest first, of one app's players or of all. With the last number, if more follow."""
    query = select(reports).where(*_within(app))
    query = query.filter_by(status=status) if status else query
    rows, last = latest_first(connection, query, before, limit)
    return [_shown(row, app) for row in rows], last


def set_status(
    connection: Connection, app: str | None, report_id: str, status: ReportStatus
) -> Report | None:
    change = {"status": status} | ({"open_as": None} if status == "closed" else {})
    setting = update(reports).where(reports.c.id == report_id, *_within(app)).values(change)
    row = connection.execute(setting.returning(reports)).first()
    return _shown(row, app) if row else None


def naming(connection: Connection, player: str) -> list[Report]:
    names_them = or_(reports.c.player_id == player, reports.c.reporter_id == player)
    rows = connection.execute(select(reports).where(names_them).order_by(reports.c.number))
    return list(map(_shown, rows))


def set_app_in_some(connection: Connection, player: str, app: str | None) -> bool:
    """False once all their reports have it."""
    return any(
        update_some(
            connection,
            reports,
            (reports.c[who] == player) & reports.c[column].is_distinct_from(app),
            {column: app},
        )
        for who, column in (("player_id", "app"), ("reporter_id", "reporter_app"))
    )


def erase_some(connection: Connection, player: str) -> bool:
    """False once nothing names them. A note may name either player, in any words."""
    connection.execute(delete(evidence).filter_by(player_id=player))
    cleared: dict[str, object] = {"note": None, "open_as": None}
    of_them = cleared | {"player_id": None, "name": None, "status": "closed"}
    if update_some(connection, reports, reports.c.player_id == player, of_them):
        return True
    by_them = cleared | {"reporter_id": None}
    return update_some(connection, reports, reports.c.reporter_id == player, by_them)


def add_evidence(connection: Connection, new: Evidence) -> None:
    connection.execute(insert_if_new(connection, evidence), new._asdict())
    kept = evidence_of(connection, new.player_id)
    stale = [each.game_id for each in set(kept) - still_of_use(kept)]
    own = delete(evidence).filter_by(player_id=new.player_id)
    connection.execute(own.where(evidence.c.game_id.in_(stale)))


def evidence_of(connection: Connection, player: str) -> list[Evidence]:
    query = select(evidence).filter_by(player_id=player).order_by(evidence.c.finished_ms.desc())
    return [Evidence(*row) for row in connection.execute(query)]


def last_reported_ms(connection: Connection, player: str, reason: ReportReason) -> int:
    query = select(func.max(reports.c.created_ms)).filter_by(player_id=player, reason=reason)
    return connection.scalar(query) or 0


def _within(app: str | None) -> list[ColumnElement[bool]]:
    return [reports.c.app == app] if app else []


def _shown(row: Row[*tuple[Any, ...]], to_app: str | None = None) -> Report:
    stored = {name: getattr(row, name) for name in Report.__struct_fields__ if name != "created_at"}
    if to_app and row.reporter_app not in (None, to_app):
        stored["reporter_id"] = None
    return Report(**stored, created_at=clock.from_ms(row.created_ms))
