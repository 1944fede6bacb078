from datetime import datetime

from litestar import Router, delete, get, put
from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.common import clock
from dicehall.core import Core
from dicehall.core.rooms.formats import Cursor
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import require_cursor
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.paths import PlayerId
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Page, PageQuery

from .blocks import Blocks


class Block(Struct):
    player_id: str
    name: str | None
    created_at: datetime


@put(
    "/v1/me/blocks/{player_id:str}",
    status_code=204,
    opt=Opt(problems=["invalid_request", "player_not_found", "too_many_blocks", "rate_limited"]),
)
async def block(
    request: Call, player: CurrentPlayer, player_id: PlayerId, blocks: NamedDependency[Blocks]
) -> None:
    """Block a player

    Neither can invite the other, and they are never matched. The blocked one cannot join the
    caller's rooms, their reactions do not reach the caller, and they are not told.
    """
    await request.profile()
    await blocks.block(player.id, player_id, request.context.origin)


@delete("/v1/me/blocks/{player_id:str}")
async def unblock(
    request: Call, player: CurrentPlayer, player_id: PlayerId, blocks: NamedDependency[Blocks]
) -> None:
    """Unblock a player

    It is no error if they were not blocked.
    """
    await request.profile()
    await blocks.unblock(player.id, player_id)


@get("/v1/me/blocks", opt=Opt(costly=True))
async def list_blocks(
    core: NamedDependency[Core],
    player: CurrentPlayer,
    params: NamedDependency[PageQuery],
    blocks: NamedDependency[Blocks],
) -> Page[Block]:
    """List whom the caller has blocked

    The latest first.
    """
    before = require_cursor(params.after) if params.after else None
    places = [each for each in await blocks.of(player.id) if not before or each < before]
    page, more = places[: params.limit], places[params.limit :]
    return Page(await as_shown(core, page), str(page[-1]) if more else None)


async def as_shown(core: Core, places: list[Cursor]) -> list[Block]:
    names = await core.player_store.names(player for _, player in places)
    return [Block(player, names.get(player), clock.from_ms(at_ms)) for at_ms, player in places]


def _examples() -> list[object]:
    return [Page([Block(sample.GUEST, "Blue", sample.room_at(1).updated_at)], None)]


router = Router(
    "/",
    route_handlers=[block, unblock, list_blocks],
    tags=["Blocks and reports"],
    guards=[require_player],
    opt=RouterOpt(examples=_examples),
)
