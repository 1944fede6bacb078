"""The one way to change a room: load, decide, commit, and on a lost race do it again."""

import asyncio
import random
import secrets
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple, Protocol

from dicehall_engine import commands
from dicehall_engine.commands import Command
from dicehall_engine.errors import Forbidden, Illegal, Refusal
from dicehall_engine.fairness import SECRET_BYTES
from dicehall_engine.rules import decide
from dicehall_engine.rules.draft import Change, Presence
from dicehall_engine.rules.starts import awaits_only_presence
from dicehall_engine.strategy.tables import require_solved

from . import clock, credentials, metrics
from .archive import Archive
from .commits import commit_for
from .errors import Unavailable
from .idempotency import Attempt
from .players import Player
from .recollection import Recollection
from .settings import Settings
from .store.formats import Cursor, Record
from .store.presence import PresenceStore
from .store.rooms import Commit, RoomStore, Stored
from .view import encode_view

_RACES_BEFORE_GIVING_UP = 50
_POLL_LEASE_MS = 30_000
_NEEDS_PRESENCE = (commands.Start, commands.AutoStart, commands.Join, commands.Abandon)


class Outcome(NamedTuple):
    record: Record
    head: Cursor
    view: bytes


class _Order(NamedTuple):
    """A command, who gave it, and on what terms."""

    command: Command
    player: str | None
    attempt: Attempt | None
    expected_version: int | None

    def answered_at(self, stored: Stored) -> int | None:
        if self.attempt and self.player:
            return self.attempt.answered_at(stored.receipts[self.player])
        return None


class RoomPlan(Protocol):
    def __call__(self, room_id: str, *, now: datetime, secret: bytes) -> Change: ...


