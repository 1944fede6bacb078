"""What moderators have decided about a player."""

from typing import Literal

from msgspec import Struct

from dicehall.common import clock
from dicehall.common.errors import Banned

Level = Literal["app", "moderator"]
"""Who made a decision. The service's own count as a moderator's."""

FOR_EVER_MS = 253_402_300_799_000
"""The last second of the year 9999."""


class Ban(Struct, frozen=True):
    """One that is lifted is kept, as one that has ended, so that no restore brings it back."""

    reason: str
    until_ms: int
    level: Level
    at_ms: int

    @property
    def holds(self) -> bool:
        return clock.now_ms() < self.until_ms

    @property
    def span(self) -> str:
        until = clock.from_ms(self.until_ms)
        return "for ever" if self.until_ms == FOR_EVER_MS else f"until {until:%Y-%m-%d %H:%M} UTC"

    def refusal(self) -> Banned:
        until = clock.from_ms(self.until_ms)
        return Banned("banned", f"You are banned {self.span}: {self.reason}", self.reason, until)


class Renaming(Struct, frozen=True):
    """A name that a moderator gave, which replaces those that the player had by then."""

    name: str | None
    at_ms: int
    by: Level | None = None
    """None if there is nothing to tell the player, since they had that name already."""


class Unranking(Struct, frozen=True):
    """When they were last taken off the leaderboards. It is kept even if they are put back."""

    by: Literal[Level, "service"]
    at_ms: int
