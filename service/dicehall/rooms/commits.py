"""From the engine's decision to everything that must be stored with it."""

from msgspec.structs import replace

from dicehall.common import clock
from dicehall.common.settings import Settings
from dicehall_engine import commands, events
from dicehall_engine.commands import Command
from dicehall_engine.room import Room
from dicehall_engine.rules.draft import Change

from . import keys
from .accounts import account_after, paid_up
from .formats import Account, Record, encode, lowest_format
from .store import Commit
from .usage import usage_after
from .view import view

_DEPARTED_REMEMBERED = 32
_CLEARING_AWAY = (
    commands.Leave,
    commands.Decline,
    commands.Withdraw,
    commands.Close,
    commands.Shut,
    commands.Erase,
)
# A round in progress can be finished without any of these.
_PAYING = (commands.Join, commands.Start, commands.Rematch, commands.ChangeSeat, commands.Hold)


def commit_for(
    before: Record, account: Account, change: Change, command: Command | None, settings: Settings
) -> Commit:
    """With no command, the change is the room's creation."""
    room, player = change.room, getattr(command, "player", None)
    clears_away, usage = isinstance(command, _CLEARING_AWAY), before.usage
    if not clears_away:
        usage = usage_after(usage, before.room, change, player, settings)
    encoded = list(map(encode, change.events))
    account = account_after(account, room, change.events, encoded, settings)
    if command is None or (player and encoded and isinstance(command, _PAYING)):
        account = paid_up(account, room)
    shown, due_ms = view(room, settings.room_ttl_seconds), turn_due_ms(room)
    commit = Commit(
        record=replace(before, room=room, secret=change.secret, usage=usage),
        account=account,
        events=encoded,
        view=encode(shown),
        expires_ms=clock.to_ms(shown.expires_at),
        turn_due_ms=due_ms,
        reschedules_turn=due_ms is not None or turn_due_ms(before.room) is not None,
        clears_away=clears_away,
    )
    if not isinstance(command, commands.Move):
        commit.format = lowest_format(commit.record, change.events)
    for event in change.events:
        if isinstance(event, events.Finished):
            _end_round(commit, settings.rounds_kept)
        elif isinstance(event, events.Left) and event.player_id:
            _note_departure(commit, event.player_id)
    return commit


def turn_due_ms(room: Room) -> int | None:
    """When the server must act on the turn: to move for a computer, or to call time."""
    turn = room.turn
    if turn is None:
        return None
    if room.seats[turn.seat].kind == "computer":
        return clock.to_ms(turn.last_move_at) + room.computer_delay_ms
    return clock.to_ms(turn.deadline) if turn.deadline else None


def _end_round(commit: Commit, rounds_kept: int) -> None:
    record = commit.record
    ends = (*record.round_ends, record.room.version)
    surplus = max(len(ends) - rounds_kept, 0)
    commit.ends_round = True
    commit.kept_events = record.room.version - ends[surplus - 1] if surplus else 0
    # The checkpoint just before the first kept round stays: replays begin there.
    for number in range(record.first_kept_round - 1, record.first_kept_round - 1 + surplus):
        commit.dropped_fields += keys.round_fields(number)
    commit.record = replace(
        record, round_ends=ends[surplus:], first_kept_round=record.first_kept_round + surplus
    )


def _note_departure(commit: Commit, player: str) -> None:
    record = commit.record
    departed = [*(other for other in record.departed if other != player), player]
    for forgotten in set(departed[:-_DEPARTED_REMEMBERED]) - record.room.members:
        commit.dropped_fields += (keys.receipts_field(forgotten),)
    commit.record = replace(record, departed=tuple(departed[-_DEPARTED_REMEMBERED:]))
