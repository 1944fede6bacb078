"""Closing the rooms that a restore of Redis has taken back to before one of their games.

Such a room would roll by a secret that its game shows to anyone.
"""

from collections.abc import Awaitable, Callable

from dicehall.common import clock, ids
from dicehall.core import Core
from dicehall.core.stores.repairs import report_repair
from dicehall.sql.database import Database
from dicehall_engine.commands import Shut
from dicehall_engine.room import Room

from . import reading
from .bodies import unpack
from .games import Game

_CHECKED_AT_ONCE = 100


class UndoneRounds:
    def __init__(self, core: Core, database: Database) -> None:
        self._core = core
        self._database = database
        self.before_closing: list[Callable[[list[Game]], Awaitable[None]]] = []
        """Each is given the latest games, whose results Redis may no longer hold."""
        core.hooks.redis_repairs.append(self._close_since)

    async def _close_since(self, since_ms: int) -> None:
        # The room of an older game would have expired in any restored Redis.
        oldest_ms = clock.now_ms() - 1000 * self._core.settings.room_ttl_seconds
        after: reading.SortKey = max(since_ms, oldest_ms), 0
        while found := await self._database.read(reading.finished_since, after, _CHECKED_AT_ONCE):
            await self._core.scheduler.run("repairs", self._check(list(found.values())))
            after = max(found)

    async def _check(self, games: list[Game]) -> None:
        for hear in self.before_closing:
            await hear(games)
        rooms = await self._core.rooms.find_rooms(list({game.room_id for game in games}))
        open_rooms = {room.id: room for room in rooms if room.status != "closed"}
        for game in games:
            if (room := open_rooms.get(game.room_id)) and await self._shows_secret(game, room):
                await self._core.referee.submit_if_possible(room.id, Shut())
                report_repair("redis", "a finished round is closed", room=ids.for_logs(room.id))

    async def _shows_secret(self, game: Game, room: Room) -> bool:
        has_ended = room.round > game.round or (room.round == game.round and room.result)
        if has_ended:
            return False
        stored = await self._database.read(reading.whole_game, game.id)
        return bool(stored and unpack(stored).fairness.commitment == room.fairness.open_commitment)
