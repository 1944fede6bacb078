import contextlib
from typing import Annotated

from litestar import Router, get
from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.common import ids
from dicehall.common.batches import batches
from dicehall.common.errors import Unauthenticated
from dicehall.core import Core
from dicehall.core.notices.shapes import Notice
from dicehall.core.players import tokens
from dicehall.core.players.store import Profile
from dicehall.core.rooms.view import RoomView
from dicehall.features.accounts.players import PublicPlayer, as_public
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.matchmaking.seeks import Seek
from dicehall.features.ratings.ratings import Ratings
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import bad_cursor
from dicehall.http.event_response import EventResponse
from dicehall.http.guards import allow_player
from dicehall.http.problems import READING_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Page, PageQuery, described

from .inbox import Inboxes


class InboxQuery(Struct, kw_only=True):
    ticket: Annotated[str, described("From the player's `events_url`.")] | None = None


class _Message(Struct, tag_field="type"):
    pass


class WholeInbox(_Message, tag="inbox"):
    """Everything that needs the player's attention. It replaces all earlier messages."""

    rooms: list[RoomView]
    invitations: list[RoomView]
    seek: Seek | None
    unread_notices: int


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


class NoticeMessage(_Message, tag="notice"):
    """A new notice. `unread_notices` is how many are unread now, and includes this one."""

    notice: Notice
    unread_notices: int


class NoticesReadMessage(_Message, tag="notices_read"):
    """Notices have been marked as read, on this device or another."""

    unread_notices: int


InboxMessage = (
    WholeInbox
    | RoomMessage
    | InvitationMessage
    | GoneMessage
    | SeekMessage
    | NoticeMessage
    | NoticesReadMessage
)


@get(
    "/v1/me/events",
    guards=[allow_player],
    opt=Opt(headers=["X-API-Key"], problems=["invalid_ticket", "too_many_streams"]),
)
async def stream_inbox(
    request: Call,
    core: NamedDependency[Core],
    params: NamedDependency[InboxQuery],
    inboxes: NamedDependency[Inboxes],
) -> EventResponse[InboxMessage]:
    """Follow all of a player's rooms

    Server-sent events, by token or by ticket. Every connection starts with the whole inbox, so
    there is no cursor. It keeps a live seek waiting, but marks the player as connected in no room.
    """
    holder = tokens.read_ticket(params.ticket or tokens.ticket_from(request.token))
    if holder is None or (params.ticket and not await core.players.look_up_token(*holder)):
        raise Unauthenticated("invalid_ticket", "Get a fresh `events_url` from GET /v1/me.")
    request.context.noted["player"] = holder[0]
    if request.method == "HEAD":
        return EventResponse(None)
    return EventResponse(await inboxes.open(*holder, request.caller))


@get("/v1/bots", opt=Opt(problems=READING_PROBLEMS, costly=True))
async def list_bots(
    request: Call,
    core: NamedDependency[Core],
    params: NamedDependency[PageQuery],
    inboxes: NamedDependency[Inboxes],
    ratings: NamedDependency[Ratings],
    blocks: NamedDependency[Blocks],
) -> Page[PublicPlayer]:
    """List the bots that are online

    Declared bots that have their inbox open and accept invitations, in the order of their ids.
    """
    if params.after and not ids.is_id(params.after):
        raise bad_cursor()
    visitor = None
    # A token only hides the bots that have blocked its player, so one that has ended is no error.
    with contextlib.suppress(Unauthenticated):
        visitor = await core.players.authenticate(request.token)
    later = [each for each in await inboxes.online_bots.ids() if each > (params.after or "")]
    willing: list[tuple[str, Profile]] = []
    for some in batches(later, params.limit + 1):
        found = await core.player_store.existing(some)
        blockers = await blocks.blockers_of(visitor.id, found) if visitor else set()
        willing += [
            (id, bot) for id, bot in found.items() if bot.can_be_invited and id not in blockers
        ]
        if len(willing) > params.limit:
            break
    items = await as_public(dict(willing[: params.limit]), ratings)
    return Page(items, items[-1].id if willing[params.limit :] else None)


def _examples() -> list[object]:
    return [WholeInbox([sample.view_at(4)], [], None, 0)]


router = Router(
    "/",
    route_handlers=[stream_inbox, list_bots],
    tags=["Inbox"],
    opt=RouterOpt(examples=_examples, unions={"InboxMessage": InboxMessage}),
)
