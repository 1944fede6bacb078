from dicehall.core.rooms.view import RoomView
from dicehall.features.play.rooms import ROOM
from dicehall.features.saved_games.routes import RoomList
from dicehall.http.answers import Reply
from dicehall.http.call import Call
from dicehall.http.cursors import require_cursor
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes
from dicehall.http.shapes import CommandRequest, PageQuery
from dicehall_engine import commands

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


@routes("GET", "/v1/me/invitations", token="required", costly=True)
async def list_invitations(call: Call, query: PageQuery) -> RoomList:
    """List the rooms that hold a seat for the caller

    The latest first.
    """
    before = require_cursor(query.after) if query.after else None
    rooms, last = await call.services.invitations.page(call.player.id, before, query.limit)
    return RoomList(call.views(rooms), str(last) if last else None)


@routes.command("POST", f"{ROOM}/decline", "not_invited room_closed")
async def decline(call: Call, body: CommandRequest) -> Reply[RoomView]:
    """Decline an invitation

    The seat becomes an ordinary open one. A matched room closes.
    """
    return await call.command(commands.Decline(call.player.id), body)
