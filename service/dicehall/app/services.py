"""The one place where features are wired in, and the starting and stopping of them all."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dicehall.common.background import Background
from dicehall.common.settings import Settings
from dicehall.core import Core
from dicehall.features.accounts.external_ids import ExternalIds
from dicehall.features.inbox.inbox import Inboxes
from dicehall.features.invitations.invitations import Invitations
from dicehall.features.matchmaking.matchmaking import Matchmaking
from dicehall.features.ratings.ratings import Ratings
from dicehall.features.saved_games.saved_games import Profiles
from dicehall.features.webhooks.webhooks import Webhooks
from dicehall.storage.memory import watch_memory
from dicehall.storage.shared_settings import keep_sharing, share_settings
from dicehall.storage.timekeeping import keep_time, set_clock


class Services(Core):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.profiles = Profiles(self)
        self.external_ids = ExternalIds(self)
        self.invitations = Invitations(self)
        self.matchmaking = Matchmaking(self, self.invitations)
        self.ratings = Ratings(self)
        self.webhooks = Webhooks(self)
        self.inboxes = Inboxes(self, self.profiles, self.invitations, self.matchmaking)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.database.refresh()
        await set_clock(self.database)
        await share_settings(self.database, self.settings)
        background = Background()
        background.run(self.database.follow_topology())
        background.run(keep_time(self.database))
        background.run(keep_sharing(self.database, self.settings))
        background.run(watch_memory(self.database))
        for routine in self.routines:
            background.run(routine())
        self.jobs.start()
        self.hub.start()
        try:
            yield
        finally:
            await background.stop()
            await self.jobs.stop()
            await self.hub.stop()
            await self.webhooks.close()
            await self.database.close()
