import re
from typing import Annotated

from litestar import Router, get
from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.features.rulebook.routes import VariantId, entry_in_path
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import bad_cursor
from dicehall.http.problems import READING_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import After, Limit, Page, described

from .ratings import Ratings, Standing
from .store import Board, SortKey

_PLACE = re.compile(r"(-?[0-9]{1,9}(?:\.[0-9]{1,30})?(?:e-[0-9]{1,3})?)_([a-z2-7]{24})")


class LeaderboardQuery(Struct, kw_only=True):
    players: Annotated[Board, described("Whose ratings to list.")] = "people"
    around: (
        Annotated[str, described("A player to have in the middle of the first page.")] | None
    ) = None
    after: After | None = None
    limit: Limit = 50


@get(
    "/v1/leaderboards/{variant:str}",
    opt=Opt(problems=["variant_not_found", "player_not_found", *READING_PROBLEMS], costly=True),
)
async def get_leaderboard(
    request: Call,
    variant: VariantId,
    params: NamedDependency[LeaderboardQuery],
    ratings: NamedDependency[Ratings],
) -> Page[Standing]:
    """List the best players of a variant

    Best first. Those whose rating is provisional are left out.
    """
    after = _PLACE.fullmatch(params.after or "")
    if params.after and not after:
        raise bad_cursor()
    standings, last = await ratings.leaderboard(
        (await entry_in_path(request.core, variant)).variant.id,
        params.players,
        params.limit,
        after and SortKey(*after.groups()),
        params.around,
    )
    return Page(standings, str(last) if last else None)


def _examples() -> list[object]:
    return [Page([Standing("yahtzee", 1527, 12, 8, False, 1, sample.HOST, "Red")], None)]


router = Router(
    "/", route_handlers=[get_leaderboard], tags=["Leaderboards"], opt=RouterOpt(examples=_examples)
)
