from collections.abc import AsyncGenerator

from litestar.di import NamedDependency

from dicehall.features.history.routes import DATABASE_PROBLEMS
from dicehall.http.call import Call
from dicehall.http.guards import require_player
from dicehall.http.lines_response import LinesResponse
from dicehall.http.routes import Routes

from .exports import Exports
from .shapes import ExportEnd, ExportLine

routes = Routes("History", place=63)
routes.named_unions["ExportLine"] = ExportLine


@routes.get("/v1/me/export", guards=[require_player], problems=f"rate_limited {DATABASE_PROBLEMS}")
async def export_player(
    request: Call, exports: NamedDependency[Exports]
) -> LinesResponse[ExportLine]:
    """Export all that is kept of the caller

    A line for the player, one for each whole game with the latest first, and an `end`. If that is
    missing, the export was cut short: ask again.
    """
    player, caller = request.player, request.context.origin.name
    return await as_file(request, await exports.begin(player.id, player.token_hash, caller))


async def as_file(
    request: Call, lines: AsyncGenerator[ExportLine, None]
) -> LinesResponse[ExportLine]:
    if request.method == "HEAD":
        await lines.aclose()
    return LinesResponse(lines, "dicehall-export.ndjson")


@routes.examples
def _examples() -> list[object]:
    return [ExportEnd(games=12)]
