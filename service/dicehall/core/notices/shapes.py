"""Notices, as callers see them. Whoever makes one leaves out the fields that every notice has."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from dicehall.common import clock
from dicehall_engine.room import Pace

# These are open lists, so that a value can be added without breaking a generated client.
By = Annotated[str, Meta(description="`organiser`, `app`, `moderator` or `service`.")]
CancellationReason = Annotated[
    str,
    Meta(
        description="`organiser` or `moderator`, who cancelled it; or `too_few_players`, "
        "`never_started`, `organiser_banned` or `organiser_erased`."
    ),
]
ForfeitReason = Annotated[
    str,
    Meta(description="Why the loser did not play: `absent`, `withdrawn` or `removed`."),
]


class _Notice(Struct, frozen=True, kw_only=True, tag_field="type"):
    id: str = ""
    created_at: Annotated[datetime, Meta(tz=True)] = clock.from_ms(0)
    happened_at: Annotated[datetime, Meta(tz=True)] = clock.from_ms(0)
    read: bool = False
    text: Annotated[str, Meta(description="The notice as plain English.")] = ""
    room_id: str | None = None
    tournament_id: str | None = None
    round: (
        Annotated[int, Meta(description="The tournament's round, or else the room's.")] | None
    ) = None

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class TournamentNotice(_Notice, frozen=True, kw_only=True):
    tournament_name: (
        Annotated[str, Meta(description="It is null once the organiser has been erased.")] | None
    ) = None


class TournamentStartedNotice(TournamentNotice, frozen=True, tag="tournament_started"):
    """A tournament that the player entered has started."""

    ends_at: datetime | None = None


class TournamentChangedNotice(TournamentNotice, frozen=True, tag="tournament_changed"):
    """A tournament's times or its clock have changed to these. It replaces an unread one."""

    starts_at: datetime | None
    ends_at: datetime | None
    pace: Pace
    turn_seconds: int | None
    join_seconds: int
    pause_seconds: int


class TournamentCancelledNotice(TournamentNotice, frozen=True, tag="tournament_cancelled"):
    """A tournament that the player entered has been cancelled."""

    reason: CancellationReason


class TournamentFinishedNotice(TournamentNotice, frozen=True, tag="tournament_finished"):
    """A tournament has finished. This is the player's row, in a table of `players` rows."""

    rank: int
    players: int
    points: float
    withdrawn: bool = False
    disqualified: bool = False


class RemovedNotice(TournamentNotice, frozen=True, tag="removed"):
    """The player was removed from a tournament before its start, or disqualified after it."""

    by: By
    disqualified: bool


class ByeNotice(TournamentNotice, frozen=True, tag="bye"):
    """The player has no opponent in this round, and gets these `points`."""

    points: float


class ForfeitWonNotice(TournamentNotice, frozen=True, tag="forfeit_won"):
    """The player has won a tournament's round, because their opponent did not play."""

    reason: ForfeitReason


class ForfeitLostNotice(TournamentNotice, frozen=True, tag="forfeit_lost"):
    """The player has lost a tournament's round, because they did not play."""

    reason: ForfeitReason


class MatchMissedNotice(_Notice, frozen=True, tag="match_missed"):
    """The player did not join a match in time, so their seek has ended."""

    variant: str


class InvitationDeclinedNotice(_Notice, frozen=True, tag="invitation_declined"):
    """Someone has declined a seat in the player's room. Who it was is null once they are erased."""

    variant: str
    player_id: str | None = None
    player_name: str | None = None


class LostOnTimeNotice(_Notice, frozen=True, tag="lost_on_time"):
    """The player missed their turns, which has resigned their seat."""

    variant: str
    seat: int


class BannedNotice(_Notice, frozen=True, tag="banned"):
    """The player has been banned. A ban for ever ends in the year 9999."""

    by: By
    reason: str
    until: Annotated[datetime, Meta(tz=True)]


class UnbannedNotice(_Notice, frozen=True, tag="unbanned"):
    """The player's ban has ended. `by` is `service` if it ran out."""

    by: By


class RenamedNotice(_Notice, frozen=True, tag="renamed"):
    """The player has been given this `name`. It is null if their name was taken away."""

    by: By
    name: str | None


class UnrankedNotice(_Notice, frozen=True, tag="unranked"):
    """The player is off the leaderboards. `by` is `service` if their play looked like advice."""

    by: By


Notice = (
    TournamentStartedNotice
    | TournamentChangedNotice
    | TournamentCancelledNotice
    | TournamentFinishedNotice
    | RemovedNotice
    | ByeNotice
    | ForfeitWonNotice
    | ForfeitLostNotice
    | MatchMissedNotice
    | InvitationDeclinedNotice
    | LostOnTimeNotice
    | BannedNotice
    | UnbannedNotice
    | RenamedNotice
    | UnrankedNotice
)
