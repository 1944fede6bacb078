"""What a change to a room is news of, and to whom."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from dicehall.core.rooms.outbox import RoomChange
from dicehall_engine import events
from dicehall_engine.events import Event
from dicehall_engine.room import Room

from . import shapes
from .shapes import ByWebhookData, PlayNews, WebhookData, WebhookPlayer

NEWSWORTHY = (
    events.Created,
    events.Declined,
    events.Started,
    events.Scored,
    events.Stood,
    events.Resigned,
    events.Finished,
    events.RematchVoted,
    events.Closed,
)
_ENDS_OF_TURNS = events.Scored, events.Stood, events.Resigned


def about(room: Room, player: str, seated_as: Room | None = None) -> dict[str, Any]:
    """The fields of every webhook's data. A change may have opened the seats that it is about."""
    players = tuple(
        WebhookPlayer(
            seat.player_id or seat.reserved_for or None, seat.name or seat.reserved_name or None
        )
        for seat in (seated_as or room).seats
    )
    return {
        "player_id": player,
        "room_id": room.id,
        "round": room.round,
        "version": room.version,
        "variant": room.variant.id,
        "mode": room.mode,
        "pace": room.pace,
        "players": players,
    }


def news_of(change: RoomChange) -> Iterator[PlayNews]:
    for event in change.events:
        yield from _news_of_event(change, event)
    room = change.room
    turn = room.turn if _turn_of(room) != _turn_of(change.before) else None
    if turn and (player := room.seats[turn.seat].person):
        last = next((each for each in change.events if isinstance(each, _ENDS_OF_TURNS)), None)
        data = shapes.TurnWebhookData(**about(room, player), deadline=turn.deadline, last_move=last)
        yield shapes.TurnWebhook(room.updated_at, data)


def news_of_closing(room: Room, before: Room, at: datetime) -> Iterator[PlayNews]:
    for player in before.members | before.invitees:
        yield shapes.ClosedWebhook(at, WebhookData(**about(room, player, before)))


def _news_of_event(change: RoomChange, event: Event) -> Iterator[PlayNews]:
    before, room, at = change.before, change.room, change.room.updated_at
    host = None if room.is_arranged else room.host_player_id
    match event:
        case events.Created():
            for player in room.invitees:
                yield shapes.InvitedWebhook(at, ByWebhookData(**about(room, player), by=host))
        case events.Declined() if host not in (None, event.player_id) and not event.withdrawn:
            data = ByWebhookData(**about(room, str(host), before), by=event.player_id)
            yield shapes.DeclinedWebhook(at, data)
        case events.TimedOut():
            player = str(before.seats[event.seat].player_id)
            yield shapes.TimedOutWebhook(at, WebhookData(**about(room, player, before)))
        case events.Finished():
            yield from _news_of_result(change, event)
        case events.RematchVoted() if event.agree and room.status != "playing":
            for player in room.people - {seat.person for seat in room.seats if seat.wants_rematch}:
                yield shapes.RematchWebhook(at, WebhookData(**about(room, player)))
        case events.Closed() if not room.started_version:
            yield from news_of_closing(room, before, at)


def _news_of_result(change: RoomChange, event: events.Finished) -> Iterator[PlayNews]:
    before, room = change.before, change.room
    for player in before.members:
        data = shapes.FinishedWebhookData(
            **about(room, player, before),
            result=event.result,
            seats=tuple(before.seats_of(player)),
            game_id=change.game_id,
            sheets=room.sheets,
            hands=room.hands,
        )
        yield shapes.FinishedWebhook(room.updated_at, data)


def _turn_of(room: Room) -> tuple[int, int] | None:
    return (room.turn.seat, room.turn.number) if room.turn else None
