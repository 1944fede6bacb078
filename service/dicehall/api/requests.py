"""Request bodies and query strings.

Bounds that the engine checks are only described here, so that the engine's message is the answer.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from dicehall_engine.dice import DICE_COUNT, FACES, MAX_ROLLS, POSITIONS
from dicehall_engine.fairness import SEED_PATTERN
from dicehall_engine.names import MAX_NAME_LENGTH
from dicehall_engine.room import MAX_SEATS, Mode, Status
from dicehall_engine.rules.creation import (
    COMPUTER_DELAY_MS,
    DEFAULT_COMPUTER_DELAY_MS,
    DEFAULT_SEATS,
    TURN_SECONDS,
    SeatPlan,
)
from dicehall_engine.variants.base import OptionValue

MAX_PAGE = 1000


def described(description: str, **schema: Any) -> Meta:
    return Meta(description=description, extra_json_schema=schema)


def _within(allowed: range) -> dict[str, int]:
    return {"minimum": allowed[0], "maximum": allowed[-1]}


Name = Annotated[
    str,
    described(
        "In any script, without control characters.",
        minLength=1,
        maxLength=MAX_NAME_LENGTH,
        pattern=r"^[^\u0000-\u001f\u007f-\u009f]*$",
    ),
]
Seed = Annotated[
    str,
    described(
        "Mixed into the coming round's dice. Note the commitment first.",
        pattern=f"^{SEED_PATTERN}$",
    ),
]
Positions = Annotated[
    list[Annotated[int, described("A die's position.", **_within(POSITIONS))]],
    described("Positions of dice, from 0.", maxItems=DICE_COUNT, uniqueItems=True),
]
FiveDice = Annotated[
    list[Annotated[int, described("A face.", **_within(FACES))]],
    described("Five faces.", minItems=DICE_COUNT, maxItems=DICE_COUNT),
]
Version = Annotated[int, Meta(ge=1, description="A version of the rules. Default: the latest.")]
Limit = Annotated[int, Meta(ge=1, le=MAX_PAGE, description="The most items to give.")]
After = Annotated[str, Meta(description="The `next` of the page before.")]


class Body(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class CreateRoomRequest(Body, kw_only=True):
    """A new room. The default is the caller and one open seat."""

    variant: Annotated[str, described("`yatzy`, `yahtzee` or `poker-dice`.")]
    variant_version: Version | None = None
    options: dict[str, OptionValue] | None = None
    seats: Annotated[
        tuple[SeatPlan, ...], described("In order of play.", minItems=1, maxItems=MAX_SEATS)
    ] = DEFAULT_SEATS
    auto_start: Annotated[bool, described("Begin as soon as /start would succeed.")] = False
    hints: Annotated[bool, described("Default: on, except in online rooms.")] | None = None
    turn_seconds: (
        Annotated[int, described("A person's time for a turn.", **_within(TURN_SECONDS))] | None
    ) = None
    computer_delay_ms: Annotated[
        int, described("The pause before each computer move.", **_within(COMPUTER_DELAY_MS))
    ] = DEFAULT_COMPUTER_DELAY_MS


class CommandRequest(Body, kw_only=True):
    """A command with nothing more to say."""

    expected_version: (
        Annotated[int, Meta(ge=0, description="Refuse unless the room is at this version.")] | None
    ) = None


class JoinRequest(CommandRequest, kw_only=True):
    """A seat is asked for. Someone already seated needs no invite, and keeps their name."""

    invite: str | None = None
    name: Name | None = None
    seed: Seed | None = None


class StartRequest(CommandRequest, kw_only=True):
    seed: Seed | None = None


class HoldRequest(CommandRequest, kw_only=True):
    held: Positions


class RollRequest(CommandRequest, kw_only=True):
    """Leave `held` out to keep the holds; send `[]` to release them."""

    held: Positions | None = None


class ScoreRequest(CommandRequest, kw_only=True):
    category: Annotated[str, described("A box's id, as in `turn.choices`.")]


class ResignRequest(CommandRequest, kw_only=True):
    """Default: the caller's seat on turn, or else their first that is still playing."""

    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] | None = None


class RematchRequest(CommandRequest, kw_only=True):
    agree: bool = True
    seed: Seed | None = None


class ChangeSeatRequest(CommandRequest, kw_only=True):
    name: Name | None = None
    difficulty: Annotated[str, described("`easy`, `medium`, `hard` or `expert`.")] | None = None


class AdviceRequest(Body, kw_only=True):
    """A position. `boxes` and `extra_bonus` are for sheets, and the last four for Poker Dice."""

    dice: FiveDice
    rolls_left: Annotated[int, described("After these dice.", **_within(range(MAX_ROLLS)))]
    boxes: Annotated[dict[str, int | None], described("Points by filled box.")] | None = None
    extra_bonus: Annotated[int, described("Joker bonuses so far.")] | None = None
    rolls_used: Annotated[int, described("Default: 3 less `rolls_left`.")] | None = None
    to_beat: FiveDice | None = None
    players_after: Annotated[int, described("Seats still to play. Default: 0.")] | None = None
    options: dict[str, OptionValue] | None = None


class VersionQuery(Struct, kw_only=True):
    version: Version | None = None


class OddsQuery(VersionQuery, kw_only=True):
    faces: Annotated[str, described("The faces kept, such as `2,3,4,5`.")] | None = None
    rolls: Annotated[int, Meta(ge=1, le=MAX_ROLLS, description="The rolls to be made.")] = 1


class PageQuery(Struct, kw_only=True):
    after: After | None = None
    limit: Limit = 500


class VariantsQuery(PageQuery, kw_only=True):
    version: Version | None = None


class StatsQuery(Struct, kw_only=True):
    variant: Annotated[str, described("Only this variant.")] | None = None
    mode: Mode | None = None


class SavedGamesQuery(StatsQuery, kw_only=True):
    status: Status | None = None
    after: After | None = None
    limit: Limit = 50


class EventsQuery(Struct, kw_only=True):
    after: Annotated[str, described("An event's id or version; 0 for everything.")] | None = None
    ticket: (
        Annotated[str, described("From `events_url`. Marks its player as connected.")] | None
    ) = None
