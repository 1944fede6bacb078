"""The notices that follow from a change to a room. They wait in its outbox."""

from collections.abc import Iterator
from itertools import pairwise

from dicehall.core import Core
from dicehall.core.notices import shapes
from dicehall.core.notices.shapes import Notice
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall_engine import events

_Addressed = tuple[str, int, Notice]
"""A notice, after its player and the seat that it is about."""


class NoticesEntry(Entry, frozen=True):
    notices: list[_Addressed]


def tell_of_rooms(core: Core) -> None:
    async def tell(room_id: str, entry: NoticesEntry) -> None:
        for player, seat, notice in entry.notices:
            await core.notices.tell({player: notice}, str(seat), at_ms=entry.at_ms)

    core.outbox.add_consumer(
        "notices",
        on=[events.Declined, events.TimedOut],
        shape=NoticesEntry,
        describe=_entry_for,
        consume=tell,
    )


def _entry_for(change: RoomChange) -> NoticesEntry | None:
    notices = [*_of_seats_not_taken(change), *_of_seats_lost_on_time(change)]
    return NoticesEntry(change.room.version, change.at_ms, notices) if notices else None


def _of_seats_not_taken(change: RoomChange) -> Iterator[_Addressed]:
    room, host = change.before, change.before.host_player_id
    for event in change.events:
        match event:
            # In a match, only its time limit withdraws a seat.
            case events.Declined(withdrawn=True) if room.matched:
                missed = shapes.MatchMissedNotice(room.variant.id, room_id=room.id)
                yield event.player_id, event.seat, missed
            case events.Declined(withdrawn=False) if (
                not room.is_arranged and event.player_id != host
            ):
                declined = shapes.InvitationDeclinedNotice(
                    room.variant.id, event.player_id, room_id=room.id
                )
                yield host, event.seat, declined


def _of_seats_lost_on_time(change: RoomChange) -> Iterator[_Addressed]:
    room, tournament = change.before, change.before.tournament
    for first, second in pairwise(change.events):
        if isinstance(first, events.TimedOut) and isinstance(second, events.Resigned):
            lost = shapes.LostOnTimeNotice(
                room.variant.id,
                second.seat,
                room_id=room.id,
                tournament_id=tournament.id if tournament else None,
                round=(tournament or room).round,
            )
            yield str(room.seats[second.seat].player_id), second.seat, lost
