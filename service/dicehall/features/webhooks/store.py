"""Each app's backlog of webhooks, in a slot with the job that sends them."""

from typing import Any, NamedTuple

import msgspec

from dicehall.common import clock
from dicehall.core.jobs.agenda import Agenda
from dicehall.core.jobs.queues import SCHEDULING, Job
from dicehall.storage.client import RedisClient, Script, lua
from dicehall.storage.partitions import prefix
from dicehall.storage.pipeline import Argument
from dicehall.storage.replies import as_dict

from .people import without
from .retries import RETRYING_MS
from .shapes import News, PlayNews

_BACKLOG = lua(__name__, "backlog")
_ADD = Script(__name__, "add_webhook", uses=SCHEDULING + _BACKLOG)
_CLAIM = Script(__name__, "claim_webhooks", uses=_BACKLOG)
_SETTLE = Script(__name__, "settle_webhook", uses=_BACKLOG)
_PAUSE = Script(__name__, "pause_webhooks", uses=_BACKLOG)
_FORGET = Script(__name__, "forget_player", uses=_BACKLOG)
_REWRITE = Script(__name__, "rewrite_webhook", uses=_BACKLOG)
_READ = Script(__name__, "read_backlog", uses=_BACKLOG)

_LIFETIME_MS = RETRYING_MS + clock.DAY_MS
_FORGOTTEN_AT_ONCE = 100
_TROUBLES = "dicehall:webhook-troubles"


class Claimed(NamedTuple):
    id: str
    news: News
    tries: int


class Backlog(NamedTuple):
    size: int
    oldest_ms: int | None
    next_due_ms: int | None


class Trouble(NamedTuple):
    """What has lately gone wrong for an app."""

    last_failure: str | None
    dropped: int


def delivery_job(app: str) -> Job:
    return Job("delivery", app)


class WebhookStore:
    def __init__(self, redis: RedisClient, agenda: Agenda) -> None:
        self._redis = redis
        self._agenda = agenda

    async def add(self, app: str, news: News, most: int, remember_ms: int) -> int:
        """Gives how many were dropped to make room."""
        job, keys = delivery_job(app), _keys(app)
        if news.is_sent_once:
            keys.append(f"{keys[0]}:{news.id}")
        self._agenda.announce(job.partition)
        arguments = news.id, msgspec.json.encode(news), clock.now_ms(), job.name, most
        dropped: int = await self._redis.run(
            _ADD, keys, *arguments, _LIFETIME_MS, remember_ms, durable=True
        )
        return dropped

    async def claim(self, app: str, count: int, lease_ms: int) -> list[Claimed]:
        now = clock.now_ms()
        return [
            Claimed(id.decode(), msgspec.json.decode(body, type=News), tries)
            for id, body, tries in await self._run(_CLAIM, app, now, now + lease_ms, count)
        ]

    async def settle(self, app: str, id: str, retry_at_ms: int | None) -> None:
        await self._run(_SETTLE, app, id, retry_at_ms or "")

    async def pause(self, app: str, pause_ms: int) -> None:
        now = clock.now_ms()
        await self._run(_PAUSE, app, now, now + pause_ms)

    async def forget(self, app: str, player_id: str) -> None:
        """Drop the webhooks that are about them, and take them out of the others."""
        found = True
        while found:
            arguments = player_id, _FORGOTTEN_AT_ONCE
            found, others = await self._redis.run(_FORGET, _keys(app), *arguments, durable=True)
            for id, body in others:
                news = without(msgspec.json.decode(body, type=PlayNews), [player_id])
                await self._run(_REWRITE, app, player_id, id, body, msgspec.json.encode(news))

    async def backlog(self, app: str) -> Backlog:
        size, *times = await self._run(_READ, app)
        return Backlog(size, *(time and int(time) for time in times))

    async def note_failure(self, app: str, failure: str) -> None:
        await self._note(("HSET", _TROUBLES, f"{app}:failure", failure))

    async def note_dropped(self, app: str, count: int) -> None:
        await self._note(("HINCRBY", _TROUBLES, f"{app}:dropped", count))

    async def troubles(self) -> dict[str, Trouble]:
        reply = await self._redis.ask("HGETALL", _TROUBLES)
        fields = {field.decode(): value.decode() for field, value in as_dict(reply).items()}
        return {
            app: Trouble(fields.get(f"{app}:failure"), int(fields.get(f"{app}:dropped", 0)))
            for app in {field.partition(":")[0] for field in fields}
        }

    async def _note(self, command: tuple[Argument, ...]) -> None:
        await self._redis.ask_server(_TROUBLES, command, ("PEXPIRE", _TROUBLES, _LIFETIME_MS))

    async def _run(self, script: Script, app: str, *arguments: Argument) -> Any:
        return await self._redis.run(script, _keys(app), *arguments)


def _keys(app: str) -> list[str]:
    job = delivery_job(app)
    messages = f"{prefix(job.partition)}:webhooks:{app}"
    beside = ("by-age", "by-due", "by-worth", "by-player", "pause")
    return [messages, *(f"{messages}:{name}" for name in beside), job.queue]
