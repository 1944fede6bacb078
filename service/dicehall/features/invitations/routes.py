from litestar import Response, Router, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from dicehall.core import Core
from dicehall.core.rooms.view import RoomView
from dicehall.http.answers import views_of
from dicehall.http.call import Call
from dicehall.http.commands import command, run_command
from dicehall.http.cursors import require_cursor
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.paths import ROOM, RoomId
from dicehall.http.routes import Opt
from dicehall.http.shapes import CommandRequest, Page, PageQuery
from dicehall_engine import commands

from .invitations import Invitations


@get("/v1/me/invitations", opt=Opt(costly=True))
async def list_invitations(
    core: NamedDependency[Core],
    player: CurrentPlayer,
    params: NamedDependency[PageQuery],
    invitations: NamedDependency[Invitations],
) -> Page[RoomView]:
    """List the rooms that hold a seat for the caller

    The latest first.
    """
    before = require_cursor(params.after) if params.after else None
    rooms, last = await invitations.page(player.id, before, params.limit)
    return Page(views_of(rooms, core.settings), str(last) if last else None)


@post(f"{ROOM}/decline", status_code=200, opt=command("not_invited", "room_closed"))
async def decline(
    request: Call, player: CurrentPlayer, room_id: RoomId, data: JSONBody[CommandRequest]
) -> Response[RoomView]:
    """Decline an invitation

    The seat becomes an ordinary open one. A match's or a tournament's room closes.
    """
    return await run_command(request, room_id, commands.Decline(player.id), data)


router = Router(
    "/", route_handlers=[list_invitations, decline], tags=["Invitations"], guards=[require_player]
)
