"""The types of arguments, and turning them into what the API takes."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from typing import Any, Literal, TypedDict

from dicehall_client._generated import models as bodies

DEFAULT_URL = "http://127.0.0.1:8000"

Request = dict[str, Any]
"""The arguments of an httpx request."""
Key = str | int | None
Rules = bodies.Rules | Mapping[str, Any]
Options = Mapping[str, str | bool]
Metadata = Mapping[str, Any]
Pace = Literal["live", "correspondence"]
SeatPlan = str | Mapping[str, Any]


class RoomSettings(TypedDict, total=False):
    variant_version: int | None
    options: Options | None
    hints: bool | None
    turn_seconds: int | None
    computer_delay_ms: int
    pace: Pace
    test_dice: Sequence[Sequence[int]]
    metadata: Metadata | None


class SeekTerms(TypedDict, total=False):
    players: int
    pace: Pace
    opponents: Literal["people", "bots", "anyone"]
    computer_after_seconds: int | None
    difficulty: str
    options: Options | None
    turn_seconds: int | None
    pool: str | None


class _ChangeableTerms(TypedDict, total=False):
    name: str | None
    description: str | None
    late_entry: bool
    rounds: int | None
    entry: Literal["invite", "app", "anyone"]
    admits: Literal["people", "bots", "anyone"]
    max_players: int | None
    pace: Pace
    turn_seconds: int | None
    join_seconds: int | None
    pause_seconds: int
    starts_at: date | str | None
    ends_at: date | str | None


class TournamentTerms(_ChangeableTerms, total=False):
    options: Options | None


class TournamentChanges(_ChangeableTerms, total=False):
    start_by_hand: bool


class HistoryFilters(TypedDict, total=False):
    variant: str | None
    mode: str | None
    opponent: str | None
    rated: bool | None
    outcome: Literal["win", "draw", "loss"] | None
    since: date | str | None
    until: date | str | None
    order: Literal["latest", "best"]


class Position(TypedDict, total=False):
    boxes: Mapping[str, int | None]
    extra_bonus: int
    rolls_used: int
    to_beat: Sequence[int] | None
    players_after: int
    options: Options


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def as_text(moment: date | str | None) -> str | None:
    """A time with no zone is this machine's, as it is throughout Python."""
    if isinstance(moment, datetime):
        moment = moment.astimezone()
    return moment.isoformat() if isinstance(moment, date) else moment


def as_query(filters: Mapping[str, Any]) -> dict[str, Any]:
    return {name: as_text(value) for name, value in given(**filters).items()}


def with_fields(request: Request, fields: Mapping[str, Any], part: str = "json") -> Request:
    """A misspelt field is passed on too, for the service to name."""
    plain = {
        name: dict(each) if isinstance(each, Mapping) else each for name, each in fields.items()
    }
    return request | {part: request[part] | plain}


def with_rules(request: Callable[..., Request], rules: Rules) -> Request:
    """They go as they are, so that the service can name any mistake."""
    written = rules.to_dict() if isinstance(rules, bodies.Rules) else dict(rules)
    return request(body=bodies.Rules("", [])) | {"json": written}


def seat_plan(seat: SeatPlan, name: str | None) -> Mapping[str, Any]:
    match seat:
        case "player":
            return given(kind="player", name=name)
        case "open" | "computer":
            return {"kind": seat}
        case str():
            return {"kind": "computer", "difficulty": seat}
    return dict(seat)


def with_invitations(
    seats: list[Mapping[str, Any]], players: Sequence[str]
) -> list[Mapping[str, Any]]:
    """Open seats are reserved first, and more are added if those are too few."""
    waiting = [{"kind": "open", "reserved_for": player} for player in players]
    return [
        *(waiting.pop(0) if waiting and seat == {"kind": "open"} else seat for seat in seats),
        *waiting,
    ]
