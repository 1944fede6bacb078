"""The one way to change a room: load, decide, commit, and on a lost race do it again."""

import asyncio
import contextlib
import random
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Protocol

from msgspec import Struct

from dicehall.common import clock, ids, metrics
from dicehall.common.errors import OverQuota, Stale, Unavailable
from dicehall.common.hooks import Hooks
from dicehall.common.settings import Settings
from dicehall.core.jobs.queues import Job
from dicehall.core.jobs.runner import Jobs
from dicehall.core.jobs.uptime import Uptime
from dicehall.core.limits.quotas import Caller, Limiter
from dicehall.core.limits.scheduler import Scheduler, reads_of
from dicehall.core.players.identity import Player
from dicehall.core.players.store import PlayerStore
from dicehall.core.variants.catalog import metric_label
from dicehall_engine import commands
from dicehall_engine.errors import Forbidden, Illegal, Refusal, Unknown
from dicehall_engine.fairness import SECRET_BYTES
from dicehall_engine.room import Room
from dicehall_engine.rules.draft import Change, Presence
from dicehall_engine.rules.starts import awaits_only_presence

from . import keys, signatures
from .cache import RoomCache
from .commits import commit_for
from .formats import Cursor, MemoryUsage, RoomMetadata, RoomRecord
from .idempotency import Attempt
from .orders import Order
from .outbox import Outbox, RoomChange
from .presence import PresenceStore
from .replays import Replays
from .store import Commit, RoomStore, StoredRoom
from .view import encode_view

_RACES_BEFORE_GIVING_UP = 50
_POLL_LEASE_MS = 30_000
_OF_THE_ABSENT = (commands.Abandon, commands.Skip)
_NEEDS_PRESENCE = (commands.Start, commands.AutoStart, commands.Join, *_OF_THE_ABSENT)


class RoomAnswer(Struct, frozen=True):
    record: RoomRecord
    head: Cursor
    view: bytes


class RoomPlan(Protocol):
    def __call__(self, room_id: str, *, now: datetime, secret: bytes) -> Change: ...


Storing = Callable[[], Awaitable[RoomAnswer | None]]
Inviter = Callable[[Room, Caller, Storing], Awaitable[RoomAnswer | None]]
"""Stores a new room, unless its invitations may not be sent."""


