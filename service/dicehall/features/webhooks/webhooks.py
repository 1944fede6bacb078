"""Putting news in its app's backlog, and sending it from there until it has arrived."""

import asyncio
import contextlib
from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import replace

from dicehall.common import clock, metrics
from dicehall.common.logs import log
from dicehall.common.receivers import Receiver
from dicehall.core import Core
from dicehall.core.notices.shapes import Notice
from dicehall.core.notices.store import REMEMBERED_MS
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall_engine.errors import Unknown

from .news import NEWSWORTHY, about, news_of
from .people import named_in, with_external_ids, without
from .reminders import Addressed, Reminders
from .retries import next_try_ms
from .sender import ANSWER_SECONDS, Failure, Sender
from .shapes import (
    FinishedWebhook,
    News,
    NoticeWebhook,
    NoticeWebhookData,
    PlayNews,
    TournamentWebhook,
    TurnWebhookData,
    WebhookData,
)
from .store import Backlog, Claimed, Trouble, WebhookStore, delivery_job

# As many as the scheduler does at a time, so that none is held back and then sent during a pause.
_CLAIMED_AT_ONCE = 8
_LEASE_MS = (ANSWER_SECONDS + 5) * 1000


class WebhookEntry(Entry, frozen=True):
    news: Addressed


