"""The time, to the millisecond. It follows Redis's clock, so that all nodes agree on it."""

import time
from datetime import UTC, datetime, timedelta
from functools import lru_cache

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)

_offset_ns = time.time_ns() - time.monotonic_ns()


def now_ms() -> int:
    return (time.monotonic_ns() + _offset_ns) // 1_000_000


def move(milliseconds: int) -> None:
    global _offset_ns
    _offset_ns += milliseconds * 1_000_000


def now() -> datetime:
    return from_ms(now_ms())


@lru_cache(8)  # A busy worker asks for the same millisecond many times.
def from_ms(milliseconds: int) -> datetime:
    return _EPOCH + milliseconds * _MILLISECOND


def to_ms(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND
