"""When a webhook that failed is tried again."""

import random
from email.utils import mktime_tz, parsedate_tz

from dicehall.common import clock

RETRYING_MS = 3 * clock.DAY_MS

_FIRST_PAUSE_MS = 2000
_LONGEST_PAUSE_MS = clock.HOUR_MS
# So that the webhooks which failed together do not all come back together.
_JITTER = (0.8, 1.0)


def next_try_ms(made_ms: int, tries: int, now_ms: int) -> int | None:
    """None once it is too old to try again."""
    if now_ms - made_ms >= RETRYING_MS:
        return None
    pause_ms: int = min(_FIRST_PAUSE_MS * 2 ** (tries - 1), _LONGEST_PAUSE_MS)
    return now_ms + round(pause_ms * random.uniform(*_JITTER))


def asked_pause_ms(retry_after: str, now_ms: int) -> int:
    """What a `Retry-After` of seconds or of a date asks for, or 0 if it is neither."""
    try:
        date = parsedate_tz(retry_after)
        asked_ms = 1000 * mktime_tz(date) - now_ms if date else 1000 * float(retry_after)
        return round(min(max(asked_ms, 0), _LONGEST_PAUSE_MS))
    except (ValueError, OverflowError):
        return 0
