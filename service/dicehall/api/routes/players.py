from dicehall.api.answers import Credentials, Identity, RoomList
from dicehall.api.call import Call
from dicehall.api.cursors import require_cursor
from dicehall.api.operations import Routes
from dicehall.api.reply import Reply
from dicehall.api.requests import Body, SavedGamesQuery, StatsQuery
from dicehall.players import tokens
from dicehall.profiles.profiles import Filter, Stats
from dicehall.rooms.view import view
from dicehall_engine.variants import get_variant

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
    call.services.limiter.require_key_to_create(call.caller)
    token = await call.services.limiter.for_player(call.caller, call.services.players.create)
    return Reply.json(Credentials(tokens.player_id_of(token), token), 201)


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
        Credentials(call.player.id, await call.services.players.replace_token(call.token))
    )


@routes("DELETE", "/v1/me", None, status=204, token="required", costly=True)
async def erase_player(call: Call) -> Reply:
    """Erase the player

    The player leaves all their rooms, resigning any running round, and their token, list of games
    and statistics are deleted. Their id and name stay in a room's past events until it expires.
    """
    await call.services.profiles.erase(call.player.id)
    call.services.players.forget(call.token)
    return Reply(status=204)


@routes("GET", "/v1/me/rooms", RoomList, token="required", problems="unknown_variant", costly=True)
async def list_saved_games(call: Call, query: SavedGamesQuery) -> Reply:
    """List saved games

    The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed
    only with `status=closed`. A new room may take a moment to appear.
    """
    wanted = Filter(_variant_id(query.variant), query.mode, query.status)
    before = require_cursor(query.after) if query.after else None
    rooms, last = await call.services.profiles.saved_games(
        call.player.id, wanted, before, query.limit
    )
    items = [view(room, call.services.settings.room_ttl_seconds) for room in rooms]
    return Reply.json(RoomList(items, str(last) if last else None))


@routes("GET", "/v1/me/stats", Stats, token="required", problems="unknown_variant")
async def get_stats(call: Call, query: StatsQuery) -> Reply:
    """Get statistics

    A round counts once, however many of its seats were the player's, a moment after it ends.
    """
    variant = _variant_id(query.variant)
    return Reply.json(await call.services.profiles.stats_of(call.player.id, variant, query.mode))


def _variant_id(name: str | None) -> str | None:
    return get_variant(name).id if name else None
