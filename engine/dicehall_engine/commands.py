"""Everything that can be asked of a room.

`player` is who asks. In the four moves, None stands for the computer that is on turn.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

from msgspec import UNSET, Struct, UnsetType


class _Command(Struct, frozen=True, tag=True):
    pass


class Join(_Command, frozen=True):
    player: str
    name: str | None = None
    seed: str | None = None


class Decline(_Command, frozen=True):
    player: str


class Start(_Command, frozen=True):
    player: str
    seed: str | None = None
    drop_open_seats: bool | UnsetType = UNSET


class Hold(_Command, frozen=True):
    player: str | None
    held: Sequence[int]


class Roll(_Command, frozen=True):
    player: str | None
    held: Sequence[int] | None = None


class Score(_Command, frozen=True):
    player: str | None
    category: str


class Stand(_Command, frozen=True):
    player: str | None


class Resign(_Command, frozen=True):
    player: str
    seat: int | None = None


class Abandon(_Command, frozen=True):
    player: str
    patience: timedelta = timedelta(minutes=10)


class Skip(_Command, frozen=True):
    """End the turn of a person who has been gone for this long, as a clock would."""

    player: str
    patience: timedelta = timedelta(minutes=1)


class Rematch(_Command, frozen=True):
    player: str
    agree: bool = True
    seed: str | None = None


class WithdrawRematch(_Command, frozen=True):
    player: str


class ChangeSeat(_Command, frozen=True):
    player: str
    seat: int
    name: str | None = None
    difficulty: str | None = None
    kind: Literal["computer"] | UnsetType = UNSET


class Leave(_Command, frozen=True):
    """Give up one's own seat or, as host, empty someone else's."""

    player: str
    seat: int


class Close(_Command, frozen=True):
    player: str


class Erase(_Command, frozen=True):
    """Take a player who no longer exists out of the room, whatever state it is in."""

    player: str


class Eject(_Command, frozen=True):
    """Take a banned player out of any round that is running or could start."""

    player: str


class Rename(_Command, frozen=True):
    """Give all of a player's seats the name that a moderator chose, or else the default."""

    player: str
    name: str | None


class AutoStart(_Command, frozen=True):
    """Start the round if the room starts by itself and now can; otherwise do nothing."""


class TimeOut(_Command, frozen=True):
    """Finish the turn if its clock has run out; otherwise do nothing."""


class Withdraw(_Command, frozen=True):
    """Withdraw every invitation that has not been taken up."""


class Shut(_Command, frozen=True):
    """Close the room as its operator, whoever is playing."""


Move = Hold | Roll | Score | Stand
Command = (
    Move
    | Join
    | Decline
    | Start
    | Resign
    | Abandon
    | Skip
    | Rematch
    | WithdrawRematch
    | ChangeSeat
    | Leave
    | Close
    | Erase
    | Eject
    | Rename
    | AutoStart
    | TimeOut
    | Withdraw
    | Shut
)
