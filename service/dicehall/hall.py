"""The parts of one running node, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dicehall_engine.strategy.tables import load_all_tables

from .archive import Archive
from .background import Background
from .gates import Gates
from .live.context import LiveContext
from .live.hub import Hub
from .players import Players
from .profiles import Profiles
from .quotas import Limiter
from .referee import Referee
from .scheduler import Scheduler
from .settings import Settings
from .share import Share
from .store.agenda import Agenda
from .store.counters import CounterStore
from .store.due import DueStore
from .store.link import Link
from .store.players import PlayerStore
from .store.presence import PresenceStore
from .store.rooms import RoomStore
from .store.subscriptions import Subscriptions
from .store.timekeeping import keep_time, set_clock
from .store.topology import topology_from

_TOPOLOGY_SECONDS = 1.0


class Hall:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.link = link = Link(topology_from(settings.redis_url), settings.wait_for_replicas)
        counters = CounterStore(link)
        self.player_store = PlayerStore(link)
        agenda = Agenda(link)
        self.gates = Gates(settings)
        self.share = share = Share(settings.background_percent)
        self.rooms = RoomStore(link, agenda)
        self.presence = PresenceStore(link)
        self.archive = Archive(self.rooms)
        self.players = Players(self.player_store)
        self.limiter = Limiter(counters, settings)
        self.referee = Referee(
            self.rooms, self.presence, self.archive, self.limiter, share, settings
        )
        self.profiles = Profiles(self.player_store, self.rooms, self.referee, self.limiter)
        self.hub = Hub(
            LiveContext(
                settings, self.rooms, self.presence, counters, Subscriptions(link), agenda, share
            )
        )
        self._scheduler = Scheduler(
            DueStore(link),
            agenda,
            self.rooms,
            self.player_store,
            self.profiles,
            self.referee,
            share,
            settings,
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        load_all_tables()
        await self.link.refresh()
        await set_clock(self.link)
        background = Background()
        background.run(self._follow_topology())
        background.run(keep_time(self.link))
        self._scheduler.start()
        self.hub.start()
        try:
            yield
        finally:
            await background.stop()
            await self._scheduler.stop()
            await self.hub.stop()
            await self.link.close()

    async def _follow_topology(self) -> None:
        """A demoted primary goes on answering for a while, so errors alone would tell too late."""
        while self.link.topology.moves:
            await asyncio.sleep(_TOPOLOGY_SECONDS)
            await self.link.refresh()
