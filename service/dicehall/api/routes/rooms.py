import contextlib
from functools import partial
from urllib.parse import quote

import msgspec

from dicehall.api.answers import Access, Admission
from dicehall.api.call import Call
from dicehall.api.operations import Routes
from dicehall.api.reply import Reply, etag, tags_in
from dicehall.api.requests import (
    ChangeSeatRequest,
    CommandRequest,
    CreateRoomRequest,
    JoinRequest,
    RematchRequest,
    StartRequest,
)
from dicehall.api.urls import Urls
from dicehall.common.errors import Unavailable
from dicehall.rooms import signatures
from dicehall.rooms.formats import Record
from dicehall.rooms.referee import Outcome
from dicehall.rooms.view import RoomView
from dicehall_engine import commands
from dicehall_engine.rules.creation import create_room as new_room
from dicehall_engine.rules.guards import require_member

routes = Routes("Rooms", "Making a room, taking and leaving seats, and starting rounds.")

ROOM = "/v1/rooms/{room_id}"


@routes(
    "POST",
    "/v1/rooms",
    Admission,
    status=201,
    token="required",
    headers=("Idempotency-Key", "X-API-Key"),
    problems="""unknown_variant unknown_version unknown_option invalid_option invalid_seats
    invalid_name unknown_difficulty api_key_required no_solver idempotency_key_reused round_gone
    rate_limited room_busy""",
)
async def create_room(call: Call, body: CreateRoomRequest) -> Reply:
    """Create a room

    The caller is its host. The variant, its version and its options are fixed for good. Anyone
    who knows the room's id can watch; sitting takes the invite.
    """
    services, attempt = call.services, call.attempt(body)
    services.limiter.require_key_to_create(call.caller)
    plan = partial(new_room, host=call.player.id, **msgspec.structs.asdict(body))
    outcome = await services.referee.create(call.player, plan, call.caller, attempt)
    location = f"{call.urls.own}/v1/rooms/{outcome.record.room.id}".encode()
    return Reply.json(await _admit(call, outcome), 201, [(b"location", location)])


@routes("GET", ROOM, RoomView, token="optional", headers=("If-None-Match",))
async def get_room(call: Call) -> Reply:
    """Get a room

    With a token, polling also counts as being connected for 30 seconds.
    """
    stored = await call.load_room()
    if call.visitor and await call.services.referee.note_visit(stored.record, call.visitor.id):
        stored = await call.load_room()
    if tags_in(call.headers.get(b"if-none-match", b"")) & {"*", str(stored.head)}:
        return Reply(status=304, headers=[(b"etag", etag(stored.head))], cache=b"no-cache")
    return Reply.room(call.services.referee.outcome(stored.record, stored.head))


@routes("GET", f"{ROOM}/access", Access, token="required", problems="not_seated")
async def get_access(call: Call) -> Reply:
    """Get the invite and stream address again

    For the host and those who are seated.
    """
    record = (await call.load_room()).record
    require_member(record.room, call.player.id)
    return Reply.json(
        access(record, call.player.id, call.urls, call.services.settings.frontend_url)
    )


@routes.command(
    "POST",
    f"{ROOM}/join",
    Admission,
    "invalid_name invalid_seed invalid_invite room_full room_closed too_many_changes",
)
async def join_room(call: Call, body: JoinRequest) -> Reply:
    """Take a seat

    The first open one. Someone already seated gets their own back, and between rounds may add a
    seed this way.
    """
    join = commands.Join(call.player.id, body.name, body.seed)
    return Reply.json(await _admit(call, await call.submit(join, body, body.invite)))


@routes.command(
    "POST",
    f"{ROOM}/start",
    RoomView,
    """invalid_seed not_host seats_open players_not_connected round_in_progress rematch_not_agreed
    room_closed""",
)
async def start_round(call: Call, body: StartRequest) -> Reply:
    """Start the round

    For the host, once no seat is open and every other person is connected.
    """
    return await call.command(commands.Start(call.player.id, body.seed), body)


@routes.command(
    "POST",
    f"{ROOM}/rematch",
    RoomView,
    "invalid_seed not_seated seats_open not_playing round_in_progress room_closed too_many_changes",
)
async def vote_rematch(call: Call, body: RematchRequest) -> Reply:
    """Ask for, accept or decline a new round

    The last person's agreement starts it. Computers always agree.
    """
    return await call.command(commands.Rematch(call.player.id, body.agree, body.seed), body)


@routes.command(
    "PATCH",
    f"{ROOM}/seats/{{seat}}",
    RoomView,
    """invalid_name unknown_difficulty not_seated not_host not_your_seat unknown_seat
    not_a_computer room_closed too_many_changes""",
)
async def change_seat(call: Call, body: ChangeSeatRequest) -> Reply:
    """Rename a seat, or change a computer's level

    A player changes their own seats, and the host the computers'. The game stays as it is.
    """
    seat = call.path_number("seat")
    change = commands.ChangeSeat(call.player.id, seat, body.name, body.difficulty)
    return await call.command(change, body)


@routes.command(
    "DELETE",
    f"{ROOM}/seats/{{seat}}",
    RoomView,
    "not_seated not_host unknown_seat seat_empty round_in_progress room_closed",
)
async def leave_seat(call: Call, body: CommandRequest) -> Reply:
    """Leave a seat, or remove someone

    Leaving mid-round resigns first, and the seat opens when the round ends. The host may remove
    others between rounds, which changes the invite. The last person to leave closes the room.
    """
    return await call.command(commands.Leave(call.player.id, call.path_number("seat")), body)


@routes.command("DELETE", ROOM, RoomView, "not_host round_in_progress room_closed")
async def close_room(call: Call, body: CommandRequest) -> Reply:
    """Close a room

    For the host, unless another person is mid-round. A closed room can be read for a day.
    """
    return await call.command(commands.Close(call.player.id), body)


def access(record: Record, player: str, urls: Urls, frontend_url: str = "") -> Access:
    room, invite = record.room, signatures.invite(record)
    frontend = frontend_url or f"{urls.shared}/play"
    ticket = signatures.ticket(record, player)
    return Access(
        seats=room.seats_of(player),
        invite=invite,
        link=f"{frontend}#api={quote(urls.shared, safe=':/')}&room={room.id}&invite={invite}",
        events_url=f"{urls.own}/v1/rooms/{room.id}/events?ticket={ticket}",
    )


async def _admit(call: Call, outcome: Outcome) -> dict[str, object]:
    services, player = call.services, call.player.id
    # The command is stored, and must not be reported as failed for want of a lease.
    with contextlib.suppress(Unavailable):
        await services.referee.note_visit(outcome.record, player)
    return {
        "room": msgspec.Raw(outcome.view),
        "access": access(outcome.record, player, call.urls, services.settings.frontend_url),
    }
