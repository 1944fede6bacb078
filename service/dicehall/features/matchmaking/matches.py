"""From a claim to a round: making a match's room, and seeing that it starts or is given up.

Each step follows from what is stored, so any node can take it, as often as it likes.
"""

import random
from functools import partial

from dicehall.common import clock
from dicehall.core import Core
from dicehall.core.rooms.deadlines import TIME_TO_JOIN_MS, TURN_SECONDS_BY_PACE
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall.core.rooms.referee import RoomPlan
from dicehall.features.invitations.invitations import Invitations
from dicehall_engine import commands, events
from dicehall_engine.errors import Malformed
from dicehall_engine.room import Room
from dicehall_engine.rules.creation import ComputerSeat, OpenSeat, SeatPlan, create_room
from dicehall_engine.rules.seating import free_computer_name
from dicehall_engine.variants import Variant

from .seeks import Match
from .store import SeekStore, job_for


class Matches:
    def __init__(self, core: Core, store: SeekStore, invitations: Invitations) -> None:
        self._core = core
        self._store = store
        self._invitations = invitations
        core.jobs.handle("match", lambda subject: self.settle(subject.partition("/")[2]))
        core.outbox.add_consumer(
            "matches",
            on=[events.Started, events.Closed],
            shape=Entry,
            describe=_entry_for,
            consume=self._hear,
        )

    async def settle(self, room_id: str) -> int | None:
        """Take whatever step is due. Gives the time by which its players must have joined."""
        found = await self._store.match(room_id)
        if found is None:
            return None
        match, quitters = found
        if not match.made_ms:
            await self._make_room(room_id, match)
        referee, room = self._core.referee, await self._room(room_id)
        due_ms = _deadline_ms(match)
        if room and room.status == "lobby":
            if match.made_ms and due_ms <= clock.now_ms():
                due_ms = max(due_ms, await self._core.uptime.grace_until(room_id, match.made_ms))
            for player in quitters & room.invitees:
                await referee.submit_if_possible(room_id, commands.Decline(player))
            if is_late := due_ms <= clock.now_ms():
                await referee.submit_if_possible(room_id, commands.Withdraw())
            room = await self._room(room_id) if quitters or is_late else room
        if room is None or (room.status == "closed" and not room.started_version):
            await self._dissolve(room_id, match, room)
        elif room.started_version or not match.made_ms:
            await self._store.confirm(room_id, has_begun=room.started_version > 0)
        return due_ms if room and room.status == "lobby" else None

    async def _hear(self, room_id: str, entry: Entry) -> None:
        await self.settle(room_id)

    async def _make_room(self, room_id: str, match: Match) -> None:
        try:
            variant = await self._core.variants.use(match.terms.variant)
        except Malformed:
            # It has been withdrawn. Seeks that stayed would only be matched again.
            for player in () if await self._room(room_id) else match.players:
                if (seek := await self._store.find(player)) and seek.room_id == room_id:
                    await self._store.end(player)
            return
        plan = _plan(match, variant, await self._core.player_store.names(match.players))
        await self._core.referee.create_prepaid(room_id, plan, match.owner)
        # The outbox would do this too, but a seek must not show its room before the list does.
        for player in match.players:
            await self._invitations.announce(room_id, player, is_match=True)

    async def _dissolve(self, room_id: str, match: Match, room: Room | None) -> None:
        at_fault = set(match.players) - room.people - room.invitees if room else ()
        # Nothing may be kept of someone who has been erased.
        exists = {each: bool(await self._core.player_store.profile(each)) for each in at_fault}
        await self._store.dissolve(room_id, exists)
        for player in match.players:
            self._core.jobs.do_on_time(job_for("seek", player), 0)

    async def _room(self, room_id: str) -> Room | None:
        return next(iter(await self._core.rooms.find_rooms([room_id])), None)


def _deadline_ms(match: Match) -> int:
    return (match.made_ms or clock.now_ms()) + TIME_TO_JOIN_MS[match.terms.pace]


def _plan(match: Match, variant: Variant, names: dict[str, str]) -> RoomPlan:
    terms = match.terms
    seats: list[SeatPlan] = [OpenSeat(player) for player in match.players]
    taken = list(names.values())
    while len(seats) < terms.players:
        taken.append(free_computer_name(taken))
        seats.append(ComputerSeat(terms.difficulty, taken[-1]))
    random.SystemRandom().shuffle(seats)
    return partial(
        create_room,
        host=next(str(seat.reserved_for) for seat in seats if isinstance(seat, OpenSeat)),
        variant=variant,
        options=terms.options,
        seats=seats,
        names=names,
        auto_start=True,
        hints=False,
        turn_seconds=terms.turn_seconds or TURN_SECONDS_BY_PACE[terms.pace],
        pace=terms.pace,
        matched=True,
        join_seconds=TIME_TO_JOIN_MS[terms.pace] // 1000,
        unrated_reason=match.unrated_reason,
    )


def _entry_for(change: RoomChange) -> Entry | None:
    is_awaited = change.room.matched and not change.before.started_version
    return Entry(change.room.version, change.at_ms) if is_awaited else None
