from functools import partial
from typing import Annotated, Literal, get_args

from litestar import Response, Router, get, put
from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.core import Core
from dicehall.core.rooms.view import RoomView
from dicehall.http import sample
from dicehall.http.answers import views_of
from dicehall.http.call import Call
from dicehall.http.cursors import require_cursor
from dicehall.http.decoding import listed
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.paths import RoomId
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import After, Limit, Page, described
from dicehall.http.waiting import OpensInboxes, Postponed, WaitSeconds
from dicehall_engine.errors import Malformed
from dicehall_engine.room import Mode, Status

from .saved_games import Filter, SavedGames, Stats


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
    wait: WaitSeconds | None = None


@get("/v1/me/rooms", opt=Opt(problems=["unknown_variant", "too_many_streams"], costly=True))
async def list_saved_games(
    request: Call,
    player: CurrentPlayer,
    params: NamedDependency[SavedGamesQuery],
    saved_games: NamedDependency[SavedGames],
    inboxes: NamedDependency[OpensInboxes],
) -> Response[Page[RoomView]]:
    """List saved games

    The rooms that the player sits in or hosts, the latest changed first. Closed ones are listed
    only with `status=closed`. A new room may take a moment to appear. With `wait`, the answer
    comes as soon as the list is not empty, or else when the time is up.
    """
    statuses = frozenset(listed(params.status))
    if not statuses <= set(get_args(Status)):
        raise Malformed("invalid_request", f"`status` takes any of: {', '.join(get_args(Status))}.")
    variant = await request.core.variants.id_of(params.variant)
    wanted = Filter(variant, params.mode, statuses, params.turn and player.id)
    before = require_cursor(params.after) if params.after else None
    rooms, last = await saved_games.saved_games(player.id, wanted, before, params.limit)
    follow = partial(inboxes.open, player.id, player.token_hash, request.context.origin)
    if not rooms and await request.postpone(params.wait, follow):
        return Postponed()
    return Response(Page(views_of(rooms, request.core.settings), str(last) if last else None))


@put(
    "/v1/me/rooms/{room_id:str}/hidden",
    status_code=204,
    opt=Opt(problems=["not_seated", "round_in_progress"]),
)
async def hide_room(
    core: NamedDependency[Core],
    player: CurrentPlayer,
    room_id: RoomId,
    saved_games: NamedDependency[SavedGames],
) -> None:
    """Take a room off the caller's list

    Until it next starts a round, or someone asks for a rematch. It changes nothing for anyone else.
    """
    await saved_games.hide(player.id, (await core.rooms.load(room_id)).record.room)


@get("/v1/me/stats", opt=Opt(problems=["unknown_variant"]))
async def get_stats(
    request: Call,
    player: CurrentPlayer,
    params: NamedDependency[StatsQuery],
    saved_games: NamedDependency[SavedGames],
) -> Stats:
    """Get statistics

    A round counts once, however many of its seats were the player's, a moment after it ends.
    """
    variant = await request.core.variants.id_of(params.variant)
    return await saved_games.stats_of(player.id, variant, params.mode)


def _examples() -> list[object]:
    return [
        Page([sample.view_at(4)], None),
        Stats(rounds=12, wins=7, draws=0, best_score=312, mean_score=231.5, hands=None),
    ]


router = Router(
    "/",
    route_handlers=[list_saved_games, hide_room, get_stats],
    tags=["Players"],
    guards=[require_player],
    opt=RouterOpt(examples=_examples),
)
