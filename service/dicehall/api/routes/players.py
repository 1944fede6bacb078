from dicehall_engine.room import Room
from dicehall_engine.variants import get_variant

from ... import clock, credentials
from ...profiles import Stats
from ...store.formats import Cursor
from ...view import view
from ..answers import Credentials, Identity, RoomList
from ..call import Call
from ..cursors import require_cursor
from ..operations import Routes
from ..reply import Reply
from ..requests import Body, SavedGamesQuery, StatsQuery

routes = Routes("Players", "There is no sign-up: a player is a token.")


@routes(
    "POST",
    "/v1/players",
    Credentials,
    status=201,
    headers=("X-API-Key",),
    problems="api_key_required rate_limited",
)
async def create_player(call: Call, body: Body) -> Reply:
    """Make a player

    One token serves all of a player's rooms. A player who is unseen for a year expires.
    """
    call.hall.limiter.require_key_to_create(call.caller)
    await call.hall.limiter.spend_player(call.caller)
    token = await call.hall.players.create()
    return Reply.json(Credentials(credentials.player_id_of(token), token), 201)


@routes("GET", "/v1/me", Identity, token="required")
async def get_player(call: Call) -> Reply:
    """Get the caller's id

    This also tells whether a saved token still works.
    """
    return Reply.json(Identity(call.player.id))


@routes("POST", "/v1/me/token", Credentials, token="required")
async def replace_token(call: Call, body: Body) -> Reply:
    """Replace the token

    The old token stops working within 5 seconds.
    """
    return Reply.json(
        Credentials(call.player.id, await call.hall.players.replace_token(call.token))
    )


@routes("DELETE", "/v1/me", None, status=204, token="required")
async def erase_player(call: Call) -> Reply:
    """Erase the player

    The player leaves their saved games, resigning any running round, and their token, list of
    games and statistics are deleted. Names in a room's past events expire with that room.
    """
    await call.hall.profiles.erase(call.player.id)
    call.hall.players.forget(call.token)
    return Reply(status=204)


@routes("GET", "/v1/me/rooms", RoomList, token="required", problems="unknown_variant")
async def list_saved_games(call: Call, query: SavedGamesQuery) -> Reply:
    """List saved games

    The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed
    only with `status=closed`. A new room may take a moment to appear.
    """
    variant = _variant_id(query.variant)
    before = require_cursor(query.after) if query.after else None
    rooms = [
        room
        for room in await call.hall.profiles.rooms_of(call.player.id)
        if variant in (None, room.variant.id)
        and query.mode in (None, room.mode)
        and (room.status == query.status if query.status else room.status != "closed")
        and (before is None or _place(room) < before)
    ]
    page = rooms[: query.limit]
    items = [view(room, call.hall.settings.room_ttl_seconds) for room in page]
    return Reply.json(RoomList(items, str(_place(page[-1])) if len(rooms) > len(page) else None))


@routes("GET", "/v1/me/stats", Stats, token="required", problems="unknown_variant")
async def get_stats(call: Call, query: StatsQuery) -> Reply:
    """Get statistics

    A round counts once, however many of its seats were the player's, a moment after it ends.
    """
    variant = _variant_id(query.variant)
    return Reply.json(await call.hall.profiles.stats_of(call.player.id, variant, query.mode))


def _variant_id(name: str | None) -> str | None:
    return get_variant(name).id if name else None


def _place(room: Room) -> Cursor:
    return Cursor(clock.to_ms(room.updated_at), room.id)
