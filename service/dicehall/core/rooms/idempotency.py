"""Recognising a request that has been answered before.

A receipt, as stored, is digests of the key and of the request, and the room's version in the
answer. Receipts lie end to end, so that one is found by searching for its key's digest.
`lua/receipts.lua` says where a room keeps them.
"""

import hashlib
import secrets
import struct

import msgspec

from dicehall_engine.errors import Illegal

_KEY_BYTES, _REQUEST_BYTES = 10, 6
_RECEIPT = struct.Struct(f">{_KEY_BYTES}s{_REQUEST_BYTES}sI")
RECEIPT_BYTES = _RECEIPT.size
_BUCKETS = 16

_encode = msgspec.json.Encoder(order="deterministic").encode


class Attempt(msgspec.Struct, frozen=True):
    """A request under an idempotency key, both as digests."""

    key: bytes
    request: bytes

    @classmethod
    def of(cls, key: bytes | None, *request: object) -> "Attempt | None":
        if key is None:
            return None
        return cls(_digest(key, _KEY_BYTES), _digest(_encode(request), _REQUEST_BYTES))

    @classmethod
    def at_random(cls) -> "Attempt":
        return cls(secrets.token_bytes(_KEY_BYTES), bytes(_REQUEST_BYTES))

    def by(self, player: str) -> "Attempt":
        """Two players may choose the same key."""
        return Attempt(_digest(player.encode() + self.key, _KEY_BYTES), self.request)

    @property
    def fields(self) -> tuple[str, str]:
        """Those of a room's hash that may have its receipt."""
        return "receipts", f"receipts:{self.key[0] % _BUCKETS}"

    def answered_at(self, receipts: bytes) -> int | None:
        """The room's version in the first answer to this attempt, if there was one."""
        place = receipts.find(self.key)
        if place < 0:
            return None
        _, request, version = _RECEIPT.unpack_from(receipts, place)
        if request != self.request:
            raise Illegal(
                "idempotency_key_reused",
                "This Idempotency-Key was used for a different request. Send a new key.",
            )
        return int(version)

    def receipt(self, version: int) -> bytes:
        return _RECEIPT.pack(self.key, self.request, version)


def receipts_in(stored: bytes) -> list[tuple[Attempt, int]]:
    return [
        (Attempt(key, request), version) for key, request, version in _RECEIPT.iter_unpack(stored)
    ]


def _digest(data: bytes, size: int) -> bytes:
    return hashlib.blake2b(data, digest_size=size).digest()
