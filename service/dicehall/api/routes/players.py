from typing import Annotated

from msgspec import Struct

from dicehall.api import sample
from dicehall.api.call import Call
from dicehall.api.cursors import require_cursor
from dicehall.api.operations import Routes
from dicehall.api.shapes import After, Body, Limit, described
from dicehall.players import tokens
from dicehall.profiles.profiles import Filter, Stats
from dicehall.rooms.view import RoomView, view
from dicehall_engine.room import Mode, Status
from dicehall_engine.variants import get_variant

routes = Routes("Players", "There is no sign-up: a player is a token.", place=10)


class StatsQuery(Struct, kw_only=True):
    variant: Annotated[str, described("Only this variant.")] | None = None
    mode: Mode | None = None


class SavedGamesQuery(StatsQuery, kw_only=True):
    status: Status | None = None
    after: After | None = None
    limit: Limit = 50


class RoomList(Struct):
    items: list[RoomView]
    next: str | None


class Credentials(Struct):
    """A player. The `id` is public. The `token` is shown only now, so keep it."""

    id: str
    token: str


class Identity(Struct):
    """The player whose token was sent."""

    id: str


@routes(
    "POST",
    "/v1/players",
    status=201,
    headers=("X-API-Key",),
    problems="api_key_required rate_limited",
)
async def create_player(call: Call, body: Body) -> Credentials:
    """Make a player

    One token serves all of a player's rooms. A player who is unseen for a year expires.
    """
    call.services.limiter.require_key_to_create(call.caller)
    token = await call.services.limiter.for_player(call.caller, call.services.players.create)
    return Credentials(tokens.player_id_of(token), token)


@routes("GET", "/v1/me", token="required")
async def get_player(call: Call) -> Identity:
    """Get the caller's id

    This also tells whether a saved token still works.
    """
    return Identity(call.player.id)


@routes("POST", "/v1/me/token", token="required")
async def replace_token(call: Call, body: Body) -> Credentials:
    """Replace the token

    The old token stops working within 5 seconds.
    """
    return Credentials(call.player.id, await call.services.players.replace_token(call.token))


@routes("DELETE", "/v1/me", status=204, token="required", costly=True)
async def erase_player(call: Call) -> None:
    """Erase the player

    The player leaves all their rooms, resigning any running round, and their token, list of games
    and statistics are deleted. Their id and name stay in a room's past events until it expires.
    """
    await call.services.profiles.erase(call.player.id)
    call.services.players.forget(call.token)


@routes("GET", "/v1/me/rooms", token="required", problems="unknown_variant", costly=True)
async def list_saved_games(call: Call, query: SavedGamesQuery) -> RoomList:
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
    return RoomList(items, str(last) if last else None)


@routes("GET", "/v1/me/stats", token="required", problems="unknown_variant")
async def get_stats(call: Call, query: StatsQuery) -> Stats:
    """Get statistics

    A round counts once, however many of its seats were the player's, a moment after it ends.
    """
    variant = _variant_id(query.variant)
    return await call.services.profiles.stats_of(call.player.id, variant, query.mode)


def _variant_id(name: str | None) -> str | None:
    return get_variant(name).id if name else None


@routes.examples
def _examples() -> list[object]:
    return [
        Credentials(sample.HOST, "keep-this-token-secret"),
        Identity(sample.HOST),
        Body(),
        RoomList([sample.view_at(4)], None),
        Stats(rounds=12, wins=7, draws=0, best_score=312, mean_score=231.5, hands=None),
    ]
