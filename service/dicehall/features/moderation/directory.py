"""Finding players by name or app. Changes queue in Redis, so no sign-up waits for the database."""

import unicodedata
from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection, delete, select

from dicehall.common import clock
from dicehall.common.background import patiently
from dicehall.common.errors import Unavailable
from dicehall.core import Core
from dicehall.core.jobs.queues import SCHEDULING, Job
from dicehall.core.players.store import LONGER_LIFETIME_MS
from dicehall.features.history.tables import entries
from dicehall.sql.engines import insert_if_new
from dicehall.sql.schema import read_identity
from dicehall.storage.client import Script
from dicehall.storage.partitions import prefix
from dicehall.storage.replies import as_dict

from .tables import directory

_NOTE = Script(__name__, "note_change", uses=SCHEDULING)
_SETTLE = Script(__name__, "settle_changes")

_JOB = Job("directory", "players")
_CHANGED = f"{prefix(_JOB.partition)}:changed-players"
_COPIED_AT_ONCE = 200
_RETRY_MS = 2000
# Below any player's id, and above what stands for several players among history's entries.
_BEFORE_ALL = "1"

_Listing = dict[str, str | None]


class Directory:
    def __init__(self, core: Core) -> None:
        self._core = core
        if core.database:
            core.hooks.on_profile_change.append(self._note)
            core.hooks.on_renewal.append(self._note)
            core.hooks.on_adoption.append(self._note)
            core.hooks.on_erasure_in_database.append(lambda player: self.copy([player]))
            core.jobs.handle(_JOB.kind, lambda _: core.scheduler.run("directory", self._catch_up()))
            core.hooks.routines.append(self._fill_once)
            core.hooks.database_repairs.append(lambda: core.scans.players_now(self._restore))

    async def find(
        self, app: str | None, name: str | None, after: str | None, count: int
    ) -> list[str]:
        """Ids, in order."""
        database = self._core.require_database()
        await self._copy_some()
        return await database.read(_find, app, name and folded(name), after or _BEFORE_ALL, count)

    async def _note(self, player: str) -> None:
        self._core.jobs.agenda.announce(_JOB.partition)
        arguments = player, _JOB.name, clock.now_ms(), LONGER_LIFETIME_MS
        await self._core.redis.run(_NOTE, [_CHANGED, _JOB.queue], *arguments)

    async def _fill_once(self) -> None:
        identity = await patiently(partial(self._core.require_database().read, read_identity))
        await self._core.scans.players_once(f"players-for-{identity}", self.copy)

    async def _restore(self, players: list[str]) -> None:
        """Whoever is not listed under their app may have joined it since, as a guest with games."""
        listed = select(directory.c.id).where(directory.c.id.in_(players), directory.c.app != "")
        members = await self._core.require_database().read(lambda each: set(each.scalars(listed)))
        for player, profile in (await self._core.player_store.existing(players)).items():
            if profile.app and player not in members:
                await self._core.adoption.take_again(player)
        await self.copy(players)

    async def _catch_up(self) -> int | None:
        try:
            while await self._copy_some():
                pass
        except Unavailable:
            return clock.now_ms() + _RETRY_MS
        return None

    async def _copy_some(self) -> bool:
        """The latest changes first, since those are what someone is about to look for."""
        redis, reading = self._core.redis, ("ZRANGE", _CHANGED, -_COPIED_AT_ONCE, -1, "WITHSCORES")
        if changed := await redis.call(_CHANGED, reading):
            await self.copy([player.decode() for player in as_dict(changed)])
            await redis.run(_SETTLE, [_CHANGED], *changed)
        return bool(changed)

    async def copy(self, players: Collection[str]) -> None:
        """Until Redis has what was written, since another worker may have written in between."""
        written = None
        while (listings := await self._listings(players)) != written:
            await self._core.require_database().write(_replace, players, written := listings)

    async def _listings(self, players: Collection[str]) -> list[_Listing]:
        found = await self._core.player_store.existing(sorted(players))
        return [
            {"id": player, "app": each.app, "folded_name": each.name and folded(each.name)}
            for player, each in found.items()
            if each.name or each.app
        ]


def folded(name: str) -> str:
    """The databases' own ideas of letter case differ, and SQLite's stops at ASCII."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def _replace(connection: Connection, players: Collection[str], listings: list[_Listing]) -> None:
    connection.execute(delete(directory).where(directory.c.id.in_(players)))
    if listings:
        connection.execute(insert_if_new(connection, directory), listings)


def _find(
    connection: Connection, app: str | None, name: str | None, after: str, count: int
) -> list[str]:
    query = select(directory.c.id).where(directory.c.id > after).order_by(directory.c.id)
    query = query.filter_by(app=app) if app else query
    query = query.where(directory.c.folded_name.contains(name, autoescape=True)) if name else query
    found = set(connection.scalars(query.limit(count)))
    if not (app or name):
        players = select(entries.c.player_id).where(entries.c.player_id > after).distinct()
        found.update(connection.scalars(players.order_by(entries.c.player_id).limit(count)))
    return sorted(found)[:count]
