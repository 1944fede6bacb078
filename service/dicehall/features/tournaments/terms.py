"""What an organiser may ask for, and what is filled in for them."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from dicehall.common import clock
from dicehall.core.rooms.deadlines import LONGEST_TOURNAMENT_WAIT, TURN_SECONDS_BY_PACE
from dicehall.features.rulebook.routes import VariantName
from dicehall.http.free_text import MOST_CHARACTERS, check_text
from dicehall.http.shapes import Body, Name, described, within
from dicehall.http.times import read_time_ms
from dicehall_engine.errors import Malformed
from dicehall_engine.fairness import commitment_to
from dicehall_engine.names import MAX_NAME_LENGTH, check_person_name
from dicehall_engine.room import Pace, VariantRef
from dicehall_engine.rules.creation import TURN_SECONDS, check_turn_seconds
from dicehall_engine.variants import Variant
from dicehall_engine.variants.base import OptionValue
from dicehall_engine.variants.sheet import SheetVariant

from .shapes import Admits, Entry, Tournament, TournamentFormat

_MOST_PLAYERS = {"swiss": 1000, "round_robin": 32, "same_dice": None}
_MOST_ROUNDS = {"swiss": 20, "same_dice": 100}
_JOIN_SECONDS = {"live": 60, "correspondence": 2 * 24 * 3600}
_FORMAT_NAMES = {"swiss": "Swiss", "round_robin": "round robin", "same_dice": "on the same dice"}
_WEEK_SECONDS = 7 * 24 * 3600
_FURTHEST_START = timedelta(days=366)
USUAL_SPAN = timedelta(days=1)
TIMES_AND_CLOCK = "starts_at", "ends_at", "pace", "turn_seconds", "join_seconds", "pause_seconds"
"""The terms of whose change entrants are told."""
_TAKEN_AS_GIVEN = (
    *("rounds", "entry", "admits", "late_entry", "max_players"),
    *("pace", "turn_seconds", "join_seconds", "pause_seconds"),
)

_Time = Annotated[str, described("An RFC 3339 time, or a date, which begins at midnight UTC.")]
_Description = Annotated[str, described("Plain text for entrants.", maxLength=MOST_CHARACTERS)]
_Rounds = Annotated[int, Meta(ge=1, le=100)]
_MaxPlayers = Annotated[int, Meta(ge=1, le=10**9)]
_LateEntry = Annotated[bool, described("Whether a Swiss takes entries after its start.")]
_TurnSeconds = Annotated[int, described("For a turn.", **within(TURN_SECONDS))]
_JoinSeconds = Annotated[int, Meta(ge=5, le=_WEEK_SECONDS)]
_PauseSeconds = Annotated[int, Meta(ge=0, le=_WEEK_SECONDS)]


class CreateTournamentRequest(Body, kw_only=True):
    """With no `starts_at`, the organiser starts it. Only on the same dice may it have passed."""

    variant: VariantName
    format: TournamentFormat
    options: dict[str, OptionValue] | None = None
    name: Name | None = None
    description: _Description | None = None
    rounds: _Rounds | None = None
    entry: Entry = "invite"
    admits: Admits = "anyone"
    late_entry: _LateEntry = False
    max_players: _MaxPlayers | None = None
    pace: Pace = "live"
    turn_seconds: _TurnSeconds | None = None
    join_seconds: _JoinSeconds | None = None
    pause_seconds: _PauseSeconds = 15
    starts_at: _Time | None = None
    ends_at: _Time | None = None


class ChangeTournamentRequest(Body, kw_only=True):
    """What is left out, or null, stays as it is. An empty text takes a name or description away."""

    name: Name | None = None
    description: _Description | None = None
    rounds: _Rounds | None = None
    entry: Entry | None = None
    admits: Admits | None = None
    late_entry: _LateEntry | None = None
    max_players: _MaxPlayers | None = None
    pace: Pace | None = None
    turn_seconds: _TurnSeconds | None = None
    join_seconds: _JoinSeconds | None = None
    pause_seconds: _PauseSeconds | None = None
    starts_at: _Time | None = None
    start_by_hand: Annotated[bool, described("True clears `starts_at`.")] | None = None
    ends_at: _Time | None = None


Terms = CreateTournamentRequest | ChangeTournamentRequest


def tournament_for(
    asked: CreateTournamentRequest, rules: Variant, id: str, organiser: str | None, secret: bytes
) -> Tournament:
    is_same_dice = asked.format == "same_dice"
    if is_same_dice and not isinstance(rules, SheetVariant):
        raise _invalid("The same dice need a `variant` with a sheet, such as yatzy.")
    variant = VariantRef.of(rules, asked.options)
    usual = Tournament(
        id=id,
        name=usual_name(rules, asked.format),
        organiser_id=organiser,
        variant=variant,
        options=variant.options,
        format=asked.format,
        rounds=1 if is_same_dice else None,
        entry=asked.entry,
        admits=asked.admits,
        max_players=_MOST_PLAYERS[asked.format],
        pace=asked.pace,
        turn_seconds=None,
        join_seconds=0,
        pause_seconds=asked.pause_seconds,
        starts_at=None,
        ends_at=None,
        commitment=commitment_to(secret) if is_same_dice else None,
    )
    return with_terms(usual, rules, asked, left_to_default(asked))


def left_to_default(
    asked: Terms, among: Iterable[str] = ("turn_seconds", "join_seconds", "ends_at")
) -> list[str]:
    """The terms that follow from `pace` or `starts_at`, until the organiser gives them."""
    return [name for name in among if getattr(asked, name) is None]


def with_terms(
    before: Tournament, rules: Variant, asked: Terms, by_default: Collection[str]
) -> Tournament:
    _check_sizes(before, asked)
    check_turn_seconds(asked.turn_seconds)
    given = {name: getattr(asked, name) for name in _TAKEN_AS_GIVEN}
    after = replace(before, **{name: each for name, each in given.items() if each is not None})
    if asked.name is not None:
        after.name = check_person_name(asked.name) or usual_name(rules, after.format)
    if asked.description is not None:
        after.description = check_text("description", asked.description)
    after.starts_at = _start(before, asked)
    after.ends_at = _time("ends_at", asked.ends_at) or before.ends_at
    if before.status == "open":
        is_same_dice, start = after.is_same_dice, after.starts_at
        defaults = {
            "turn_seconds": None if is_same_dice else TURN_SECONDS_BY_PACE[after.pace],
            "join_seconds": _JOIN_SECONDS[after.pace],
            "ends_at": start + USUAL_SPAN if start and is_same_dice else None,
        }
        after = replace(after, **{name: defaults[name] for name in by_default})
    return after


def check_end(tournament: Tournament) -> None:
    start, end = tournament.starts_at or clock.now(), tournament.ends_at
    if end and not tournament.is_same_dice:
        raise _invalid("Only the format `same_dice` has an `ends_at`.")
    if end and not max(start, clock.now()) < end <= start + LONGEST_TOURNAMENT_WAIT:
        days = LONGEST_TOURNAMENT_WAIT.days
        raise _invalid(f"`ends_at` must be in the future, and within {days} days after the start.")


def usual_name(rules: Variant, format: TournamentFormat) -> str:
    return fitted_name("", rules, f" {_FORMAT_NAMES[format]}")


def fitted_name(before: str, rules: Variant, after: str) -> str:
    """The variant's name between these, cut short if the whole would be too long for a name."""
    room = MAX_NAME_LENGTH - len(before + after)
    return (
        before + (rules.name if len(rules.name) <= room else f"{rules.name[: room - 1]}…") + after
    )


