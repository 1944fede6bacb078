"""Who pays for a tournament's rooms, and when.

A game on the same dice is paid for as it begins. A game in pairs must not be refused to one of the
two, so each entrant pays ahead, and the organiser's rounds are paced so that rooms which were paid
for over many hours cannot all be made in one.
"""

import math
from collections.abc import Awaitable, Callable
from typing import TypeVar

from dicehall.common.settings import Quotas
from dicehall.core import Core
from dicehall.core.limits.quotas import Caller
from dicehall.core.rooms.memory_usage import kib_for
from dicehall_engine.tournaments.pairing import round_robin_rounds, swiss_rounds

from .records import Record
from .shapes import Tournament

_Made = TypeVar("_Made")
_Work = Callable[[], Awaitable[_Made]]

# By default, enough for all the rounds of the largest Swiss.
_PACE = 4
_KIB_OF_AN_ENTRY, _KIB_OF_A_ROUND = 1, 12
_CHANGES_TOLD_FOR_A_KIB = 10


def for_entry(core: Core, caller: Caller, record: Record, enter: _Work[_Made]) -> Awaitable[_Made]:
    if (shown := record.tournament).is_same_dice:
        return core.limiter.for_memory(caller, _KIB_OF_AN_ENTRY, enter)
    return for_rooms(core, caller, record, rooms_of_an_entry(shown), enter)


def for_rooms(
    core: Core, caller: Caller, record: Record, rooms: int, work: _Work[_Made]
) -> Awaitable[_Made]:
    """Each has one round to come."""
    kib = rooms * kib_for(record.variant, min(_KIB_OF_A_ROUND, core.settings.memory_kib_per_room))
    return core.limiter.for_rooms(caller, rooms, lambda: core.limiter.for_memory(caller, kib, work))


def rooms_of_an_entry(shown: Tournament) -> int:
    """Those that an entrant pays for ahead."""
    if shown.is_same_dice:
        return 0
    count_rounds = swiss_rounds if shown.format == "swiss" else round_robin_rounds
    return math.ceil((shown.rounds or count_rounds(shown.max_players or 0)) / 2)


def for_change(core: Core, caller: Caller, told: int, change: _Work[_Made]) -> Awaitable[_Made]:
    """So many entrants will be told of it."""
    return core.limiter.for_memory(caller, 1 + told // _CHANGES_TOLD_FOR_A_KIB, change)


def for_round(core: Core, record: Record, rooms: int, pair: _Work[_Made]) -> Awaitable[_Made]:
    organiser = core.limiter.payer(Caller(record.owner), record.owner)
    allowed = _PACE * (organiser.quotas.rooms_per_hour or core.settings.rooms_per_hour)
    pace = Caller(f"rounds-of-{record.owner}", Quotas(rooms_per_hour=allowed))
    return for_rooms(core, pace, record, rooms, pair)
