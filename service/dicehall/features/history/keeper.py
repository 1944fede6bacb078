"""Getting each finished round into the database, once.

The commit that ends a round copies it to an outbox, so nothing that then happens to the room can
lose it. Once the replicas have that, it is packed into the backlog, to wait for the database.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence

from dicehall.common import clock, metrics
from dicehall.common.background import every
from dicehall.common.batches import batches
from dicehall.common.errors import Gone, Unavailable
from dicehall.core import Core
from dicehall.core.rooms import signatures
from dicehall.core.rooms.formats import RoomMetadata, RoomRecord
from dicehall.core.rooms.outbox import EntryWithRound, RoomChange
from dicehall.features.ratings.ratings import Ratings
from dicehall.sql.database import Database
from dicehall_engine.events import Event, Finished
from dicehall_engine.room import Room

from . import reading, writing
from .backlog import Backlog
from .bodies import OF_THE_ROOM, Mention, StoredGame
from .games import Game
from .rounds import as_it_ended, game_of

_STORED_AT_ONCE = 50
# Rounds that end close together share a transaction.
_GATHERING_SECONDS = 0.05
# For what another worker left, and for a database that has come back.
_LOOK_SECONDS = 2


class FinishedRound(EntryWithRound, frozen=True):
    game_id: str
    room: Room
    """As the round ended."""
    metadata: RoomMetadata | None = None


class Keeper:
    def __init__(self, core: Core, database: Database, ratings: Ratings) -> None:
        self._core = core
        self._database = database
        self._ratings = ratings
        self._backlog = Backlog(core.redis)
        self.on_stored: list[Callable[[list[Game]], Awaitable[None]]] = []
        """Each may be given a game more than once."""
        self._has_work = asyncio.Event()
        core.outbox.add_consumer(
            "history", on=[Finished], shape=FinishedRound, describe=_entry_for, consume=self._queue
        )
        core.hooks.routines.append(lambda: every(_LOOK_SECONDS, self._look_at_backlog))
        core.hooks.routines.append(lambda: every(_GATHERING_SECONDS, self._drain_when_asked))

    @property
    def oldest_kept_ms(self) -> int:
        days = self._core.settings.history_days
        return clock.now_ms() - days * clock.DAY_MS if days else 0

    async def hurry(self, game_id: str) -> None:
        """Store this game now, if it is waiting."""
        if waiting := await self._backlog.find(game_id):
            await self._store([waiting])

    async def store_rounds_of(self, record: RoomRecord) -> int:
        """Store those of a room's kept rounds that the database lacks. Gives how many."""
        replays, count = self._core.replays, 0
        ends = await replays.finished_rounds(record, 0, len(record.round_ends))
        for some in batches(ends, _STORED_AT_ONCE):
            numbers = {signatures.game_id(record, end): end.round for end in some}
            for game_id in numbers.keys() - await self._database.read(reading.known, numbers):
                # It may have been dropped meanwhile, to make way for another.
                with contextlib.suppress(Gone):
                    before, events, _ = await replays.round(record, numbers[game_id])
                    room = as_it_ended(before, events)
                    game = await self._game(game_id, room, events, record.metadata)
                    count += await self._store([game])
        return count

    async def _queue(self, room_id: str, entry: FinishedRound) -> None:
        game = await self._game(entry.game_id, entry.room, entry.events, entry.metadata)
        await self._backlog.add(game)
        self._has_work.set()

    async def _game(
        self, game_id: str, room: Room, events: Sequence[Event], metadata: RoomMetadata | None
    ) -> StoredGame:
        ratings = await self._ratings.changes_in(room) if room.rated else []
        stored = game_of(game_id, room, events, ratings)
        if metadata:
            stored.mentions.append(Mention(OF_THE_ROOM, "metadata", metadata.owner, metadata.json))
        return stored

    async def _look_at_backlog(self) -> None:
        size, age = await self._backlog.size_and_age()
        metrics.HISTORY_BACKLOG.set(size)
        metrics.HISTORY_BACKLOG_AGE.set(age)
        if size:
            self._has_work.set()

    async def _drain_when_asked(self) -> None:
        await self._has_work.wait()
        self._has_work.clear()
        try:
            while await self._core.scheduler.run("history", self._store_some()):
                pass
        except Unavailable:
            await asyncio.sleep(_LOOK_SECONDS / 2)

    async def _store_some(self) -> bool:
        """Tells whether there may be more."""
        if claimed := await self._backlog.claim(_STORED_AT_ONCE):
            await self._store(claimed)
            await self._backlog.remove(each.game.id for each in claimed)
        return len(claimed) == _STORED_AT_ONCE

    async def _store(self, arriving: list[StoredGame]) -> int:
        """Gives how many were new."""
        oldest_ms = self.oldest_kept_ms
        arriving = [each for each in arriving if clock.to_ms(each.game.finished_at) >= oldest_ms]
        if not arriving:
            return 0
        named = {player for each in arriving for player in each.named}
        people = await self._people(named)
        count = await self._database.write(writing.add, arriving, people)
        metrics.HISTORY_STORED.inc(count)
        # An erasure that has begun meanwhile may have looked before these games were there.
        if changed := dict((await self._people(named)).items() - people.items()):
            await self._database.write(writing.amend, [each.game.id for each in arriving], changed)
        for hear in self.on_stored:
            await hear([each.game for each in arriving])
        return count

    async def _people(self, players: set[str]) -> writing.People:
        found = await self._core.player_store.existing(players)
        return {player: writing.Known.of(found.get(player)) for player in players}


def _entry_for(change: RoomChange) -> FinishedRound:
    assert change.game_id
    room = as_it_ended(change.before, change.events)
    return FinishedRound(change.room.version, change.at_ms, change.game_id, room, change.metadata)
