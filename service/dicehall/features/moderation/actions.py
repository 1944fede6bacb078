"""The record of what apps, moderators and the operator have done."""

from datetime import datetime
from typing import Literal

import msgspec
from sqlalchemy import Connection, select

from dicehall.common import clock, ids, metrics
from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.features.exports.shapes import ExportedAction
from dicehall.sql.engines import insert_if_new
from dicehall.sql.paging import latest_first, update_some

from .permissions import Authority
from .tables import actions

ActionKind = Literal["change", "erase", "ban", "lift_ban", "export", "end_tokens", "change_report"]

_RETRY_MS = 2000


class Action(msgspec.Struct):
    """`app` and `key` say who acted. `key` is the start of its SHA-256, or null for the operator.

    `player_id` and `details` are null once the player has been erased.
    """

    id: str
    action: ActionKind
    player_id: str | None
    app: str | None
    key: str | None
    details: str | None
    created_at: datetime


class Actions:
    def __init__(self, core: Core) -> None:
        self._core = core
        if core.database:
            core.jobs.handle("record", self._store)
            core.hooks.on_erasure_in_database.append(self._erase)

    async def record(
        self,
        by: Authority,
        action: ActionKind,
        players_app: str | None,
        player: str | None = None,
        details: str | None = None,
    ) -> None:
        """The row travels in its job's name, and so waits in Redis while the database is away."""
        metrics.ADMIN_ACTIONS.labels(action).inc()
        if not self._core.database:
            return
        id, now = ids.new_id(), clock.now_ms()
        row = {"id": id, "created_ms": now, "action": action, "app": by.app, "key": by.key}
        row |= {"players_app": players_app, "player_id": player, "details": details}
        job = Job("record", f"{id}/{msgspec.json.encode(row).decode()}")
        await self._core.jobs.schedule(job, now + _RETRY_MS)
        await self._store(job.subject)

    async def page(
        self, by: Authority, before: int | None, limit: int
    ) -> tuple[list[Action], int | None]:
        return await self._core.require_database().read(_page, by.only_app, before, limit)

    async def on(self, player: str) -> list[ExportedAction]:
        return await self._core.require_database().read(_on, player)

    async def _store(self, subject: str) -> int | None:
        row = msgspec.json.decode(subject.partition("/")[2])
        try:
            await self._core.require_database().write(
                lambda connection: connection.execute(insert_if_new(connection, actions), row)
            )
            for player in await self._core.player_store.missing(filter(None, [row["player_id"]])):
                await self._erase(player)
        except Unavailable:
            return clock.now_ms() + _RETRY_MS
        return None

    async def _erase(self, player: str) -> None:
        await self._core.require_database().write_in_batches(
            update_some,
            actions,
            actions.c.player_id == player,
            {"player_id": None, "details": None},
        )


def _on(connection: Connection, player: str) -> list[ExportedAction]:
    query = select(actions).filter_by(player_id=player).order_by(actions.c.number)
    return [
        ExportedAction(row.action, row.app, row.details, clock.from_ms(row.created_ms))
        for row in connection.execute(query)
    ]


def _page(
    connection: Connection, app: str | None, before: int | None, limit: int
) -> tuple[list[Action], int | None]:
    query = select(actions).filter_by(players_app=app) if app else select(actions)
    rows, last = latest_first(connection, query, before, limit)
    found = [
        Action(
            row.id,
            row.action,
            row.player_id,
            row.app,
            row.key,
            row.details,
            clock.from_ms(row.created_ms),
        )
        for row in rows
    ]
    return found, last
