"""Refusals that come from the service, not from the rules of a game."""

from datetime import datetime

from dicehall_engine.errors import Forbidden, Refusal


class Unauthenticated(Refusal):
    """The credential is missing or not valid."""


class Banned(Refusal):
    def __init__(self, code: str, detail: str, reason: str, until: datetime) -> None:
        super().__init__(code, detail)
        self.reason = reason
        self.until = until


class BlockedByCaller(Forbidden):
    """The caller's own block is in the way, which they may be told."""


class Gone(Refusal):
    """This existed, but is no longer kept."""


class Stale(Refusal):
    """The room is no longer as the caller saw it."""


class TryLater(Refusal):
    def __init__(self, code: str, detail: str, retry_after: int = 1) -> None:
        super().__init__(code, detail)
        self.retry_after = retry_after


class OverQuota(TryLater):
    """The caller has used up an allowance."""


class Unavailable(TryLater):
    """This node cannot serve the request at the moment."""


class MaybeStored(Unavailable):
    """Redis failed in such a way that a write may have been made."""


class TurnedAway(TryLater):
    """The request was refused unread, because too many are waiting."""


class CannotStart(Exception):
    """Something that the operator must put right, said in one line."""
