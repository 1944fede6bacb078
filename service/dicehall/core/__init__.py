"""What every feature stands on: rooms, players, streams, jobs and limits, wired together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dicehall.common.background import Background
from dicehall.common.hooks import Hooks
from dicehall.common.settings import Settings
from dicehall.sql.database import Database
from dicehall.storage.client import RedisClient
from dicehall.storage.memory import watch_memory
from dicehall.storage.shared_settings import keep_sharing, share_settings
from dicehall.storage.subscriptions import Subscriptions
from dicehall.storage.timekeeping import keep_time, set_clock
from dicehall.storage.topology import topology_from
from dicehall_engine.errors import Refusal

from .jobs.runner import Jobs
from .jobs.uptime import Uptime
from .limits.concurrency import ConcurrencyLimits
from .limits.counters import CounterStore
from .limits.quotas import Limiter
from .limits.scheduler import Scheduler
from .notices.notices import Notices
from .players.erasure import Erasure
from .players.follow_ups import FollowUp
from .players.identity import Players
from .players.notes import Notes
from .players.store import PlayerStore
from .rooms.amendments import Amendments
from .rooms.log import Log
from .rooms.outbox import Outbox
from .rooms.packing import Packing
from .rooms.presence import PresenceStore
from .rooms.referee import Referee
from .rooms.replays import Replays
from .rooms.rewriting import Rewriter
from .rooms.scans import Scans
from .rooms.store import RoomStore
from .rooms.turns import Turns
from .rooms.variants_in_use import renew_variants_in_use
from .stores.partners import Partners
from .stores.repairs import Repairs
from .streams.context import StreamContext
from .streams.hub import Hub
from .variants.catalog import Catalog
from .variants.publishing import Publishing
from .variants.solution_store import SolutionStore
from .variants.solutions import Solutions
from .variants.solving import Solving
from .variants.store import VariantStore


class Core:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.hooks = hooks = Hooks()
        self.redis = redis = RedisClient(
            topology_from(settings.redis_url), settings.wait_for_replicas
        )
        self._partners = Partners(redis, settings)
        self.database = database = self._partners.database
        counters = CounterStore(redis)
        self.limiter = Limiter(counters, settings)
        self.concurrency = ConcurrencyLimits(settings)
        self.scheduler = scheduler = Scheduler(settings.background_percent)
        self.jobs = jobs = Jobs(redis, scheduler)
        self.uptime = uptime = Uptime(redis)
        self.player_store = PlayerStore(redis)
        self.players = Players(self.player_store, hooks)
        self.notes = Notes(database, hooks) if database else None
        self.erasure = Erasure(redis, self.player_store, self.players, jobs, self.notes, hooks)
        self.banning = FollowUp(jobs, "banned", hooks.on_ban)
        self.renaming = FollowUp(jobs, "renamed", hooks.on_renaming)
        self.unranking = FollowUp(jobs, "unranked", hooks.on_unranking)
        self.adoption = FollowUp(jobs, "adopted", hooks.on_adoption)
        hooks.on_erasure.append(self.limiter.forget_player)
        self.notices = Notices(redis, self.player_store, hooks)
        variant_store = VariantStore(redis)
        solution_store = SolutionStore(redis, settings.solutions_mib * 2**20)
        solving = Solving(redis, solution_store, settings)
        hooks.routines.append(solving.run)
        self.variants = Catalog(variant_store, self.limiter)
        self.solutions = Solutions(solution_store, solving)
        self.publishing = Publishing(
            variant_store, self.solutions, jobs, scheduler, self.notes, hooks
        )
        self.rooms = rooms = RoomStore(redis, jobs.agenda)
        self.presence = presence = PresenceStore(redis)
        self.log = log = Log(redis, rooms)
        self.replays = replays = Replays(log)
        self.outbox = Outbox(redis, jobs)
        self.referee = Referee(
            rooms,
            self.player_store,
            presence,
            replays,
            self.outbox,
            jobs,
            uptime,
            self.limiter,
            scheduler,
            settings,
            hooks,
        )
        self.amendments = Amendments(
            rooms, presence, self.referee, Rewriter(redis, rooms, settings)
        )
        self.scans = Scans(redis, rooms, scheduler, hooks)
        hooks.routines += [uptime.keep_beating, self.scans.convert]
        self._repairs = Repairs(redis, self._partners, uptime, hooks) if database else None
        if self.notes:
            hooks.redis_repairs.append(self.notes.apply_since)
            hooks.database_repairs += [self.erasure.repair_database, self._follow_up_again]
            hooks.routines.append(self.repairs.run)
        else:
            hooks.routines.append(self._partners.run_without_database)
        Turns(rooms, self.referee, self.solutions, jobs, uptime, scheduler)
        renew_variants_in_use(self.outbox, self.variants)
        Packing(redis, rooms, self.outbox, jobs, scheduler, settings)
        self.subscriptions = subscriptions = Subscriptions(redis)
        self.hub = Hub(
            StreamContext(
                settings,
                log,
                self.player_store,
                presence,
                counters,
                subscriptions,
                jobs.agenda,
                scheduler,
            )
        )

    def require_database(self) -> Database:
        if self.database is None:
            raise Refusal(
                "no_database",
                "This service keeps nothing beyond its rooms. It needs --database-url.",
            )
        return self.database

    @property
    def repairs(self) -> Repairs:
        self.require_database()
        assert self._repairs
        return self._repairs

    async def _follow_up_again(self) -> None:
        """Of each ban and each name that a moderator gave, for a database that was restored."""

        async def ask(players: list[str]) -> None:
            for player, profile in (await self.player_store.existing(players)).items():
                if profile.ban:
                    await self.banning.take_again(player)
                if profile.renaming:
                    await self.renaming.take_again(player)

        await self.scans.players_now(ask)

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
        for routine in self.hooks.routines:
            background.run(routine())
        self.jobs.start()
        self.hub.start()
        try:
            if self._repairs:
                await self._repairs.before_serving()
            yield
        finally:
            await background.stop()
            await self.jobs.stop()
            await self.hub.stop()
            for stop in self.hooks.on_stop:
                await stop()
            await self.close()

    async def close(self) -> None:
        await self._partners.close()
        await self.redis.close()
