from litestar import Response
from litestar.di import NamedDependency
from litestar.params import JSONBody

from dicehall.core.rooms.view import RoomView
from dicehall.http.call import Call
from dicehall.http.cursors import require_cursor
from dicehall.http.guards import require_player
from dicehall.http.paths import ROOM
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes
from dicehall.http.shapes import CommandRequest, PageQuery, RoomList
from dicehall_engine import commands

from .invitations import Invitations

routes = Routes(
    "Invitations", "A room invites a player by reserving a seat. They accept by joining.", place=64
)

declare_problems(
    {
        403: {
            "not_accepting_invitations": "The player has turned invitations off.",
            "not_invited": "No seat in the room is reserved for the caller.",
        },
        429: {"too_many_invitations": "The player has as many invitations as they may hold."},
    }
)


@routes.get("/v1/me/invitations", guards=[require_player], costly=True)
async def list_invitations(
    request: Call, params: NamedDependency[PageQuery], invitations: NamedDependency[Invitations]
) -> RoomList:
    """List the rooms that hold a seat for the caller

    The latest first.
    """
    before = require_cursor(params.after) if params.after else None
    rooms, last = await invitations.page(request.player.id, before, params.limit)
    return RoomList(list(map(request.view, rooms)), str(last) if last else None)


@routes.command("POST", f"{ROOM}/decline", "not_invited room_closed")
async def decline(request: Call, data: JSONBody[CommandRequest]) -> Response[RoomView]:
    """Decline an invitation

    The seat becomes an ordinary open one. A match's or a tournament's room closes.
    """
    return await request.command(commands.Decline(request.player.id), data)
