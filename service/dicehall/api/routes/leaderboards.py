from typing import Annotated

from msgspec import Struct

from dicehall.api import sample
from dicehall.api.call import Call
from dicehall.api.cursors import count_in
from dicehall.api.operations import Routes
from dicehall.api.shapes import After, Limit, described, page_of
from dicehall.ratings.ratings import Standing
from dicehall.ratings.store import Board

from .variants import variant_in_path

routes = Routes("Leaderboards", "The first round of a match between players is rated.", place=69)


class LeaderboardQuery(Struct, kw_only=True):
    players: Annotated[Board, described("Whose ratings to list.")] = "people"
    after: After | None = None
    limit: Limit = 50


class Leaderboard(Struct):
    items: list[Standing]
    next: str | None


@routes(
    "GET",
    "/v1/leaderboards/{variant}",
    problems="variant_not_found store_unavailable shutting_down node_outdated",
    costly=True,
)
async def get_leaderboard(call: Call, query: LeaderboardQuery) -> Leaderboard:
    """List the best players of a variant

    Best first. Those whose rating is provisional are left out.
    """
    variant, skipped = variant_in_path(call).id, count_in(query.after)
    found = await call.services.ratings.leaderboard(
        variant, query.players, skipped, query.limit + 1
    )
    return Leaderboard(*page_of(found, skipped, query.limit))


@routes.examples
def _examples() -> list[object]:
    return [Leaderboard([Standing("yahtzee", 1527, 12, 8, False, 1, sample.HOST, "Red")], None)]
