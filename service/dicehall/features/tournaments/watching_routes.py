from typing import Annotated

from litestar import Router, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct

from dicehall.common import clock, ids
from dicehall.common.errors import Unauthenticated
from dicehall.core import Core
from dicehall.core.variants.catalog import Catalog
from dicehall.features.rulebook.routes import VariantId
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.csv_response import CsvResponse
from dicehall.http.cursors import count_in
from dicehall.http.dependencies import CurrentPlayer, OptionalPlayer
from dicehall.http.event_response import EventResponse
from dicehall.http.guards import allow_player, require_player
from dicehall.http.problems import DATABASE_PROBLEMS, REDIS_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import After, Limit, Page, PageQuery, described
from dicehall.http.times import read_date
from dicehall_engine.errors import Malformed, Unknown

from . import daily, pairings, records, spreadsheet, standings
from .feeds import TournamentMessage
from .paths import PROBLEMS, TOURNAMENT, TournamentId, sample_tournament
from .records import Listing
from .shapes import Pairing, Tournament, TournamentStanding, TournamentStatus
from .table_reader import TableReader
from .tournaments import Tournaments

_WATCHING = (*REDIS_PROBLEMS, *PROBLEMS)
_LISTING = ("unknown_variant", *DATABASE_PROBLEMS)
_ROWS_WITHOUT_A_KEY = 10_000


class TournamentsQuery(Struct, kw_only=True):
    status: TournamentStatus | None = None
    variant: Annotated[str, described("Only this variant.")] | None = None
    after: After | None = None
    limit: Limit = 50

    async def listing(self, variants: Catalog) -> Listing:
        variant = await variants.id_of(self.variant)
        return Listing(self.status, variant, count_in(self.after), self.limit)


class TableQuery(Struct, kw_only=True):
    around: Annotated[str, described("The id of a player to have in the middle.")] | None = None
    after: After | None = None
    limit: Limit = 50


class PairingsQuery(PageQuery, kw_only=True):
    round: Annotated[int, Meta(ge=1, le=10**6, description="Default: the latest.")] | None = None


class DailyQuery(Struct, kw_only=True):
    date: Annotated[str, described("An earlier day, such as 2026-01-31.")] | None = None


@get("/v1/tournaments", guards=[allow_player], opt=Opt(problems=_LISTING, costly=True))
async def list_tournaments(
    request: Call,
    visitor: OptionalPlayer,
    params: NamedDependency[TournamentsQuery],
    tournaments: NamedDependency[Tournaments],
) -> Page[Tournament]:
    """List the tournaments that need no invite

    The latest first: the public ones that admit the caller, and their app's. With no `status`,
    those that can be entered now. Daily games are not listed.
    """
    profile = await request.profile() if visitor else None
    found, last = await tournaments.open_to(
        visitor.id if visitor else None, profile, await params.listing(request.core.variants)
    )
    return Page(found, str(last) if last else None)


@get("/v1/me/tournaments", guards=[require_player], opt=Opt(problems=_LISTING, costly=True))
async def list_own_tournaments(
    core: NamedDependency[Core], player: CurrentPlayer, params: NamedDependency[TournamentsQuery]
) -> Page[Tournament]:
    """List the tournaments that the caller has entered or organised

    The latest first.
    """
    database = core.require_database()
    found, last = await database.read(
        records.of_player, player.id, await params.listing(core.variants)
    )
    return Page(found, str(last) if last else None)


@get("/v1/daily/{variant:str}", opt=Opt(problems=["unknown_variant", *_WATCHING], costly=True))
async def get_daily(
    request: Call,
    variant: VariantId,
    params: NamedDependency[DailyQuery],
    tournaments: NamedDependency[Tournaments],
) -> Tournament:
    """Get the daily game

    A tournament of one game on the same dice, for any person, from midnight to midnight UTC.
    """
    try:
        day = read_date(params.date) if params.date else clock.now().date()
    except ValueError:
        raise Malformed("invalid_request", "`date` must be a date, such as 2026-01-31.") from None
    if not daily.FIRST_DAY <= day <= clock.now().date():
        raise Unknown("tournament_not_found", "That day has no game. Days follow UTC.")
    id = await request.core.variants.id_of(variant)
    assert id
    try:
        return (await tournaments.load(daily.id_of(id, day))).tournament
    except Unknown:
        raise Unknown(
            "tournament_not_found", "The variant was not published on that day."
        ) from None


@get(TOURNAMENT, opt=Opt(problems=_WATCHING, costly=True))
async def get_tournament(
    tournament_id: TournamentId, tournaments: NamedDependency[Tournaments]
) -> Tournament:
    """Get a tournament

    Anyone who knows its id can watch it.
    """
    return (await tournaments.load(tournament_id)).tournament


