"""When the service must act on a room, and how long the room lives."""

from datetime import datetime, timedelta

from dicehall.common import clock
from dicehall.common.settings import Settings
from dicehall_engine.room import Pace, Room
from dicehall_engine.rules.creation import CORRESPONDENCE_TURN_SECONDS

TIME_TO_JOIN_MS: dict[Pace, int] = {"live": 30_000, "correspondence": 2 * clock.DAY_MS}
"""In a matched room."""
TURN_SECONDS_BY_PACE: dict[Pace, int] = {"live": 60, "correspondence": CORRESPONDENCE_TURN_SECONDS}
"""In a match or a tournament."""
LONGEST_TOURNAMENT_WAIT = timedelta(days=31)
"""A tournament ends each of its rooms within this time, and until then they must not expire."""

_SHORT_LIFE_SECONDS = 24 * 3600
_LIFE_PAST_A_DEADLINE_MS = 10 * clock.MINUTE_MS


def turn_due_ms(room: Room) -> int | None:
    """When to move for a computer, or to call time."""
    turn = room.turn
    if turn is None:
        return None
    if room.seats[turn.seat].kind == "computer":
        return clock.to_ms(turn.last_move_at) + room.computer_delay_ms
    return clock.to_ms(turn.deadline) if turn.deadline else None


def early_end(room: Room, settings: Settings) -> datetime | None:
    """When a finished room is deleted, if the database has its rounds by then."""
    if not (settings.finished_room_seconds and room.result and room.status != "lobby"):
        return None
    seconds = min(settings.finished_room_seconds, settings.room_ttl_seconds)
    return min(room.updated_at + timedelta(seconds=seconds), expiry(room, settings))


def expiry(room: Room, settings: Settings) -> datetime:
    ttl_seconds = settings.room_ttl_seconds
    unvisited = not room.ever_joined and not room.started_version and room.pace == "live"
    # A tournament's room is all that tells a restored database of a forfeit.
    if (unvisited or room.status == "closed") and not room.tournament:
        ttl_seconds = min(ttl_seconds, _SHORT_LIFE_SECONDS)
    expires_at = room.updated_at + timedelta(seconds=ttl_seconds)
    if due_ms := turn_due_ms(room) or _joining_due_ms(room):
        return max(expires_at, clock.from_ms(due_ms + _LIFE_PAST_A_DEADLINE_MS))
    return expires_at


def _joining_due_ms(room: Room) -> int | None:
    if room.tournament and room.status in ("lobby", "playing"):
        return clock.to_ms(room.updated_at + LONGEST_TOURNAMENT_WAIT)
    is_awaited = room.matched and room.status == "lobby"
    return clock.to_ms(room.updated_at) + TIME_TO_JOIN_MS[room.pace] if is_awaited else None