def _check_sizes(before: Tournament, asked: Terms) -> None:
    format = before.format
    if asked.rounds and asked.rounds != before.rounds:
        if format == "round_robin":
            raise _invalid("A round robin works out its own `rounds`. Leave that out.")
        if asked.rounds > _MOST_ROUNDS[format]:
            raise _invalid(f"This format has at most {_MOST_ROUNDS[format]} `rounds`.")
    most = _MOST_PLAYERS[format]
    if most and asked.max_players and not 2 <= asked.max_players <= most:
        raise _invalid(f"In this format, `max_players` must be from 2 to {most}.")
    if asked.late_entry and format != "swiss":
        raise _invalid("Only a Swiss has `late_entry`. The same dice take entries until their end.")


def _start(before: Tournament, asked: Terms) -> datetime | None:
    start = _time("starts_at", asked.starts_at)
    if isinstance(asked, ChangeTournamentRequest) and asked.start_by_hand:
        if start:
            raise _invalid("Give `starts_at` or `start_by_hand`, but not both.")
        return None
    if start is None or start == before.starts_at:
        return before.starts_at
    # The daily game has no organiser, and began at midnight.
    if start > clock.now() or not before.organiser_id or before.status != "open":
        return start
    if before.is_same_dice:
        return clock.now()
    raise _invalid(
        f"`starts_at` is {start:%Y-%m-%d %H:%M} UTC, which has passed. "
        "Give a time in the future, or leave it out and start the tournament yourself."
    )


def _time(name: str, text: str | None) -> datetime | None:
    if (ms := read_time_ms(name, text)) is None:
        return None
    if not 0 <= ms <= clock.to_ms(clock.now() + _FURTHEST_START):
        raise _invalid(f"`{name}` must be within a year from now.")
    return clock.from_ms(ms)


def _invalid(detail: str) -> Malformed:
    return Malformed("invalid_request", detail)
