from typing import Annotated

from litestar import Router, get
from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.common.errors import Unauthenticated
from dicehall.core import Core
from dicehall.core.players.identity import Player
from dicehall.features.history.queries import Since, Until
from dicehall.features.rulebook.routes import VariantName
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import count_in
from dicehall.http.dependencies import OptionalPlayer
from dicehall.http.guards import allow_player
from dicehall.http.problems import DATABASE_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import After, Limit, Page, described, page_of
from dicehall.http.times import read_time_ms
from dicehall_engine.errors import Forbidden, Malformed
from dicehall_engine.variants import get_variant, has_sheet

from .standings import ClubStanding, StandingsOrder, Table, standings


class StandingsQuery(Struct, kw_only=True):
    variant: VariantName
    order: Annotated[StandingsOrder, described("By wins, or by mean or best score.")] = "wins"
    since: Since | None = None
    until: Until | None = None
    after: After | None = None
    limit: Limit = 100


@get(
    "/v1/app/standings",
    guards=[allow_player],
    opt=Opt(
        headers=["X-API-Key"],
        problems=["api_key_required", "not_an_app", "unknown_variant", *DATABASE_PROBLEMS],
        costly=True,
    ),
)
async def get_standings(
    request: Call,
    core: NamedDependency[Core],
    visitor: OptionalPlayer,
    params: NamedDependency[StandingsQuery],
) -> Page[ClubStanding]:
    """Get a club's table

    By the app's key, or a member's token. It counts every `online` game among two or more members
    with no outsider, computer, hints or test dice. Scores count only from completed games.
    """
    app, variant = await _callers_app(request, visitor), await core.variants.id_of(params.variant)
    assert variant
    if params.order != "wins" and not has_sheet(variant):
        raise Malformed(
            "invalid_request", f"{get_variant(variant).name} has no scores. Use `order=wins`."
        )
    span = read_time_ms("since", params.since), read_time_ms("until", params.until)
    table, skipped = Table(app, variant, params.order, *span), count_in(params.after)
    rows = await core.require_database().read(standings, table, skipped, params.limit + 1)
    names = await core.player_store.names(row.player_id for row in rows)
    for row in rows:
        row.name = names.get(row.player_id)
    return page_of(rows, skipped, params.limit)


async def _callers_app(request: Call, visitor: Player | None) -> str:
    if not (request.caller.has_key or visitor):
        raise Unauthenticated("api_key_required", "Send your app's X-API-Key, or a member's token.")
    app = request.caller.quotas.app or (visitor and (await request.profile()).app)
    if not app:
        raise Forbidden("not_an_app", "Only an app's key, or its player's token, has a club.")
    return app


def _examples() -> list[object]:
    return [Page([ClubStanding(1, sample.HOST, "Red", 12, 7, 1, 231.5, 312)], None)]


router = Router(
    "/", route_handlers=[get_standings], tags=["Clubs"], opt=RouterOpt(examples=_examples)
)
