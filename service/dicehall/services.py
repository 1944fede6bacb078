"""The one place where features are wired in, and the starting and stopping of them all."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dicehall.common.background import Background
from dicehall.common.settings import Settings
from dicehall.core import Core
from dicehall.profiles.profiles import Profiles
from dicehall.storage.timekeeping import keep_time, set_clock
from dicehall_engine.strategy.tables import load_all_tables


class Services(Core):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.profiles = Profiles(self)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        load_all_tables()
        await self.database.refresh()
        await set_clock(self.database)
        background = Background()
        background.run(self.database.follow_topology())
        background.run(keep_time(self.database))
        self.jobs.start()
        self.hub.start()
        try:
            yield
        finally:
            await background.stop()
            await self.jobs.stop()
            await self.hub.stop()
            await self.database.close()