@dataclass
class Referee:
    _rooms: RoomStore
    _players: PlayerStore
    _presence: PresenceStore
    _replays: Replays
    _outbox: Outbox
    _jobs: Jobs
    _uptime: Uptime
    _limiter: Limiter
    _scheduler: Scheduler
    _settings: Settings
    _hooks: Hooks

    def __post_init__(self) -> None:
        self._cache = RoomCache()

    async def create(
        self,
        host: Player,
        plan: Callable[[], Awaitable[RoomPlan]],
        caller: Caller,
        attempt: Attempt | None,
        invite: Inviter,
        metadata: str | None,
    ) -> RoomAnswer:
        room_id = signatures.keyed_room_id(host.salt, attempt.key) if attempt else ids.new_id()
        if attempt and (before := await self._created_before(room_id, caller, attempt)):
            return before
        own = RoomMetadata(host.id, metadata) if metadata else None
        commit = await self._first_commit(room_id, await plan(), caller.alias, attempt, own)
        await self.admit(host.id)
        store = partial(self._limiter.for_room, caller, partial(self._commit, None, commit, caller))
        answer = await invite(commit.record.room, caller, store)
        if answer is None and attempt:
            answer = await self._created_before(room_id, caller, attempt)
        if answer is None:
            raise _contended()
        return answer

    async def create_prepaid(self, room_id: str, plan: RoomPlan, owner: str) -> None:
        """Make a room that has been counted in quotas already, unless it exists."""
        await self._commit(None, await self._first_commit(room_id, plan, owner), caller=None)

    async def submit(self, room_id: str, order: Order) -> RoomAnswer:
        is_move = isinstance(order.command, commands.Move)
        if is_move and (moved := await self._move_blind(room_id, order)):
            return moved
        for races_lost in range(_RACES_BEFORE_GIVING_UP):
            if answer := await self._read_and_commit(room_id, order):
                return answer
            metrics.CONFLICTS.inc()
            await asyncio.sleep(random.uniform(0, 0.001 * races_lost))
        raise _contended()

    async def submit_if_possible(self, room_id: str, command: commands.Command) -> None:
        """For the service's own commands, which the room may have made pointless meanwhile."""
        with contextlib.suppress(Unknown, Forbidden, Illegal):
            await self.submit(room_id, Order(command))

    async def admit(self, player: str) -> None:
        for check in self._hooks.before_playing:
            await check(player)

    async def note_poll(self, record: RoomRecord, player: str) -> bool:
        """Count a member as connected for a while. Tells whether that started the round."""
        if player not in record.room.members:
            return False
        await self._presence.lease(record.room.id, "", {player: clock.now_ms() + _POLL_LEASE_MS})
        return await self.start_if_all_connected(record)

    async def start_if_all_connected(self, record: RoomRecord) -> bool:
        if not awaits_only_presence(record.room):
            return False
        answer = await self.submit(record.room.id, Order(commands.AutoStart()))
        return answer.record.room.version != record.room.version

    async def owner_of(self, room_id: str) -> str:
        """For whom the room's computers take their turns in the scheduler."""
        stored = self._cache.guess(room_id) or await self._scheduler.run(
            "unknown owner", self._rooms.find(room_id)
        )
        return stored.memory.owner if stored else ""

    def answer(self, record: RoomRecord, head: Cursor) -> RoomAnswer:
        return RoomAnswer(record, head, encode_view(record.room, self._settings, record.metadata))

    async def _first_commit(
        self,
        room_id: str,
        plan: RoomPlan,
        owner: str,
        attempt: Attempt | None = None,
        metadata: RoomMetadata | None = None,
    ) -> Commit:
        change = plan(room_id, now=clock.now(), secret=secrets.token_bytes(SECRET_BYTES))
        room = change.room
        profiles = {
            each: await self._players.profile(each) for each in room.members | room.invitees
        }
        apps = {player: found.app for player, found in profiles.items() if found and found.app}
        receipt = attempt.receipt(room.version) if attempt else b""
        record = RoomRecord(
            room, change.secret, secrets.token_bytes(16), receipt, apps=apps, metadata=metadata
        )
        commit = commit_for(record, MemoryUsage(owner), change, None, self._settings)
        commit.outbox = self._outbox.entries_for(RoomChange(room, room, change.events, apps))
        return commit

    async def _created_before(
        self, room_id: str, caller: Caller, attempt: Attempt
    ) -> RoomAnswer | None:
        stored = await self._rooms.find(room_id)
        if stored is None:
            return None
        version = attempt.answered_at(stored.record.creation)
        return await self._answer_again(stored, version, caller) if version else None

    async def _move_blind(self, room_id: str, order: Order) -> RoomAnswer | None:
        """Commit on top of the room as it was left here. None means that it must be read."""
        guess = self._cache.guess(room_id)
        if guess is None:
            return None
        try:
            commit = self._prepare(guess, order)
        except Refusal:
            return None
        if commit is None:
            return None
        try:
            answer = await self._commit(guess, commit, order.caller, is_move=True)
        except OverQuota:
            return None
        if answer is None:
            self._cache.note_wrong_guess(room_id)
        return answer

    async def _read_and_commit(self, room_id: str, order: Order) -> RoomAnswer | None:
        """None means that the room changed in between."""
        stored = await self._rooms.load(room_id, order.attempt)
        self._cache.compare(stored)
        if order.attempt and (version := order.attempt.answered_at(stored.receipts)):
            return await self._answer_again(stored, version, order.caller)
        presence = None
        if isinstance(order.command, _NEEDS_PRESENCE) or _seats_a_computer(order.command):
            presence = await self._presence_in(stored.record.room, order)
        try:
            commit = self._prepare(stored, order, presence)
        except (Illegal, Stale):
            # A primary that has been replaced still answers reads, with the room as it once was.
            if await self._rooms.confirm(stored):
                raise
            return None
        if commit:
            is_optional = commit.events and not stored.record.room.tournament
            if is_optional and order.player and _leads_to_a_round(order.command):
                await self.admit(order.player)
            is_move = isinstance(order.command, commands.Move)
            return await self._commit(stored, commit, order.caller, is_move)
        return await self._answer_again(stored, stored.head.version, order.caller)

    def _prepare(
        self, stored: StoredRoom, order: Order, presence: Presence | None = None
    ) -> Commit | None:
        """What there is to store, if anything."""
        change, attempt, player = order.decide(stored, presence), order.attempt, order.player
        if not change.events and not attempt:
            return None
        record = stored.record
        if player and order.profile and order.profile.app:
            record = record.with_app(player, order.profile.app)
        commit = commit_for(record, stored.memory, change, order.command, self._settings)
        game_id = signatures.game_id(record, change.room) if commit.ends_round else None
        room_change = RoomChange(
            record.room, change.room, change.events, record.apps, game_id, record.metadata
        )
        commit.outbox = self._outbox.entries_for(room_change)
        commit.receipt = attempt.receipt(change.room.version) if attempt else b""
        return commit

    async def _commit(
        self,
        parent: StoredRoom | None,
        commit: Commit,
        caller: Caller | None,
        is_move: bool = False,
    ) -> RoomAnswer | None:
        kib = (commit.memory.paid - (parent.memory.paid if parent else 0)) // 1024
        if kib and caller and not _takes_a_prepaid_seat(parent, commit.record.room):
            payer = self._limiter.payer(caller, commit.memory.owner)
            store = partial(self._rooms.commit, parent, commit)
            stored = await self._limiter.for_memory(payer, kib, store)
        else:
            stored = await self._rooms.commit(parent, commit)
        if stored is None:
            return None
        if is_move:
            metrics.MOVES.inc()
        if parent is None:
            metrics.ROOMS.inc()
        if commit.ends_round:
            metrics.GAMES.labels(metric_label(commit.record.room.variant.id)).inc()
        self._cache.remember(stored)
        room_id = commit.record.room.id
        if commit.reschedules_turn:
            self._jobs.do_on_time(keys.turn_job(room_id), commit.turn_due_ms)
        for consumer in commit.outbox:
            self._jobs.do_on_time(Job(consumer, room_id), 0)
        return RoomAnswer(commit.record, stored.head, commit.view)

    async def _answer_again(
        self, stored: StoredRoom, version: int, caller: Caller
    ) -> RoomAnswer | None:
        if not await self._rooms.confirm(stored):
            return None
        if version == stored.head.version:
            return self.answer(stored.record, stored.head)
        replaying = self._replays.record_at(stored.record, version)
        return self.answer(*await self._scheduler.run(reads_of(caller.name), replaying))

    async def _presence_in(self, room: Room, order: Order) -> Presence:
        until_ms = (await self._presence.read(room.id)).until_ms
        if order.player:
            until_ms[order.player] = clock.now_ms() + _POLL_LEASE_MS
        presence = {player: clock.from_ms(until) for player, until in until_ms.items()}
        if isinstance(order.command, _OF_THE_ABSENT) and room.turn:
            # Nobody could be connected during an outage, so that alone must not cost them a round.
            grace_ms = await self._uptime.grace_until(room.id, clock.to_ms(room.turn.last_move_at))
            excused = clock.from_ms(grace_ms) - order.command.patience
            presence = {each: max(presence.get(each, excused), excused) for each in room.people}
        return presence


def _takes_a_prepaid_seat(parent: StoredRoom | None, room: Room) -> bool:
    """A tournament's round has been paid for, and no quota may cause a forfeit."""
    return bool(room.tournament and parent and len(room.people) > len(parent.record.room.people))


def _leads_to_a_round(command: commands.Command) -> bool:
    is_agreement = isinstance(command, commands.Rematch) and command.agree
    return (
        is_agreement
        or _seats_a_computer(command)
        or isinstance(command, commands.Join | commands.Start)
    )


def _seats_a_computer(command: commands.Command) -> bool:
    return isinstance(command, commands.ChangeSeat) and bool(command.kind)


def _contended() -> Unavailable:
    return Unavailable("room_busy", "Too many commands are racing for this room. Try again.")
