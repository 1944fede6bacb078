from datetime import datetime

from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from dicehall.common import clock
from dicehall.features.blocks.blocks import Blocks
from dicehall.features.play.rooms import JOINING_PROBLEMS, Admission, SeatRequest, take_seat
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.guards import require_player
from dicehall.http.paths import ROOM
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes, path_parameter
from dicehall.http.shapes import Body
from dicehall_engine.errors import Forbidden
from dicehall_engine.rules.guards import require_host, require_not_closed

from .codes import Codes, code_not_found

routes = Routes("Rooms", place=31)

_CODE = "/v1/codes/" + path_parameter(
    "code",
    "Letter case, spaces and dashes are ignored.",
    "K7Q-MX4",
)

declare_problems({404: {"code_not_found": "The code is unknown, has expired, or is out of date."}})


class Code(Struct):
    """Six characters that stand for the room's invite."""

    code: str
    expires_at: datetime


@routes.post(f"{ROOM}/code", guards=[require_player], problems="not_host room_closed")
async def make_code(request: Call, data: JSONBody[Body], codes: NamedDependency[Codes]) -> Code:
    """Get a short code for the invite

    For the host. It lasts 15 minutes, or until the invite changes. Asking again renews it.
    """
    record = (await request.load_room()).record
    require_host(record.room, request.player.id, "make a code")
    require_not_closed(record.room)
    code, expires_ms = await codes.make(record)
    return Code(code, clock.from_ms(expires_ms))


@routes.command("POST", f"{_CODE}/join", f"code_not_found {JOINING_PROBLEMS}")
async def join_by_code(
    request: Call,
    data: JSONBody[SeatRequest],
    blocks: NamedDependency[Blocks],
    codes: NamedDependency[Codes],
) -> Admission:
    """Take a seat with a short code

    As joining with the invite. After 20 wrong codes in ten minutes, an address must wait.
    """
    code = request.path_params["code"]
    room_id, invite = await codes.find(code, request.player.id, request.context.address)
    try:
        return await take_seat(request, blocks, room_id, data, invite)
    except Forbidden:
        raise code_not_found() from None


@routes.examples
def _examples() -> list[object]:
    return [Code("K7QMX4", sample.room_at(1).updated_at), SeatRequest(name="Blue")]
