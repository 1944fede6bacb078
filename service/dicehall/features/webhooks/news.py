"""What a change to a room is news of, and to whom."""

from collections.abc import Iterator

from dicehall.core.rooms.outbox import RoomChange
from dicehall_engine import events
from dicehall_engine.room import Room

from .shapes import (
    FinishedWebhook,
    FinishedWebhookData,
    InvitedWebhook,
    News,
    RematchWebhook,
    TurnWebhook,
    TurnWebhookData,
    WebhookData,
)

NEWSWORTHY = (
    events.Created,
    events.Started,
    events.Scored,
    events.Stood,
    events.Resigned,
    events.Finished,
    events.RematchVoted,
)


def news_of(change: RoomChange) -> Iterator[News]:
    before, room, at = change.before, change.room, change.room.updated_at
    about = room.id, room.round, room.version
    for event in change.events:
        if isinstance(event, events.Created):
            for player in room.invitees:
                yield InvitedWebhook(at, WebhookData(player, None, *about))
        elif isinstance(event, events.Finished):
            for player in before.people:
                seats = tuple(before.seats_of(player))
                data = FinishedWebhookData(player, None, *about, event.result, seats)
                yield FinishedWebhook(at, data)
        elif isinstance(event, events.RematchVoted) and event.agree and room.status != "playing":
            for player in room.people - {seat.person for seat in room.seats if seat.wants_rematch}:
                yield RematchWebhook(at, WebhookData(player, None, *about))
    turn = room.turn if _turn_of(room) != _turn_of(before) else None
    if turn and (on_turn := room.seats[turn.seat].person):
        yield TurnWebhook(at, TurnWebhookData(on_turn, None, *about, turn.deadline))


def _turn_of(room: Room) -> tuple[int, int] | None:
    return (room.turn.seat, room.turn.number) if room.turn else None
