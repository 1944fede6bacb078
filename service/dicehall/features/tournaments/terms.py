"""What an organiser may ask for, and what is filled in for them."""

from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta

from dicehall.common import clock
from dicehall.core.rooms.deadlines import LONGEST_TOURNAMENT_WAIT, TURN_SECONDS_BY_PACE
from dicehall.http.shapes import Body, Name, described, within
from dicehall.http.times import read_time_ms
from dicehall_engine.errors import Malformed
from dicehall_engine.fairness import commitment_to
from dicehall_engine.names import check_person_name
from dicehall_engine.room import Pace, VariantRef
from dicehall_engine.rules.creation import TURN_SECONDS, check_turn_seconds
from dicehall_engine.variants import get_variant
from dicehall_engine.variants.base import OptionValue
from dicehall_engine.variants.sheet import SheetVariant

from .shapes import Admits, Entry, Tournament, TournamentFormat

_MOST_PLAYERS = {"swiss": 1000, "round_robin": 20, "same_dice": None}
_MOST_ROUNDS = {"swiss": 20, "same_dice": 100}
_JOIN_SECONDS = {"live": 60, "correspondence": 2 * 24 * 3600}
_FORMAT_NAMES = {"swiss": "Swiss", "round_robin": "round robin", "same_dice": "on the same dice"}
_WEEK_SECONDS = 7 * 24 * 3600
_FURTHEST_START = timedelta(days=366)
USUAL_SPAN = timedelta(days=1)

_Time = Annotated[str, described("An RFC 3339 time, or a date, which begins at midnight UTC.")]


class CreateTournamentRequest(Body, kw_only=True):
    """With no `starts_at`, the organiser starts it; one that has passed means now."""

    variant: Annotated[str, described("`yatzy`, `yahtzee` or `poker-dice`.")]
    format: TournamentFormat
    options: dict[str, OptionValue] | None = None
    name: Name | None = None
    rounds: Annotated[int, Meta(ge=1, le=100)] | None = None
    entry: Entry = "invite"
    admits: Admits = "anyone"
    max_players: Annotated[int, Meta(ge=1, le=10**9)] | None = None
    pace: Pace = "live"
    turn_seconds: Annotated[int, described("For a turn.", **within(TURN_SECONDS))] | None = None
    join_seconds: Annotated[int, Meta(ge=5, le=_WEEK_SECONDS)] | None = None
    pause_seconds: Annotated[int, Meta(ge=0, le=_WEEK_SECONDS)] = 15
    starts_at: _Time | None = None
    ends_at: _Time | None = None


def tournament_for(
    asked: CreateTournamentRequest, id: str, organiser: str | None, secret: bytes
) -> Tournament:
    rules, is_same_dice = get_variant(asked.variant), asked.format == "same_dice"
    if is_same_dice and not isinstance(rules, SheetVariant):
        raise _invalid("The same dice need a `variant` with a sheet: yatzy or yahtzee.")
    variant = VariantRef(rules.id, rules.version, rules.complete_options(asked.options or {}))
    check_turn_seconds(asked.turn_seconds)
    _check_sizes(asked)
    usual_clock = None if is_same_dice else TURN_SECONDS_BY_PACE[asked.pace]
    starts_at, ends_at = _time("starts_at", asked.starts_at), _time("ends_at", asked.ends_at)
    if organiser and starts_at:
        starts_at = max(starts_at, clock.now())
    return Tournament(
        id=id,
        name=check_person_name(asked.name) or usual_name(rules.id, asked.format),
        organiser_id=organiser,
        variant=variant,
        options=variant.options,
        format=asked.format,
        rounds=asked.rounds or (1 if is_same_dice else None),
        entry=asked.entry,
        admits=asked.admits,
        max_players=asked.max_players or _MOST_PLAYERS[asked.format],
        pace=asked.pace,
        turn_seconds=asked.turn_seconds or usual_clock,
        join_seconds=asked.join_seconds or _JOIN_SECONDS[asked.pace],
        pause_seconds=asked.pause_seconds,
        starts_at=starts_at,
        ends_at=ends_at or (starts_at + USUAL_SPAN if starts_at and is_same_dice else None),
        commitment=commitment_to(secret) if is_same_dice else None,
    )


def check_times(tournament: Tournament) -> None:
    start, end = tournament.starts_at or clock.now(), tournament.ends_at
    if end and not tournament.is_same_dice:
        raise _invalid("Only the format `same_dice` has an `ends_at`.")
    if end and not start < end <= start + LONGEST_TOURNAMENT_WAIT:
        days = LONGEST_TOURNAMENT_WAIT.days
        raise _invalid(f"It must end in the future, and within {days} days after its start.")


def usual_name(variant: str, format: TournamentFormat) -> str:
    return f"{get_variant(variant).name} {_FORMAT_NAMES[format]}"


def _check_sizes(asked: CreateTournamentRequest) -> None:
    if asked.rounds and asked.format == "round_robin":
        raise _invalid("A round robin works out its own `rounds`. Leave that out.")
    if asked.rounds and asked.rounds > _MOST_ROUNDS[asked.format]:
        raise _invalid(f"This format has at most {_MOST_ROUNDS[asked.format]} `rounds`.")
    most = _MOST_PLAYERS[asked.format]
    if most and asked.max_players and not 2 <= asked.max_players <= most:
        raise _invalid(f"In this format, `max_players` must be from 2 to {most}.")


def _time(name: str, text: str | None) -> datetime | None:
    if (ms := read_time_ms(name, text)) is None:
        return None
    if not 0 <= ms <= clock.to_ms(clock.now() + _FURTHEST_START):
        raise _invalid(f"`{name}` must be within a year from now.")
    return clock.from_ms(ms)


def _invalid(detail: str) -> Malformed:
    return Malformed("invalid_request", detail)