@get(
    f"{TOURNAMENT}/events",
    opt=Opt(headers=["X-API-Key"], problems=["too_many_streams", *_WATCHING]),
)
async def stream_tournament(
    request: Call, tournament_id: TournamentId, tournaments: NamedDependency[Tournaments]
) -> EventResponse[TournamentMessage]:
    """Follow a tournament

    Server-sent events: the tournament at once, and whenever it, its table or its pairings change.
    """
    tournament = (await tournaments.load(tournament_id)).tournament
    if request.method == "HEAD":
        return EventResponse(None)
    return EventResponse(await tournaments.feeds.open(tournament, request.caller))


@get(
    f"{TOURNAMENT}/standings",
    opt=Opt(headers=["X-API-Key"], problems=["player_not_found", *_WATCHING], costly=True),
)
async def get_tournament_standings(
    request: Call,
    tournament_id: TournamentId,
    params: NamedDependency[TableQuery],
    tournaments: NamedDependency[Tournaments],
) -> Page[TournamentStanding]:
    """Get a tournament's table

    The best first. Rows that are equal in points and tie-breaks share a rank, and those who are
    disqualified share the last. After the end, a page holds at most 20,000 games.
    """
    tournament = (await tournaments.load(tournament_id)).tournament
    if params.around and not ids.is_id(params.around):
        raise Unknown("player_not_found", "`around` must be a player's id.")
    asked = standings.Asked(params.limit, params.after, params.around)
    return await TableReader(request.core, tournament, request.caller).page(asked)


@get(
    f"{TOURNAMENT}/standings.csv",
    opt=Opt(headers=["X-API-Key"], problems=["api_key_required", *_WATCHING], download=True),
)
async def get_tournament_spreadsheet(
    request: Call, tournament_id: TournamentId, tournaments: NamedDependency[Tournaments]
) -> CsvResponse[str]:
    """Get a tournament's table for a spreadsheet

    The whole table as CSV, with a column for each round's points. One of over 10,000 rows needs an
    API key.
    """
    tournament, caller = (await tournaments.load(tournament_id)).tournament, request.caller
    if tournament.players > _ROWS_WITHOUT_A_KEY and not caller.has_key:
        raise Unauthenticated(
            "api_key_required",
            f"A table of over {_ROWS_WITHOUT_A_KEY} rows needs X-API-Key. Or use /standings.",
        )
    rows = spreadsheet.rows(TableReader(request.core, tournament, caller))
    if request.method == "HEAD":
        await rows.aclose()
    return CsvResponse(rows, "dicehall-standings.csv")


@get(f"{TOURNAMENT}/pairings", opt=Opt(problems=_WATCHING, costly=True))
async def list_pairings(
    core: NamedDependency[Core],
    tournament_id: TournamentId,
    params: NamedDependency[PairingsQuery],
    tournaments: NamedDependency[Tournaments],
) -> Page[Pairing]:
    """List a round's pairings

    A round that is not paired yet has none. On the same dice, each has one player.
    """
    shown = (await tournaments.with_rooms_made(tournament_id)).tournament
    round, limit = params.round or shown.round, params.limit
    asked = shown.id, round, count_in(params.after), limit + 1
    is_paired = shown.is_same_dice or round <= shown.round
    tables = await core.require_database().read(pairings.of_round, *asked) if is_paired else []
    is_secret = shown.is_same_dice and not shown.has_ended
    items = [each.shown(is_secret) for each in tables[:limit]]
    return Page(items, str(tables[limit - 1].number) if tables[limit:] else None)


def _examples() -> list[object]:
    red = TournamentStanding(1, sample.HOST, "Red", False, 2.5, (4, 702), 3, False)
    game = Pairing(
        1, [sample.HOST, sample.GUEST], sample.ROOM_ID, sample.GAME_ID, [1, 0], "finished"
    )
    return [
        Page([sample_tournament()], None),
        TournamentMessage(sample_tournament()),
        Page([red], None),
        f'"rank","name","player_id","points","round_1"\r\n1,"Red","{sample.HOST}",1,1\r\n',
        Page([game], None),
    ]


router = Router(
    "/",
    route_handlers=[
        list_tournaments,
        list_own_tournaments,
        get_daily,
        get_tournament,
        stream_tournament,
        get_tournament_standings,
        get_tournament_spreadsheet,
        list_pairings,
    ],
    tags=["Tournaments"],
    opt=RouterOpt(examples=_examples),
)
