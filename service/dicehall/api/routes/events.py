import msgspec

from dicehall.api.answers import EventList, Message, Presence
from dicehall.api.call import Call
from dicehall.api.cursors import read_cursor, require_cursor
from dicehall.api.event_response import STREAM_HEADERS, EventResponse
from dicehall.api.operations import Routes
from dicehall.api.reply import Reply
from dicehall.api.requests import EventsQuery, PageQuery
from dicehall.common import clock
from dicehall.common.errors import Gone, Unauthenticated
from dicehall.rooms import signatures
from dicehall.rooms.formats import Cursor, Record
from dicehall.streams.stream import UNSERVABLE

from .rooms import ROOM

routes = Routes("Events", "Following a room, live or afterwards.")


@routes(
    "GET",
    f"{ROOM}/events",
    Message,
    media_type="text/event-stream",
    token="optional",
    headers=("Last-Event-ID", "X-API-Key"),
    problems="invalid_ticket too_many_streams",
)
async def stream_events(call: Call, query: EventsQuery) -> EventResponse | Reply:
    """Follow a room

    Server-sent events: unnamed messages whose `data` is one JSON object. With a cursor, the
    events after it come first. Then comes a snapshot, and then events as they happen; the last
    one of each change carries `room`. A cursor that cannot be served gets a snapshot with `gap`.
    With a ticket or token, the player is connected while the stream is open.
    """
    services = call.services
    player = _connected_player(call, (await call.load_room()).record, query.ticket)
    if call.wants_head_only:
        return Reply(headers=STREAM_HEADERS)
    watch = await services.hub.open(call.room_id, _cursor(call, query), player, call.caller)
    try:
        if player:
            await services.referee.start_if_all_connected((await call.load_room()).record)
    except BaseException:
        services.hub.close(watch)
        raise
    return EventResponse(services.hub, watch)


@routes("GET", f"{ROOM}/log", EventList, problems="cursor_lost", costly=True)
async def list_events(call: Call, query: PageQuery) -> Reply:
    """List past events

    Oldest first. `after` may also be an event's id or version.
    """
    after = require_cursor(query.after) if query.after else None
    start = after.version if after else 0
    page = await call.services.rooms.read_log(call.room_id, start, query.limit + 1)
    is_ahead = after == Cursor(start) and start > page.head.version
    if after and not is_ahead and not page.continues(after):
        raise Gone("cursor_lost", "These events are not kept. Read the log without `after`.")
    entries = [entry for entry in page.entries if entry.cursor.version > start][: query.limit]
    more = entries and entries[-1].cursor != page.head
    items = [msgspec.Raw(entry.json) for entry in entries]
    return Reply.json({"items": items, "next": str(entries[-1].cursor) if more else None})


@routes("GET", f"{ROOM}/presence", Presence)
async def get_presence(call: Call) -> Reply:
    """See who is connected

    A person is connected while a stream of theirs is open, and for 30 seconds after they create,
    join or poll the room with their token. Computers are not listed.
    """
    attendance = await call.services.presence.read(call.room_id)
    return Reply.json(Presence(attendance.connected_seats(clock.now_ms())))


def _cursor(call: Call, query: EventsQuery) -> Cursor | None:
    text = call.headers.get(b"last-event-id", b"").decode("latin-1") or query.after
    return (read_cursor(text) or UNSERVABLE) if text else None


def _connected_player(call: Call, record: Record, ticket: str | None) -> str | None:
    player = call.visitor.id if call.visitor else None
    if ticket:
        player = signatures.ticket_holder(record, ticket)
        if player is None:
            raise Unauthenticated("invalid_ticket", "Get this room's `events_url` from /access.")
    return player if player in record.room.members else None
