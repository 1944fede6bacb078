from datetime import datetime
from typing import Annotated

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from dicehall.common import clock
from dicehall.core import Core
from dicehall.core.rooms.view import RoomView, view
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.play.rooms import JOINING_PROBLEMS, Admission, SeatRequest, take_seat
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.commands import command
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.paths import ROOM, RoomId, in_path
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body
from dicehall_engine.errors import Forbidden
from dicehall_engine.rules.guards import require_host, require_not_closed

from .codes import Codes, code_not_found

TypedCode = Annotated[str, in_path("Letter case, spaces and dashes are ignored.", "K7Q-MX4")]


class Code(Struct):
    """Six characters that stand for the room's invite."""

    code: str
    expires_at: datetime


@post(f"{ROOM}/code", status_code=200, opt=Opt(problems=["not_host", "room_closed"]))
async def make_code(
    core: NamedDependency[Core],
    player: CurrentPlayer,
    room_id: RoomId,
    data: JSONBody[Body],
    codes: NamedDependency[Codes],
) -> Code:
    """Get a short code for the invite

    For the host. It lasts 15 minutes, or until the invite changes. Asking again renews it.
    """
    record = (await core.rooms.load(room_id)).record
    require_host(record.room, player.id, "make a code")
    require_not_closed(record.room)
    code, expires_ms = await codes.make(record)
    return Code(code, clock.from_ms(expires_ms))


@post(
    "/v1/codes/{code:str}/join", status_code=200, opt=command("code_not_found", *JOINING_PROBLEMS)
)
async def join_by_code(
    request: Call,
    player: CurrentPlayer,
    code: TypedCode,
    data: JSONBody[SeatRequest],
    blocks: NamedDependency[Blocks],
    codes: NamedDependency[Codes],
) -> Admission:
    """Take a seat with a short code

    As joining with the invite. After 20 wrong codes in ten minutes, an address must wait.
    """
    room_id, invite = await codes.find(code, player.id, request.context.address)
    try:
        return await take_seat(request, blocks, room_id, data, invite)
    except Forbidden:
        raise code_not_found() from None


@get("/v1/codes/{code:str}", opt=Opt(problems=["code_not_found", "rate_limited"]))
async def get_room_by_code(
    request: Call, player: CurrentPlayer, code: TypedCode, codes: NamedDependency[Codes]
) -> RoomView:
    """Find a room by its short code

    For watching it, as when it is full. A wrong code counts as it does in joining.
    """
    room_id, _ = await codes.find(code, player.id, request.context.address)
    record = (await request.core.rooms.load(room_id)).record
    return view(record.room, request.core.settings, record.metadata)


def _examples() -> list[object]:
    return [Code("K7QMX4", sample.room_at(1).updated_at), SeatRequest(name="Blue")]


router = Router(
    "/",
    route_handlers=[make_code, get_room_by_code, join_by_code],
    tags=["Rooms"],
    guards=[require_player],
    opt=RouterOpt(examples=_examples),
)
