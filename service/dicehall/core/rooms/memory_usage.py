"""How much memory a room takes, and how much more of it a command must pay for.

A room is always paid up to the end of its next round, so no round has to stop half-way. Only its
greatest size is paid for, so rounds that replace dropped ones are free, unless a database
keeps those.
"""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from dicehall.common.settings import Settings
from dicehall_engine import events
from dicehall_engine.events import Event
from dicehall_engine.room import Room
from dicehall_engine.variants import Variant, custom_rules

from .formats import MemoryUsage, RoomMetadata, encode
from .idempotency import RECEIPT_BYTES

# These are Redis's bytes. `make bench ARGS=growth` compares them with what it really holds.
_LOG_ENTRY_BYTES = 16
_MOVE_BYTES = 145
_PACKED_TO_ONE_IN = 3
_KEYS_BYTES = 2000
_MEMBER_BYTES = 1200
_MOVES_IN_YATZY = 60
_COMPUTERS_MOVES_FOR_A_ROLL = 1.8
# So that a hold seldom needs a call to Redis of its own.
_PAID_AHEAD_BYTES = 1024

_MOVES = (events.Rolled, events.Scored, events.Stood, events.TimedOut)


def memory_after(
    memory: MemoryUsage,
    room: Room,
    new: Sequence[Event],
    encoded: Sequence[bytes],
    settings: Settings,
) -> MemoryUsage:
    rounds, moves, optional = memory.rounds, memory.moves, memory.optional
    optional += RECEIPT_BYTES if not new else 0
    for event, json in zip(new, encoded, strict=True):
        size = len(json) + _LOG_ENTRY_BYTES + RECEIPT_BYTES
        if isinstance(event, _MOVES) or _is_computers_hold(event, room):
            moves += size
        else:
            optional += size + (_MEMBER_BYTES if isinstance(event, events.Joined) else 0)
        if isinstance(event, events.Finished):
            size = moves + _state_bytes(room)
            # What people type may not compress at all.
            size = optional + (size // _PACKED_TO_ONE_IN if settings.pack_after_seconds else size)
            rounds = _kept((*rounds, size), settings)
            moves = optional = 0
    return MemoryUsage(memory.owner, memory.paid, rounds, moves, optional)


def paid_up(memory: MemoryUsage, room: Room, metadata: RoomMetadata | None) -> MemoryUsage:
    own = _KEYS_BYTES + _MEMBER_BYTES + _state_bytes(room)
    # Each of its games has a copy too.
    own += len(metadata.json.encode()) * (room.round + 1) if metadata else 0
    needed = own + sum(memory.rounds) + memory.optional + _whole_round_bytes(room)
    if needed <= memory.paid:
        return memory
    return replace(memory, paid=1024 * math.ceil((needed + _PAID_AHEAD_BYTES) / 1024))


def kib_for(rules: Variant, usual_kib: int) -> int:
    """For a seat's round that is paid for before its room is made, from what one of Yatzy costs."""
    moves = rules.turns * (rules.rolls + 1)
    own = custom_rules(rules)
    # They are in the room, in its first event, and in the round's checkpoint.
    copies = math.ceil(3 * len(encode(own)) / 1024) if own else 0
    return math.ceil(usual_kib * max(moves / _MOVES_IN_YATZY, 1)) + copies


def _kept(rounds: tuple[int, ...], settings: Settings) -> tuple[int, ...]:
    dropped, (oldest, *later) = rounds[: -settings.rounds_kept], rounds[-settings.rounds_kept :]
    return (oldest + sum(dropped) if settings.database_url else oldest, *later)


def _is_computers_hold(event: Event, room: Room) -> bool:
    return isinstance(event, events.Held) and room.seats[event.seat].kind == "computer"


def _state_bytes(room: Room) -> int:
    own_rules = len(encode(room.custom_rules)) if room.custom_rules else 0
    seat = 550 + 22 * max(room.rules.turns - 15, 0) + _box_id_bytes(room)
    return 900 + own_rules + seat * len(room.seats) + 12 * len(room.test_throws or ())


def _box_id_bytes(room: Room) -> int:
    """The sizes above allow for the built-in variants' ids, but others may be far longer."""
    return sum(len(box.id) for box in room.custom_rules.boxes) if room.custom_rules else 0


def _whole_round_bytes(room: Room) -> int:
    """Saving rolls moves them to another turn, but makes no more of them."""
    rules, computers = room.rules, sum(seat.kind == "computer" for seat in room.seats)
    persons_turn = (rules.rolls + 1) * (_MOVE_BYTES + RECEIPT_BYTES)
    computers_turn = round(max(_COMPUTERS_MOVES_FOR_A_ROLL * rules.rolls, 2) * _MOVE_BYTES)
    turn_each = (len(room.seats) - computers) * persons_turn + computers * computers_turn
    return rules.turns * turn_each + len(room.seats) * _box_id_bytes(room) + _state_bytes(room)
