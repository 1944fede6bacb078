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
from dicehall.features.saved_games.saved_games import SavedGames
from dicehall.features.webhooks.webhooks import Webhooks
from dicehall.storage.memory import watch_memory
from dicehall.storage.shared_settings import keep_sharing, share_settings
from dicehall.storage.timekeeping import keep_time, set_clock


class Services(Core):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.saved_games = SavedGames(self)
        self.external_ids = ExternalIds(self)
        self.invitations = Invitations(self)
        self.matchmaking = Matchmaking(self, self.invitations)
        self.ratings = Ratings(self)
        self.webhooks = Webhooks(self)
        self.inboxes = Inboxes(self, self.saved_games, self.invitations, self.matchmaking)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.redis.refresh()
        await set_clock(self.redis)
        await share_settings(self.redis, self.settings)
        background = Background()
        background.run(self.redis.follow_topology())
        background.run(keep_time(self.redis))
        background.run(keep_sharing(self.redis, self.settings))
        background.run(watch_memory(self.redis))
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
            await self.redis.close()
