"""The parts of one running node, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dicehall.common.background import Background
from dicehall.common.settings import Settings
from dicehall.jobs.agenda import Agenda
from dicehall.limits.counters import CounterStore
from dicehall.limits.gates import Gates
from dicehall.limits.quotas import Limiter
from dicehall.limits.share import Share
from dicehall.players.identity import Players
from dicehall.players.store import PlayerStore
from dicehall.profiles.profiles import Profiles
from dicehall.profiles.scheduler import Scheduler
from dicehall.profiles.store import ProfileStore
from dicehall.rooms.archive import Archive
from dicehall.rooms.due import DueStore
from dicehall.rooms.presence import PresenceStore
from dicehall.rooms.referee import Referee
from dicehall.rooms.store import RoomStore
from dicehall.storage.database import Database
from dicehall.storage.subscriptions import Subscriptions
from dicehall.storage.timekeeping import keep_time, set_clock
from dicehall.storage.topology import topology_from
from dicehall.streams.context import StreamContext
from dicehall.streams.hub import Hub
from dicehall_engine.strategy.tables import load_all_tables

_TOPOLOGY_SECONDS = 1.0


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = database = Database(
            topology_from(settings.redis_url), settings.wait_for_replicas
        )
        counters = CounterStore(database)
        self.player_store = PlayerStore(database)
        agenda = Agenda(database)
        self.gates = Gates(settings)
        self.share = share = Share(settings.background_percent)
        self.rooms = RoomStore(database, agenda)
        self.presence = PresenceStore(database)
        self.archive = Archive(self.rooms)
        self.players = Players(self.player_store)
        self.limiter = Limiter(counters, settings)
        self.referee = Referee(
            self.rooms, self.presence, self.archive, self.limiter, share, settings
        )
        self.profiles = Profiles(
            ProfileStore(database), self.player_store, self.rooms, self.referee, self.limiter
        )
        self.hub = Hub(
            StreamContext(
                settings,
                self.rooms,
                self.presence,
                counters,
                Subscriptions(database),
                agenda,
                share,
            )
        )
        self._scheduler = Scheduler(
            DueStore(database),
            agenda,
            self.rooms,
            ProfileStore(database),
            self.profiles,
            self.referee,
            share,
            settings,
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        load_all_tables()
        await self.database.refresh()
        await set_clock(self.database)
        background = Background()
        background.run(self._follow_topology())
        background.run(keep_time(self.database))
        self._scheduler.start()
        self.hub.start()
        try:
            yield
        finally:
            await background.stop()
            await self._scheduler.stop()
            await self.hub.stop()
            await self.database.close()

    async def _follow_topology(self) -> None:
        """A demoted primary goes on answering for a while, so errors alone would tell too late."""
        while self.database.topology.moves:
            await asyncio.sleep(_TOPOLOGY_SECONDS)
            await self.database.refresh()
