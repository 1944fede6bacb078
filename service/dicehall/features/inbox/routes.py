from typing import Annotated

from msgspec import Struct

from dicehall.common.errors import Unauthenticated
from dicehall.core.players import tokens
from dicehall.core.rooms.view import RoomView
from dicehall.features.matchmaking.seeks import Seek
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.event_response import EventResponse
from dicehall.http.routes import Routes
from dicehall.http.shapes import described

routes = Routes("Inbox", "One stream for all of a player's rooms.", place=66)


class InboxQuery(Struct, kw_only=True):
    ticket: Annotated[str, described("From the player's `events_url`.")] | None = None


class _Message(Struct, tag_field="type"):
    pass


class WholeInbox(_Message, tag="inbox"):
    """Everything that needs the player's attention. It replaces all earlier messages."""

    rooms: list[RoomView]
    invitations: list[RoomView]
    seek: Seek | None


class RoomMessage(_Message, tag="room"):
    """One of the player's rooms, which has changed."""

    room: RoomView


class InvitationMessage(_Message, tag="invitation"):
    """A room that holds a seat for the player. It comes again whenever that room changes."""

    room: RoomView


class GoneMessage(_Message, tag="gone"):
    """A room or an invitation is no longer the player's."""

    room_id: str


class SeekMessage(_Message, tag="seek"):
    """The player's seek has changed. It is null if it has ended."""

    seek: Seek | None


InboxMessage = WholeInbox | RoomMessage | InvitationMessage | GoneMessage | SeekMessage


@routes(
    "GET",
    "/v1/me/events",
    token="optional",
    headers=("X-API-Key",),
    problems="invalid_ticket too_many_streams",
)
async def stream_inbox(call: Call, query: InboxQuery) -> EventResponse[InboxMessage]:
    """Follow all of a player's rooms

    Server-sent events, by token or by ticket. Every connection starts with the whole inbox, so
    there is no cursor. It keeps a live seek waiting, but marks the player as connected in no room.
    """
    holder = tokens.read_ticket(query.ticket or tokens.ticket_from(call.token))
    if holder is None or (query.ticket and not await call.services.players.visit(*holder)):
        raise Unauthenticated("invalid_ticket", "Get a fresh `events_url` from GET /v1/me.")
    if call.wants_head_only:
        return EventResponse(None)
    return EventResponse(await call.services.inboxes.open(*holder, call.caller))


@routes.examples
def _examples() -> list[object]:
    return [WholeInbox([sample.view_at(4)], [], None)]
