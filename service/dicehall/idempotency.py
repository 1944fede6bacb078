"""Recognising a request that has been answered before."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from dicehall_engine.errors import Illegal

from .store.formats import Receipt

RECEIPTS_KEPT = 32

_encode = msgspec.json.Encoder(order="deterministic").encode


class Attempt(NamedTuple):
    """A request under an idempotency key, both as digests."""

    key: bytes
    request: bytes

    @classmethod
    def of(cls, key: bytes | None, *request: object) -> "Attempt | None":
        if key is None:
            return None
        return cls(_digest(key, 10), _digest(_encode(request), 6))

    def answered_at(self, receipts: Iterable[Receipt]) -> int | None:
        """The room's version in the first answer to this attempt, if there was one."""
        for receipt in receipts:
            if receipt.key == self.key:
                if receipt.request != self.request:
                    raise key_reused()
                return receipt.version
        return None

    def receipt(self, version: int) -> Receipt:
        return Receipt(self.key, self.request, version)

    def added_to(self, receipts: Sequence[Receipt], version: int) -> list[Receipt]:
        return [*receipts[1 - RECEIPTS_KEPT :], self.receipt(version)]


def key_reused() -> Illegal:
    return Illegal(
        "idempotency_key_reused",
        "This Idempotency-Key was used for a different request. Send a new key.",
    )


def _digest(data: bytes, size: int) -> bytes:
    return hashlib.blake2b(data, digest_size=size).digest()
