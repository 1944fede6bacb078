from datetime import datetime, timedelta
from typing import Annotated, cast

import msgspec
from litestar import Router, get
from litestar.di import NamedDependency
from msgspec import UNSET, Struct, UnsetType

from dicehall.common import clock
from dicehall.common.errors import Gone, Unauthenticated
from dicehall.core import Core
from dicehall.core.limits.scheduler import reads_of
from dicehall.core.players.tokens import Credential
from dicehall.core.rooms import signatures
from dicehall.core.rooms.formats import Cursor, RoomRecord
from dicehall.core.rooms.view import RoomView
from dicehall.core.streams.stream import UNSERVABLE
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import read_cursor, require_cursor
from dicehall.http.event_response import EventResponse
from dicehall.http.guards import allow_player
from dicehall.http.paths import ROOM, RoomId
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import PageQuery, described
from dicehall_engine.events import Event
from dicehall_engine.rules.absence import allows_skips, last_seen

_FEW_EVENTS = 50


class EventsQuery(Struct, kw_only=True):
    after: Annotated[str, described("An event's id or version; 0 for everything.")] | None = None
    ticket: (
        Annotated[str, described("From `events_url`. Marks its player as connected.")] | None
    ) = None


class Presence(Struct):
    """The seats whose person is connected."""

    connected: list[int]


class Absence(Struct):
    """Null unless a round with no clock waits for someone who is not connected.

    `skip_at` is also null unless the room is live, and three or more people are still playing.
    """

    can_abandon_at: datetime | None
    skip_at: datetime | None


class SnapshotMessage(Struct, tag_field="type", tag="snapshot"):
    """The room as it is. `gap` is there when events since the cursor could not be given."""

    version: int
    room: RoomView
    gap: bool | UnsetType = UNSET


class PresenceMessage(Struct, tag_field="type", tag="presence"):
    """The seats whose person is connected. It has no id and leaves the version as it is."""

    connected: list[int]


class ReactionMessage(Struct, tag_field="type", tag="reaction"):
    """A player's reaction. It has no id, is not stored and leaves the version as it is."""

    seat: int
    reaction: str


Message = SnapshotMessage | PresenceMessage | ReactionMessage | Event


class EventList(Struct):
    items: list[Event]
    next: str | None


@get(
    f"{ROOM}/events",
    guards=[allow_player],
    opt=Opt(
        headers=["Last-Event-ID", "X-API-Key"], problems=["invalid_ticket", "too_many_streams"]
    ),
)
async def stream_events(
    request: Call,
    core: NamedDependency[Core],
    room_id: RoomId,
    params: NamedDependency[EventsQuery],
) -> EventResponse[Message]:
    """Follow a room

    Server-sent events: unnamed messages whose `data` is one JSON object. With a cursor, the
    events after it come first. Then comes a snapshot, and then events as they happen; the last
    one of each change carries `room`. A cursor that cannot be served gets a snapshot with `gap`.
    With a ticket or token, the player is connected while the stream is open, and it ends with that
    token.
    """
    record, cursor = (await core.rooms.load(room_id)).record, _cursor(request, params)
    holder = await _holder(request, record, params.ticket)
    is_member = holder is not None and holder.player_id in record.room.members
    if request.method == "HEAD":
        return EventResponse(None)
    opening = core.hub.open_room(room_id, cursor, request.caller, holder, is_member)
    # A replay is a costly read from its first step. Resuming after a short break is not.
    is_replay = cursor and record.room.version - cursor.version > _FEW_EVENTS
    watch = await (
        core.scheduler.run(reads_of(request.caller.name), opening) if is_replay else opening
    )
    try:
        if is_member:
            await core.referee.start_if_all_connected((await core.rooms.load(room_id)).record)
    except BaseException:
        watch.close()
        raise
    return EventResponse(watch)


@get(f"{ROOM}/log", opt=Opt(problems=["cursor_lost", "log_damaged"], costly=True))
async def list_events(
    core: NamedDependency[Core], room_id: RoomId, params: NamedDependency[PageQuery]
) -> EventList:
    """List past events

    Oldest first. `after` may also be an event's id or version.
    """
    after = require_cursor(params.after) if params.after else None
    start = after.version if after else 0
    page = await core.log.read(room_id, start, params.limit + 1)
    is_ahead = after == Cursor(start) and start > page.head.version
    if after and not is_ahead and not page.continues(after):
        raise Gone("cursor_lost", "These events are not kept. Read the log without `after`.")
    entries = [entry for entry in page.entries if entry.cursor.version > start][: params.limit]
    more = entries and entries[-1].cursor != page.head
    # Events are stored as they are shown, so they need not be decoded.
    items = cast(list[Event], [msgspec.Raw(entry.json) for entry in entries])
    return EventList(items, str(entries[-1].cursor) if more else None)


@get(f"{ROOM}/presence")
async def get_presence(core: NamedDependency[Core], room_id: RoomId) -> Presence:
    """See who is connected

    A person is connected while a stream of theirs is open, and for 30 seconds after they create,
    join or poll the room with their token. Computers are not listed.
    """
    attendance = await core.presence.read(room_id)
    return Presence(attendance.connected_seats(clock.now_ms()))


@get(f"{ROOM}/absence")
async def get_absence(core: NamedDependency[Core], room_id: RoomId) -> Absence:
    """See when the turn may be skipped, or the round abandoned

    That is only when a round with no clock waits for someone who is not connected.
    """
    room = (await core.rooms.load(room_id)).record.room
    turn, until_ms = room.turn, (await core.presence.read(room_id)).until_ms
    awaited = room.seats[turn.seat].person if turn and not turn.deadline else None
    connected_until = clock.from_ms(until_ms.get(awaited or "", 0))
    if not (turn and awaited) or connected_until > clock.now():
        return Absence(None, None)
    seen_at, settings = last_seen(turn, connected_until), core.settings
    grace_ms = core.uptime.known_grace_until(room.id, clock.to_ms(turn.last_move_at))
    can_abandon_at, skip_at = (
        max(seen_at + timedelta(seconds=seconds), clock.from_ms(grace_ms))
        for seconds in (settings.abandon_after_seconds, settings.skip_after_seconds)
    )
    return Absence(can_abandon_at, skip_at if allows_skips(room) else None)


def _cursor(request: Call, params: EventsQuery) -> Cursor | None:
    text = request.headers.get("last-event-id") or params.after
    return (read_cursor(text) or UNSERVABLE) if text else None


async def _holder(request: Call, record: RoomRecord, ticket: str | None) -> Credential | None:
    if not ticket:
        return player.credential if (player := request.context.player) else None
    holder, players = signatures.ticket_holder(record, ticket), request.core.player_store
    if holder is None or holder.token_id not in await players.token_hashes(holder.player_id):
        raise Unauthenticated("invalid_ticket", "Get this room's `events_url` from /access.")
    request.context.noted["player"] = holder.player_id
    return holder


def _examples() -> list[object]:
    return [
        Presence([0, 1]),
        Absence(None, None),
        EventList(sample.log()[:4], None),
        sample.log()[3],
    ]


router = Router(
    "/",
    route_handlers=[stream_events, list_events, get_presence, get_absence],
    tags=["Events"],
    opt=RouterOpt(examples=_examples, unions={"Message": Message}),
)
