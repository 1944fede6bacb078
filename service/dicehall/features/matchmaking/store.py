"""All seeks and matches share one slot, so that one script can claim several seeks for a room."""

from typing import Any, NamedTuple

import msgspec

from dicehall.common import clock, ids
from dicehall.core.jobs.agenda import Agenda
from dicehall.core.jobs.queues import SCHEDULING, Job
from dicehall.core.rooms.idempotency import Attempt
from dicehall.storage.client import RedisClient, Script, lua
from dicehall.storage.partitions import SEEKS_PARTITION, prefix
from dicehall.storage.pipeline import Argument

from .seeks import WEEK_MS, Match, StoredSeek

_SEEKS = SCHEDULING + lua(__name__, "seeks")
_MATCHING = _SEEKS + lua(__name__, "matching")
_PLACE = Script(__name__, "place_seek", uses=_MATCHING)
_LOOK = Script(__name__, "look_at_seek", uses=_MATCHING)
_END = Script(__name__, "end_seek", uses=_SEEKS)
_END_LIVE = Script(__name__, "end_live_seek", uses=_SEEKS)
_READ_MATCH = Script(__name__, "read_match", uses=_SEEKS)
_CONFIRM = Script(__name__, "confirm_match", uses=_SEEKS)
_DISSOLVE = Script(__name__, "dissolve_match", uses=_SEEKS)

_PREFIX = f"{prefix(SEEKS_PARTITION)}:"


def job_for(kind: str, subject: str) -> Job:
    return Job(kind, f"seeks/{subject}")


def seek_key(player: str) -> str:
    """Its changes are told on the channel of this name."""
    return f"{_PREFIX}seek:{player}"


class Placing(NamedTuple):
    is_new: bool
    banned_for_ms: int = 0


class SeekStore:
    def __init__(self, redis: RedisClient, agenda: Agenda) -> None:
        self._redis = redis
        self._agenda = agenda

    async def has_answered(self, player: str, attempt: Attempt) -> bool:
        key, earlier = _receipt_key(player, attempt), _receipts_in_format_2(player)
        receipts = [await self._redis.ask("GET", each) for each in (key, earlier)]
        return attempt.answered_at(b"".join(filter(None, receipts))) is not None

    async def place(
        self, seek: StoredSeek, attempt: Attempt | None, joined: str, is_limited: bool
    ) -> Placing:
        """`joined` is the id of their last match's room, if they have joined that."""
        # Even with no key it gets a receipt for a while, in case Redis's reply is lost.
        kept_ms, attempt = (
            (2 * WEEK_MS, attempt) if attempt else (clock.MINUTE_MS, Attempt.at_random())
        )
        receipt = _receipt_key(seek.player, attempt), attempt.receipt(1), kept_ms
        reply = await self._run(
            _PLACE, msgspec.json.encode(seek), *receipt, ids.new_id(), joined, int(is_limited)
        )
        return Placing(False, reply) if isinstance(reply, int) else Placing(reply == b"placed")

    async def find(self, player: str) -> StoredSeek | None:
        return _decode(await self._redis.ask("GET", seek_key(player)))

    async def look(self, player: str, renew: bool) -> tuple[StoredSeek | None, int | None]:
        """Match the seek if that can be done. Gives it, and when it must be looked at again."""
        stored, due_ms = await self._run(_LOOK, player, int(renew), ids.new_id())
        return _decode(stored), due_ms

    async def end(self, player: str) -> str | None:
        """Gives the id of the room that had claimed the seek."""
        room_id: bytes | None = await self._run(_END, player)
        return room_id.decode() if room_id else None

    async def end_if_live(self, player: str, room_id: str, began_ms: int) -> None:
        await self._run(_END_LIVE, player, room_id, began_ms)

    async def failures_ms(self, player: str) -> list[int]:
        """When they let a match down. It is kept for an hour."""
        stored = await self._redis.ask("GET", _conduct_key(player))
        return list(map(int, msgspec.json.decode(stored)["failures"])) if stored else []

    async def forget(self, player: str) -> None:
        keys = [_receipts_in_format_2(player), _conduct_key(player)]
        await self._redis.call(keys[0], ("DEL", *keys))

    async def match(self, room_id: str) -> tuple[Match, set[str]] | None:
        """With those of its players who have ended or replaced their seeks."""
        reply = await self._run(_READ_MATCH, room_id, writes=False)
        if reply is None:
            return None
        return msgspec.json.decode(reply[0], type=Match), {each.decode() for each in reply[1:]}

    async def confirm(self, room_id: str, has_begun: bool) -> None:
        await self._run(_CONFIRM, room_id, int(has_begun))

    async def dissolve(self, room_id: str, at_fault: dict[str, bool]) -> None:
        """For each who is at fault, whether to hold it against them."""
        await self._run(_DISSOLVE, room_id, msgspec.json.encode(at_fault))

    async def _run(self, script: Script, *arguments: Argument, writes: bool = True) -> Any:
        if writes:
            self._agenda.announce(SEEKS_PARTITION)
        common = _PREFIX, self._redis.channel(""), clock.now_ms()
        queue = job_for("seek", "").queue
        return await self._redis.run(script, [queue], *common, *arguments, durable=writes)


def _conduct_key(player: str) -> str:
    return f"{_PREFIX}conduct:{player}"


def _receipt_key(player: str, attempt: Attempt) -> str:
    return f"{_PREFIX}receipt:{attempt.by(player).key.hex()}"


def _receipts_in_format_2(player: str) -> str:
    return f"{_PREFIX}receipts:{player}"


def _decode(stored: bytes | None) -> StoredSeek | None:
    return msgspec.json.decode(stored, type=StoredSeek) if stored else None
