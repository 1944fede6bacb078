"""A pairing's room: making it, calling time in it, and reading its outcome."""

import asyncio
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from dicehall.common import clock
from dicehall.core import Core
from dicehall.core.rooms import signatures
from dicehall.core.rooms.formats import RoomRecord
from dicehall.core.rooms.rewriting import Rewriter
from dicehall.core.rooms.store import StoredRoom
from dicehall_engine import commands
from dicehall_engine.room import Result, Room, TournamentRound
from dicehall_engine.rules.creation import OpenSeat, PlayerSeat, create_room
from dicehall_engine.rules.draft import Change

from . import pairings
from .pairings import Outcome, Table
from .records import Record

_MOVED_AT_ONCE = 25


def outcome_of(room: Room, game_id: str | None) -> Outcome | None:
    """None while it waits for its players."""
    if room.result:
        return played(room.result, game_id)
    if room.status == "closed":
        return forfeit([not (seat.player_id or seat.reserved_for) for seat in room.seats])
    return Outcome("playing") if room.status == "playing" else None


def played(result: Result, game_id: str | None) -> Outcome:
    points: tuple[float, ...] = tuple(float(place == 1) for place in result.places)
    if len(result.places) == 1:
        points = result.totals or ()
    elif result.is_draw or result.reason == "abandoned":
        points = (0.5, 0.5) if result.is_draw else (0, 0)
    return Outcome("finished", points, result.totals, game_id, result.reason == "completed")


def forfeit(is_absent: list[bool]) -> Outcome:
    return Outcome("forfeit", tuple(float(any(is_absent) and not each) for each in is_absent))


def stored_outcome(stored: RoomRecord) -> Outcome | None:
    return outcome_of(stored.room, signatures.game_id(stored, stored.room))


async def find(core: Core, table: Table) -> StoredRoom | None:
    """If a restore has taken the room away, any result of its game has been noted by then."""
    stored = await core.rooms.find(table.room_id)
    if stored is None and table.made_ms:
        await core.repairs.require_repaired_redis()
    return stored


async def make(core: Core, record: Record, table: Table) -> None:
    """Unless it exists."""
    shown, players = record.tournament, list(filter(None, table.players))
    plan = partial(
        create_room,
        host=players[0],
        variant=record.variant,
        options=shown.options,
        auto_start=True,
        hints=False,
        turn_seconds=shown.turn_seconds,
        pace=shown.pace,
        tournament=TournamentRound(shown.id, table.round),
        closes_at=shown.ends_at,
    )
    if shown.is_same_dice:
        person = await core.player_store.profile(players[0])

        def alone(room_id: str, *, now: datetime, secret: bytes) -> Change:
            return plan(room_id, now=now, secret=record.secret, seats=[PlayerSeat()], person=person)

        await core.referee.create_prepaid(table.room_id, alone, record.owner)
    else:
        seats, names = list(map(OpenSeat, players)), await core.player_store.names(players)
        for_two = partial(plan, seats=seats, names=names, join_seconds=shown.join_seconds)
        await core.referee.create_prepaid(table.room_id, for_two, record.owner)


async def move_ends(core: Core, record: Record) -> None:
    """Have running games close at `ends_at`. The repair of Redis does this again soon."""
    rewriter, read = Rewriter(core.redis, core.rooms, core.settings), core.require_database().read
    ends_at, after = record.tournament.ends_at, ""
    if ends_at is None:
        return

    async def move_end(room_id: str) -> None:
        while (stored := await core.rooms.find(room_id)) and stored.record.room.turn:
            room = replace(stored.record.room, closes_at=ends_at)
            if await rewriter.record(stored, replace(stored.record, room=room)):
                return

    while some := await read(pairings.running_rooms, record.id, after, _MOVED_AT_ONCE):
        await asyncio.gather(*map(move_end, some))
        after = some[-1]


async def enforce(core: Core, record: Record, table: Table, room: Room, made_ms: int) -> int | None:
    """End what must end in a room. Gives when its players must have joined, if it waits."""
    submit = partial(core.referee.submit_if_possible, room.id)
    if record.is_over:
        await submit(commands.Shut())
    elif any(table.has_left):
        for player, has_left in zip(table.players, table.has_left, strict=True):
            if player and has_left:
                await submit(commands.Eject(player))
    elif room.status == "lobby":
        due_ms = made_ms + 1000 * record.tournament.join_seconds
        if due_ms <= clock.now_ms():
            # Players look for their rooms in the database, so its outages count too.
            due_ms = max(
                due_ms,
                await core.uptime.grace_until(room.id, made_ms),
                await core.uptime.database_grace_until(made_ms),
            )
        if due_ms > clock.now_ms():
            return due_ms
        await submit(commands.Withdraw())
    return None
