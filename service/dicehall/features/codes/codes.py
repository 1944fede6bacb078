"""Making a room's code, and finding the room again.

A code follows from the room's invite, so a room has one however often its host asks.
"""

import hashlib
import itertools
import unicodedata
from typing import NamedTuple

from dicehall.common import clock, metrics
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.rooms import signatures
from dicehall.core.rooms.formats import RoomRecord
from dicehall.features.blocks.blocks import Blocks
from dicehall.storage.client import Script
from dicehall_engine.errors import Unknown

_TAKE = Script(__name__, "take_code")

# No 0, O, 1, I or L, and one of each other pair that looks alike.
_ALPHABET = "23456789ACDEFGHJKMNPQRTVWXY"
_LOOK_ALIKES = str.maketrans("BSUZ", "85V2")
_LENGTH = 6
_LIFETIME_MS = 15 * clock.MINUTE_MS


class Invite(NamedTuple):
    room_id: str
    invite: str


def code_not_found() -> Unknown:
    return Unknown(
        "code_not_found", "There is no such code. Check it, or ask the host for another."
    )


class Codes:
    def __init__(self, core: Core, blocks: Blocks) -> None:
        self._core = core
        self._blocks = blocks

    async def make(self, record: RoomRecord) -> tuple[str, int]:
        """The code, and when it expires."""
        invite, expires_ms = signatures.invite(record), clock.now_ms() + _LIFETIME_MS
        stored = f"{record.room.id} {invite}"
        for attempt in itertools.count():
            code = _code_from(f"{invite} {attempt}")
            if await self._core.redis.run(_TAKE, [_key(code)], stored, expires_ms, durable=True):
                break
        metrics.CODES.labels("made").inc()
        return code, expires_ms

    async def find(self, typed: str, player: str, address: Caller) -> Invite:
        """To a player whom the host has blocked, it is a wrong code and is counted as one."""
        found = await self._core.limiter.for_guess(address, lambda: self._look_up(typed, player))
        metrics.CODES.labels("found" if found else "missed").inc()
        if found is None:
            raise code_not_found()
        return found

    async def _look_up(self, typed: str, player: str) -> Invite | None:
        if (stored := await self._core.redis.ask("GET", _key(_as_made(typed)))) is None:
            return None
        found = Invite(*stored.decode().split())
        stored_room = await self._core.rooms.find(found.room_id)
        if not (stored_room and signatures.is_invite(stored_room.record, found.invite)):
            return None
        room = stored_room.record.room
        is_shut_out = player not in room.members and await self._blocks.has(
            room.host_player_id, player
        )
        return None if is_shut_out else found


def _code_from(secret: str) -> str:
    number, base = int.from_bytes(hashlib.sha256(secret.encode()).digest()), len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in range(_LENGTH))


def _as_made(typed: str) -> str:
    """A phone may send any kind of space or dash, and full-width letters."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, plain))


def _key(code: str) -> str:
    return f"dicehall:code:{code}"
