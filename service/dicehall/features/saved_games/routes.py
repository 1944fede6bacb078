from typing import Annotated, Literal

from msgspec import Struct

from dicehall.core.rooms.view import RoomView
from dicehall.features.accounts import players
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import require_cursor
from dicehall.http.shapes import After, Limit, described
from dicehall_engine.room import Mode, Status
from dicehall_engine.variants import get_variant

from .saved_games import Filter, Stats

routes = players.routes.more()


class StatsQuery(Struct, kw_only=True):
    variant: Annotated[str, described("Only this variant.")] | None = None
    mode: Mode | None = None


class SavedGamesQuery(StatsQuery, kw_only=True):
    status: Status | None = None
    turn: Annotated[Literal["mine"], described("Only where the caller is on turn.")] | None = None
    after: After | None = None
    limit: Limit = 50


class RoomList(Struct):
    items: list[RoomView]
    next: str | None


@routes("GET", "/v1/me/rooms", token="required", problems="unknown_variant", costly=True)
async def list_saved_games(call: Call, query: SavedGamesQuery) -> RoomList:
    """List saved games

    The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed
    only with `status=closed`. A new room may take a moment to appear.
    """
    wanted = Filter(
        _variant_id(query.variant), query.mode, query.status, query.turn and call.player.id
    )
    before = require_cursor(query.after) if query.after else None
    rooms, last = await call.services.saved_games.saved_games(
        call.player.id, wanted, before, query.limit
    )
    return RoomList(call.views(rooms), str(last) if last else None)


@routes("GET", "/v1/me/stats", token="required", problems="unknown_variant")
async def get_stats(call: Call, query: StatsQuery) -> Stats:
    """Get statistics

    A round counts once, however many of its seats were the player's, a moment after it ends.
    """
    variant = _variant_id(query.variant)
    return await call.services.saved_games.stats_of(call.player.id, variant, query.mode)


def _variant_id(name: str | None) -> str | None:
    return get_variant(name).id if name else None


@routes.examples
def _examples() -> list[object]:
    return [
        RoomList([sample.view_at(4)], None),
        Stats(rounds=12, wins=7, draws=0, best_score=312, mean_score=231.5, hands=None),
    ]
