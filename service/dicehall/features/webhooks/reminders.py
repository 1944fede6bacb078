"""PlayNews that comes of time passing: a clock that is running out, and a lobby that expires."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from datetime import timedelta
from typing import NamedTuple, get_args

from dicehall.common import clock
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.rooms.deadlines import expiry
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall_engine import events
from dicehall_engine.room import Room

from .news import about, news_of_closing
from .shapes import DeadlineNearWebhook, DeadlineWebhookData, PlayNews

Addressed = list[tuple[str, PlayNews]]
"""Each with the app that it is for."""

_SHORTEST_CLOCK_SECONDS = 3600
# How long an expired lobby waits for a node to tell of it.
_KEPT_PAST_EXPIRY_MS = 3 * clock.DAY_MS
_WITHIN_A_TURN = {events.Rolled, events.Held}


class _Reminder(NamedTuple):
    due_ms: int
    news: Addressed


class _ReminderEntry(Entry, frozen=True):
    due_ms: int
    is_expiry: bool


class Reminders:
    def __init__(
        self,
        core: Core,
        address: Callable[[Iterable[PlayNews], Mapping[str, str]], Addressed],
        enqueue: Callable[[Addressed], Awaitable[None]],
    ) -> None:
        self._core = core
        self._address = address
        self._enqueue = enqueue
        is_wanted = any(
            {"closed", "deadline_near"} & each.events for _, each in core.settings.webhooks
        )
        core.outbox.add_consumer(
            "reminders",
            on=set(get_args(events.Event)) - _WITHIN_A_TURN if is_wanted else (),
            shape=_ReminderEntry,
            describe=self._entry_for,
            consume=self._schedule,
        )
        core.jobs.handle("remind", self._remind)

    def _entry_for(self, change: RoomChange) -> _ReminderEntry | None:
        room = change.room
        if reminder := self._next(room, change.apps) if change.apps else None:
            return _ReminderEntry(room.version, change.at_ms, reminder.due_ms, room.turn is None)
        return None

    async def _schedule(self, room_id: str, entry: _ReminderEntry) -> None:
        if entry.is_expiry:
            await self._core.rooms.keep_until(room_id, entry.due_ms + _KEPT_PAST_EXPIRY_MS)
        await self._core.jobs.schedule(Job("remind", room_id), entry.due_ms)

    async def _remind(self, room_id: str) -> int | None:
        rooms = self._core.rooms
        stored = await rooms.find(room_id)
        if stored is None:
            return None
        room, now = stored.record.room, clock.now_ms()
        reminder = self._next(room, stored.record.apps)
        if reminder and reminder.due_ms > now:
            return reminder.due_ms
        if reminder and await rooms.confirm(stored):
            await self._enqueue(reminder.news)
        if clock.to_ms(expiry(room, self._core.settings)) <= now:
            await rooms.delete(stored)
        return None

    def _next(self, room: Room, apps: Mapping[str, str]) -> _Reminder | None:
        if room.status == "lobby" and not room.started_version:
            at = expiry(room, self._core.settings)
            news = self._address(news_of_closing(room, room, at), apps)
        elif warning := _warning_in(room):
            at, news = warning.timestamp, self._address([warning], apps)
        else:
            return None
        return _Reminder(clock.to_ms(at), news) if news else None


def _warning_in(room: Room) -> DeadlineNearWebhook | None:
    turn, seconds = room.turn, room.turn_seconds or 0
    if not (turn and turn.deadline and seconds >= _SHORTEST_CLOCK_SECONDS):
        return None
    player = str(room.seats[turn.seat].player_id)
    data = DeadlineWebhookData(**about(room, player), deadline=turn.deadline)
    return DeadlineNearWebhook(turn.deadline - timedelta(seconds=seconds // 5), data)