class Referee:
    def __init__(
        self, rooms: RoomStore, presence: PresenceStore, archive: Archive, settings: Settings
    ) -> None:
        self._rooms = rooms
        self._presence = presence
        self._archive = archive
        self._settings = settings
        self._recollection = Recollection()
        self.on_commit: Callable[[Commit], None] = lambda commit: None

    async def created_before(self, host: Player, attempt: Attempt) -> Outcome | None:
        stored = await self._rooms.find(credentials.keyed_room_id(host.salt, attempt.key))
        if stored is None:
            return None
        version = attempt.answered_at(stored.record.creation)
        return await self._answer_again(stored, version) if version else None

    async def create(self, host: Player, plan: RoomPlan, attempt: Attempt | None) -> Outcome:
        room_id = (
            credentials.keyed_room_id(host.salt, attempt.key) if attempt else credentials.new_id()
        )
        change = plan(room_id, now=clock.now(), secret=secrets.token_bytes(SECRET_BYTES))
        if any(seat.kind == "computer" for seat in change.room.seats):
            require_solved(change.room.rules)
        receipt = attempt.added_to(b"", change.room.version) if attempt else b""
        record = Record(change.room, change.secret, secrets.token_bytes(16), receipt)
        outcome = await self._commit(None, commit_for(record, change, None, self._settings))
        if outcome is None and attempt:
            outcome = await self.created_before(host, attempt)
        if outcome is None:
            raise _contended()
        return outcome

    async def submit(
        self,
        room_id: str,
        command: Command,
        *,
        attempt: Attempt | None = None,
        expected_version: int | None = None,
        invite: str | None = None,
    ) -> Outcome:
        order = _Order(command, getattr(command, "player", None), attempt, expected_version)
        if isinstance(command, commands.Move) and (moved := await self._move_blind(room_id, order)):
            return moved
        for races_lost in range(_RACES_BEFORE_GIVING_UP):
            if outcome := await self._read_and_commit(room_id, order, invite):
                return outcome
            metrics.CONFLICTS.inc()
            await asyncio.sleep(random.uniform(0, 0.001 * races_lost))
        raise _contended()

    async def note_visit(self, record: Record, player: str) -> bool:
        """Count a member as connected for a while. Tells whether that started the round."""
        if player not in record.room.members:
            return False
        await self._presence.lease(record.room.id, "", {player: clock.now_ms() + _POLL_LEASE_MS})
        return await self.start_if_all_connected(record)

    async def start_if_all_connected(self, record: Record) -> bool:
        if not awaits_only_presence(record.room):
            return False
        outcome = await self.submit(record.room.id, commands.AutoStart())
        return outcome.record.room.version != record.room.version

    def outcome(self, record: Record, head: Cursor) -> Outcome:
        return Outcome(record, head, encode_view(record.room, self._settings.room_ttl_seconds))

    async def _move_blind(self, room_id: str, order: _Order) -> Outcome | None:
        """Commit on top of the room as it was left here. None means that it must be read."""
        guess = self._recollection.guess(room_id)
        if guess is None or (order.attempt and order.player not in guess.receipts):
            return None
        try:
            commit = None if order.answered_at(guess) else self._prepare(guess, order)
        except Refusal:
            return None
        return await self._commit(guess, commit, order.command) if commit else None

    async def _read_and_commit(
        self, room_id: str, order: _Order, invite: str | None
    ) -> Outcome | None:
        """None means that the room changed in between."""
        stored = await self._rooms.load(room_id, order.player if order.attempt else None)
        stored = self._recollection.compare(stored)
        if version := order.answered_at(stored):
            return await self._answer_again(stored, version)
        presence = None
        if isinstance(order.command, _NEEDS_PRESENCE):
            _check_invite(stored.record, order.command, invite)
            presence = await self._presence_in(room_id, order.player)
        if commit := self._prepare(stored, order, presence):
            return await self._commit(stored, commit, order.command)
        return await self._answer_again(stored, stored.head.version)

    def _prepare(
        self, stored: Stored, order: _Order, presence: Presence | None = None
    ) -> Commit | None:
        """What there is to store, if anything."""
        command, player, attempt, expected_version = order
        change = _decide(stored.record, command, presence, expected_version)
        if not change.events and not attempt:
            return None
        commit = commit_for(stored.record, change, player, self._settings)
        if attempt and player:
            commit.receipts[player] = attempt.added_to(stored.receipts[player], change.room.version)
        return commit

    async def _commit(
        self, parent: Stored | None, commit: Commit, command: Command | None = None
    ) -> Outcome | None:
        stored = await self._rooms.commit(parent, commit)
        if stored is None:
            return None
        if isinstance(command, commands.Move):
            metrics.MOVES.inc()
        self._recollection.remember(stored)
        self.on_commit(commit)
        return Outcome(commit.record, stored.head, commit.view)

    async def _answer_again(self, stored: Stored, version: int) -> Outcome | None:
        if not await self._rooms.confirm(stored):
            return None
        if version == stored.head.version:
            return self.outcome(stored.record, stored.head)
        return self.outcome(*await self._archive.record_at(stored.record, version))

    async def _presence_in(self, room_id: str, caller: str | None) -> Presence:
        until_ms = (await self._presence.read(room_id)).until_ms
        if caller:
            until_ms[caller] = clock.now_ms() + _POLL_LEASE_MS
        return {player: clock.from_ms(until) for player, until in until_ms.items()}


def _decide(
    record: Record, command: Command, presence: Presence | None, expected_version: int | None
) -> Change:
    stale = expected_version not in (None, record.room.version)
    try:
        change = decide(
            record.room,
            command,
            now=clock.now(),
            secret=record.secret,
            fresh_secret=secrets.token_bytes(SECRET_BYTES),
            presence=presence,
        )
        if not stale:
            return change
    except Illegal:
        # What is illegal now may have been legal in the room that the caller saw.
        if not stale:
            raise
    raise Illegal(
        "version_conflict",
        f"The room is at version {record.room.version}. Read it again, then decide.",
    )


def _check_invite(record: Record, command: Command, invite: str | None) -> None:
    if not isinstance(command, commands.Join) or command.player in record.room.members:
        return
    if invite is None or not credentials.is_invite(record, invite):
        raise Forbidden("invalid_invite", "Send this room's `invite`. Ask the host for the link.")


def _contended() -> Unavailable:
    return Unavailable("room_busy", "Too many commands are racing for this room. Try again.")
