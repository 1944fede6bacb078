from collections.abc import AsyncGenerator

from litestar import Router, get
from litestar.di import NamedDependency

from dicehall.http.call import Call
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.lines_response import LinesResponse
from dicehall.http.problems import DATABASE_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt

from .exports import Exports
from .shapes import ExportEnd, ExportLine


@get(
    "/v1/me/export", guards=[require_player], opt=Opt(problems=["rate_limited", *DATABASE_PROBLEMS])
)
async def export_player(
    request: Call, player: CurrentPlayer, exports: NamedDependency[Exports]
) -> LinesResponse[ExportLine]:
    """Export all that is kept of the caller

    A line for the player, one for each whole game with the latest first, and an `end`. If that is
    missing, the export was cut short: ask again.
    """
    caller = request.context.origin.name
    return await as_file(request, await exports.begin(player.id, player.token_hash, caller))


async def as_file(
    request: Call, lines: AsyncGenerator[ExportLine, None]
) -> LinesResponse[ExportLine]:
    if request.method == "HEAD":
        await lines.aclose()
    return LinesResponse(lines, "dicehall-export.ndjson")


def _examples() -> list[object]:
    return [ExportEnd(games=12)]


router = Router(
    "/",
    route_handlers=[export_player],
    tags=["History"],
    opt=RouterOpt(examples=_examples, unions={"ExportLine": ExportLine}),
)
