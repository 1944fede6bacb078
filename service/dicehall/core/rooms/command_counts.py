"""The quotas that are counted inside a room's commit, so that a move writes to one slot only."""

from dicehall.common import clock
from dicehall.common.errors import OverQuota
from dicehall.common.settings import Settings
from dicehall_engine import events
from dicehall_engine.events import Event
from dicehall_engine.room import Room
from dicehall_engine.rules.draft import Change

from .formats import CommandCounts


def counts_after(
    usage: CommandCounts, before: Room, change: Change, player: str | None, settings: Settings
) -> CommandCounts:
    """The room's usage with this change counted, unless that is over a quota."""
    if not settings.rate_limit:
        return usage
    minute, second = divmod(clock.now_ms() // 1000, 60)
    commands = dict(usage.commands) if usage.minute == minute else {}
    optional_events = dict(usage.optional_events)
    if player is not None:
        commands[player] = commands.get(player, 0) + 1
        if commands[player] > settings.commands_per_minute:
            raise OverQuota(
                "rate_limited", "Too many commands this minute. Slow down.", 60 - second
            )
    for seat in _seats_that_chose(change, before, player) if player is not None else ():
        optional_events[seat] = optional_events.get(seat, 0) + 1
        if optional_events[seat] > settings.optional_events:
            raise OverQuota(
                "too_many_changes",
                "This seat has changed holds, names or votes too often in this round. "
                "You can still roll with `held`, end your turn, and agree to a rematch.",
                60,
            )
    has_started = change.room.started_version != before.started_version
    return CommandCounts(minute, commands, {} if has_started else optional_events)


def _seats_that_chose(change: Change, before: Room, player: str) -> list[int]:
    if not change.events:
        # It still leaves a receipt. A host with no seat counts as seat -1.
        return before.seats_of(player)[:1] or [-1]
    seats = (_seat_that_chose(event, before) for event in change.events)
    return [seat for seat in seats if seat is not None]


def _seat_that_chose(event: Event, before: Room) -> int | None:
    """The seat that an event counts against, if a round could be played without that event."""
    match event:
        case events.Held() | events.SeatChanged() | events.Joined() | events.RematchWithdrawn():
            return event.seat
        case events.RematchVoted() if not event.agree or before.seats[event.seat].wants_rematch:
            return event.seat
    return None
