"""When to try again."""

import random
import time

from ._errors import APIError, ConnectionFailed, RateLimited, Unavailable

_FIRST_PAUSE = 0.05
_LONGEST_PAUSE = 4.0
_REQUEST_TIMEOUT = 408
# Solving rules may take a minute, after a wait in line, and is no sign of trouble.
_TIMES_AS_PATIENT_WITH_SOLVING = 4


class Backoff:
    """Pauses between tries, for as long as the patience that began with the first failure."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self.reset()

    def reset(self) -> None:
        self._since: float | None = None
        self._ceiling = _FIRST_PAUSE

    def pause_after(self, error: Exception) -> float:
        """How long to wait before trying again. Raises if that is pointless or out of time."""
        if isinstance(error, APIError) and not _may_pass(error):
            raise error
        now = time.monotonic()
        self._since = self._since or now
        times = _TIMES_AS_PATIENT_WITH_SOLVING if is_solving(error) else 1
        asked = error.retry_after if isinstance(error, APIError) else None
        pause = (asked or 0) + self._ceiling * random.uniform(0.5, 1)
        self._ceiling = min(2 * self._ceiling, _LONGEST_PAUSE)
        if now + pause <= self._since + times * self._patience:
            return pause
        if isinstance(error, APIError):
            raise error
        reason = str(error) or type(error).__name__
        raise ConnectionFailed(f"Cannot reach the service: {reason}") from error


def is_solving(error: Exception) -> bool:
    return isinstance(error, APIError) and error.code == "solving"


def _may_pass(error: APIError) -> bool:
    return isinstance(error, RateLimited | Unavailable) or error.status == _REQUEST_TIMEOUT
