from typing import Annotated, Literal, get_args

from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import require_cursor
from dicehall.http.decoding import listed
from dicehall.http.guards import require_player
from dicehall.http.routes import Routes
from dicehall.http.shapes import After, Limit, RoomList, described
from dicehall_engine.errors import Malformed
from dicehall_engine.room import Mode, Status
from dicehall_engine.variants import get_variant

from .saved_games import Filter, SavedGames, Stats

routes = Routes("Players", place=11)


class StatsQuery(Struct, kw_only=True):
    variant: Annotated[str, described("Only this variant.")] | None = None
    mode: Mode | None = None


class SavedGamesQuery(StatsQuery, kw_only=True):
    status: (
        Annotated[
            str, described("`lobby`, `playing`, `finished` or `closed`; several with commas.")
        ]
        | None
    ) = None
    turn: Annotated[Literal["mine"], described("Only where the caller is on turn.")] | None = None
    after: After | None = None
    limit: Limit = 50


@routes.get("/v1/me/rooms", guards=[require_player], problems="unknown_variant", costly=True)
async def list_saved_games(
    request: Call,
    params: NamedDependency[SavedGamesQuery],
    saved_games: NamedDependency[SavedGames],
) -> RoomList:
    """List saved games

    The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed
    only with `status=closed`. A new room may take a moment to appear.
    """
    statuses = frozenset(listed(params.status))
    if not statuses <= set(get_args(Status)):
        raise Malformed("invalid_request", f"`status` takes any of: {', '.join(get_args(Status))}.")
    wanted = Filter(
        _variant_id(params.variant), params.mode, statuses, params.turn and request.player.id
    )
    before = require_cursor(params.after) if params.after else None
    rooms, last = await saved_games.saved_games(request.player.id, wanted, before, params.limit)
    return RoomList(list(map(request.view, rooms)), str(last) if last else None)


@routes.put(
    "/v1/me/rooms/{room_id}/hidden",
    status_code=204,
    guards=[require_player],
    problems="not_seated round_in_progress",
)
async def hide_room(request: Call, saved_games: NamedDependency[SavedGames]) -> None:
    """Take a room off the caller's list

    Until it next starts a round. It changes nothing for anyone else.
    """
    await saved_games.hide(request.player.id, (await request.load_room()).record.room)


@routes.get("/v1/me/stats", guards=[require_player], problems="unknown_variant")
async def get_stats(
    request: Call, params: NamedDependency[StatsQuery], saved_games: NamedDependency[SavedGames]
) -> Stats:
    """Get statistics

    A round counts once, however many of its seats were the player's, a moment after it ends.
    """
    variant = _variant_id(params.variant)
    return await saved_games.stats_of(request.player.id, variant, params.mode)


def _variant_id(name: str | None) -> str | None:
    return get_variant(name).id if name else None


@routes.examples
def _examples() -> list[object]:
    return [
        RoomList([sample.view_at(4)], None),
        Stats(rounds=12, wins=7, draws=0, best_score=312, mean_score=231.5, hands=None),
    ]
