"""Recognising a request that has been answered before.

A receipt, as stored, is digests of the key and of the request, and the room's version in the
answer. Receipts lie end to end, oldest first, so that a move need not decode any.
"""

import hashlib
import secrets
import struct

import msgspec

from dicehall_engine.errors import Illegal

_KEY_BYTES, _REQUEST_BYTES = 10, 6
_RECEIPT = struct.Struct(f">{_KEY_BYTES}s{_REQUEST_BYTES}sI")
_RECEIPTS_KEPT = 32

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

    def added_to(self, receipts: bytes, version: int) -> bytes:
        receipts += _RECEIPT.pack(self.key, self.request, version)
        return receipts[-_RECEIPTS_KEPT * _RECEIPT.size :]


def _digest(data: bytes, size: int) -> bytes:
    return hashlib.blake2b(data, digest_size=size).digest()