class Webhooks:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._store = WebhookStore(core.redis, core.jobs.agenda)
        self._receivers = dict(core.settings.webhooks)
        self._senders = {
            app: Sender(each) for app, each in core.settings.webhooks if isinstance(each, Receiver)
        }
        core.outbox.add_consumer(
            "webhooks",
            on=NEWSWORTHY if self._receivers else (),
            shape=WebhookEntry,
            describe=self._entry_for,
            consume=self._hear,
        )
        Reminders(core, self._addressed, self._enqueue)
        core.jobs.handle("delivery", self._deliver_some)
        core.notices.for_apps.append(self._send_notice)
        core.hooks.on_stop.append(self._close)
        core.hooks.on_erasure.append(self._forget)

    async def send(self, app: str, news: TournamentWebhook | NoticeWebhook) -> None:
        """It is of no room, so the app's choice of modes and paces does not apply."""
        if app in self._receivers and news.type in self._receivers[app].events:
            await self._enqueue([(app, news)])

    async def report(self) -> dict[str, tuple[Backlog, Trouble]]:
        troubles = await self._troubles()
        return {app: (await self._store.backlog(app), troubles[app]) for app in sorted(troubles)}

    async def _send_notice(self, app: str, player: str, notice: Notice) -> None:
        data = NoticeWebhookData(player_id=player, notice=notice)
        await self.send(app, NoticeWebhook(notice.created_at, data))

    async def _close(self) -> None:
        for sender in self._senders.values():
            await sender.aclose()

    async def _troubles(self) -> dict[str, Trouble]:
        """For each app that has a receiver here, or has lately had trouble."""
        return dict.fromkeys(self._receivers, Trouble(None, 0)) | await self._store.troubles()

    async def _forget(self, player_id: str) -> None:
        for app in await self._troubles():
            await self._store.forget(app, player_id)

    def _entry_for(self, change: RoomChange) -> WebhookEntry | None:
        if not change.apps:
            return None
        if change.game_id and not self._core.database:
            change = replace(change, game_id=None)
        news = self._addressed(news_of(change), change.apps)
        return WebhookEntry(change.room.version, change.at_ms, news) if news else None

    def _addressed(self, all_news: Iterable[PlayNews], apps: Mapping[str, str]) -> Addressed:
        return [
            (app, news)
            for news in all_news
            if (wanted := self._receivers.get(app := apps.get(news.data.player_id, "")))
            and news.type in wanted.events
            and news.data.mode in wanted.modes
            and news.data.pace in wanted.paces
        ]

    async def _hear(self, room_id: str, entry: WebhookEntry) -> None:
        if any(isinstance(news, FinishedWebhook) for _, news in entry.news):
            await self._core.outbox.hurry_rounds(room_id)
        await self._enqueue(entry.news)

    async def _enqueue(self, addressed: Iterable[tuple[str, News]]) -> None:
        settings = self._core.settings
        for app, news in addressed:
            is_notice = isinstance(news, NoticeWebhook)
            remember_ms = REMEMBERED_MS if is_notice else settings.room_ttl_seconds * 1000
            if dropped := await self._store.add(app, news, settings.webhook_backlog, remember_ms):
                await self._count_dropped(app, dropped)
            # Asked after adding, so that either this or a racing erasure drops it.
            for player in await self._core.player_store.missing(named_in(news)):
                await self._store.forget(app, player)
            self._core.jobs.do_on_time(delivery_job(app), 0)

    async def _deliver_some(self, app: str) -> int | None:
        if app not in self._senders:
            # Another node may have the receiver, while a change of settings is being rolled out.
            return clock.now_ms() + _LEASE_MS if (await self._store.backlog(app)).size else None
        claimed = await self._store.claim(app, _CLAIMED_AT_ONCE, _LEASE_MS)
        scheduler, claimant = self._core.scheduler, f"webhooks {app}"
        await asyncio.gather(
            *(scheduler.run(claimant, self._deliver(app, each)) for each in claimed)
        )
        backlog = await self._store.backlog(app)
        metrics.WEBHOOK_BACKLOG.labels(app).set(backlog.size)
        return backlog.next_due_ms

    async def _deliver(self, app: str, claimed: Claimed) -> None:
        retry_at_ms = None
        if body := await self._up_to_date(app, claimed.news):
            failure = await self._senders[app].send(claimed.id, msgspec.json.encode(body))
            metrics.WEBHOOKS.labels(app, "failed" if failure else "delivered").inc()
            if failure:
                retry_at_ms = await self._after_failure(app, claimed, failure)
        await self._store.settle(app, claimed.id, retry_at_ms)

    async def _up_to_date(self, app: str, news: News) -> News | None:
        """None if it is about a player who has been erased."""
        if isinstance(news, NoticeWebhook):
            return await self._with_whole_notice(news)
        core, data = self._core, news.data
        # A room that has gone has nothing to add.
        with contextlib.suppress(Unknown):
            if isinstance(data, WebhookData) and not data.variant:
                # An earlier format stored less.
                room = (await core.rooms.load(data.room_id)).record.room
                data = replace(
                    data,
                    **about(room, data.player_id) | {"round": data.round, "version": data.version},
                )
            if isinstance(data, TurnWebhookData):
                until_ms = (await core.presence.read(data.room_id)).until_ms.get(data.player_id, 0)
                data = replace(data, connected=until_ms > clock.now_ms())
        news = replace(news, data=data)
        profiles = await core.player_store.existing(named_in(news))
        if data.player_id not in profiles:
            return None
        return with_external_ids(without(news, named_in(news) - profiles.keys()), app, profiles)

    async def _with_whole_notice(self, news: NoticeWebhook) -> NoticeWebhook | None:
        if not (profile := await self._core.player_store.profile(news.data.player_id)):
            return None
        (notice,) = await self._core.notices.completed([news.data.notice])
        return replace(
            news, data=replace(news.data, external_id=profile.external_id, notice=notice)
        )

    async def _after_failure(self, app: str, claimed: Claimed, failure: Failure) -> int | None:
        """When to try again, if at all."""
        now, reason = clock.now(), failure.reason
        if failure.pause_ms:
            await self._store.pause(app, failure.pause_ms)
        log.warning("webhook failed", app=app, id=claimed.id, tries=claimed.tries, error=reason)
        await self._store.note_failure(app, f"{now:%Y-%m-%d %H:%M:%S} UTC, {reason}")
        made_ms = clock.to_ms(claimed.news.timestamp)
        retry_at_ms = next_try_ms(made_ms, claimed.tries, clock.to_ms(now))
        if failure.is_final or retry_at_ms is None:
            await self._count_dropped(app, 1)
            return None
        return retry_at_ms

    async def _count_dropped(self, app: str, count: int) -> None:
        metrics.WEBHOOKS.labels(app, "dropped").inc(count)
        await self._store.note_dropped(app, count)
