"""From the engine's decision to everything that must be stored with it."""

from msgspec.structs import replace

from dicehall.common import clock
from dicehall.common.settings import Settings
from dicehall_engine import commands, events
from dicehall_engine.commands import Command
from dicehall_engine.rules.draft import Change

from . import keys
from .command_counts import counts_after
from .deadlines import expiry, turn_due_ms
from .formats import MemoryUsage, RoomRecord, encode
from .memory_usage import memory_after, paid_up
from .store import Commit, Dropping
from .view import encode_view

_CLEARING_AWAY = (
    commands.Leave,
    commands.Decline,
    commands.Withdraw,
    commands.Close,
    commands.Shut,
    commands.Erase,
    commands.Eject,
    commands.Rename,
)
# A round in progress can be finished without any of these.
_PAYING = (
    commands.Join,
    commands.Start,
    commands.Rematch,
    commands.WithdrawRematch,
    commands.ChangeSeat,
    commands.Hold,
)


def commit_for(
    before: RoomRecord,
    memory: MemoryUsage,
    change: Change,
    command: Command | None,
    settings: Settings,
) -> Commit:
    """With no command, the change is the room's creation."""
    room, player = change.room, getattr(command, "player", None)
    clears_away, usage = isinstance(command, _CLEARING_AWAY), before.usage
    if not clears_away:
        usage = counts_after(usage, before.room, change, player, settings)
    encoded = list(map(encode, change.events))
    memory = memory_after(memory, room, change.events, encoded, settings)
    if command is None or (player and isinstance(command, _PAYING)):
        memory = paid_up(memory, room, before.metadata)

    due_ms = turn_due_ms(room)
    commit = Commit(
        record=replace(before, room=room, secret=change.secret, usage=usage),
        memory=memory,
        events=encoded,
        view=encode_view(room, settings, before.metadata),
        expires_ms=clock.to_ms(expiry(room, settings)),
        turn_due_ms=due_ms,
        reschedules_turn=due_ms is not None or turn_due_ms(before.room) is not None,
        clears_away=clears_away,
    )
    if events.Finished in map(type, change.events):
        _end_round(commit, settings.rounds_kept)
    return commit


def _end_round(commit: Commit, rounds_kept: int) -> None:
    record = commit.record
    ends = (*record.round_ends, record.room.version)
    commit.ends_round, commit.record = True, replace(record, round_ends=ends)
    if (surplus := len(ends) - rounds_kept) <= 0:
        return
    first_kept, dropped_through = record.first_kept_round + surplus, ends[surplus - 1]
    # The checkpoint just before the first kept round stays: replays begin there.
    dropped = range(record.first_kept_round - 1, first_kept - 1)
    fields = [field for number in dropped for field in keys.round_fields(number)]
    commit.dropping = Dropping(fields, kept_events=record.room.version - dropped_through)
    commit.record = replace(
        record,
        round_ends=ends[surplus:],
        first_kept_round=first_kept,
        dropped_through=dropped_through,
    )
