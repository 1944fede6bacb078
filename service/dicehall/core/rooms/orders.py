"""A command with the terms on which it was given, and what the rules make of it."""

import secrets

from msgspec import Struct

from dicehall.common import clock
from dicehall.common.errors import Stale
from dicehall.core.limits.quotas import Caller
from dicehall.core.players.store import Profile
from dicehall_engine import commands
from dicehall_engine.commands import Command
from dicehall_engine.errors import Forbidden, Illegal
from dicehall_engine.fairness import SECRET_BYTES
from dicehall_engine.rules import decide
from dicehall_engine.rules.draft import Change, Presence

from . import signatures
from .idempotency import Attempt
from .store import StoredRoom


class Order(Struct, frozen=True):
    command: Command
    caller: Caller = Caller("the service")
    attempt: Attempt | None = None
    expected_version: int | None = None
    expected_tags: frozenset[str] | None = None
    invite: str | None = None
    profile: Profile | None = None
    """Of the player who joins."""

    @property
    def player(self) -> str | None:
        return getattr(self.command, "player", None)

    def decide(self, stored: StoredRoom, presence: Presence | None) -> Change:
        if isinstance(self.command, commands.Join):
            self._check_invite(stored)
        try:
            change = decide(
                stored.record.room,
                self.command,
                now=clock.now(),
                secret=stored.record.secret,
                fresh_secret=secrets.token_bytes(SECRET_BYTES),
                presence=presence,
                person=self.profile,
            )
        except Illegal:
            # What is illegal now may have been legal in the room that the caller saw.
            self._check_unchanged(stored)
            raise
        self._check_unchanged(stored)
        return change

    def _check_invite(self, stored: StoredRoom) -> None:
        room = stored.record.room
        if self.player in room.members | room.invitees:
            return
        if self.invite is None or not signatures.is_invite(stored.record, self.invite):
            raise Forbidden(
                "invalid_invite", "Send this room's `invite`. Ask the host for the link."
            )

    def _check_unchanged(self, stored: StoredRoom) -> None:
        version = stored.head.version
        if self.expected_version not in (None, version):
            raise Illegal("version_conflict", _moved_on(version))
        if self.expected_tags and not self.expected_tags & {"*", str(stored.head), str(version)}:
            raise Stale("precondition_failed", _moved_on(version))


def _moved_on(version: int) -> str:
    return f"The room is at version {version}. Read it again, then decide."
