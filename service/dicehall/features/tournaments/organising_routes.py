import contextlib
import secrets

from litestar import Response, Router, delete, get, patch, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from dicehall.common import clock, ids
from dicehall.core import Core
from dicehall.core.rooms.signatures import keyed_room_id
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import allow_player, require_player
from dicehall.http.lines_response import LinesResponse
from dicehall.http.paths import PlayerId
from dicehall.http.problems import DATABASE_PROBLEMS, OPTION_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.urls import Urls
from dicehall_engine.errors import Forbidden, Unknown
from dicehall_engine.fairness import SECRET_BYTES
from dicehall_engine.variants import custom_rules

from . import amending
from .exports import TournamentExportEnd, TournamentExportLine
from .paths import PROBLEMS, TOURNAMENT, TournamentId, sample_tournament
from .records import Record
from .shapes import Tournament
from .terms import (
    ChangeTournamentRequest,
    CreateTournamentRequest,
    check_end,
    left_to_default,
    tournament_for,
)
from .tournaments import Tournaments


class TournamentAccess(Struct):
    """What lets others enter."""

    invite: str
    link: str


class CreatedTournament(Struct):
    tournament: Tournament
    access: TournamentAccess


@post(
    "/v1/tournaments",
    guards=[require_player],
    opt=Opt(
        headers=["Idempotency-Key", "X-API-Key"],
        problems=[
            "unknown_variant",
            *OPTION_PROBLEMS,
            "invalid_name",
            "api_key_required",
            "not_an_app",
            "idempotency_key_reused",
            "rate_limited",
            *DATABASE_PROBLEMS,
        ],
    ),
)
async def create_tournament(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    data: JSONBody[CreateTournamentRequest],
    tournaments: NamedDependency[Tournaments],
) -> Response[CreatedTournament]:
    """Create a tournament

    The caller is its organiser, and plays only if they join.
    """
    attempt, record, id = request.attempt(data), None, ids.new_id()
    core.require_database()
    if attempt:
        id = keyed_room_id(player.salt, b"tournament " + attempt.key)
        with contextlib.suppress(Unknown):
            record = await tournaments.load(id)
    if record is None:
        await tournaments.create(await _new_record(request, data, id), request.caller)
        record = await tournaments.load(id)
    if attempt:
        attempt.answered_at(record.creation)
    return Response(
        CreatedTournament(record.tournament, _access(request, record)),
        headers={"location": f"{request.urls.own}/v1/tournaments/{id}"},
    )


@get(
    f"{TOURNAMENT}/access", guards=[require_player], opt=Opt(problems=["not_organiser", *PROBLEMS])
)
async def get_tournament_access(
    request: Call, tournament_id: TournamentId, tournaments: NamedDependency[Tournaments]
) -> TournamentAccess:
    """Get a tournament's invite again

    For its organiser.
    """
    return _access(request, await _own(request, tournaments, tournament_id))


@patch(
    TOURNAMENT,
    guards=[require_player],
    opt=Opt(
        headers=["X-API-Key"],
        problems=[
            "not_organiser",
            "not_an_app",
            "invalid_name",
            "terms_fixed",
            "tournament_started",
            "tournament_over",
            "rate_limited",
            *PROBLEMS,
        ],
    ),
)
async def change_tournament(
    request: Call,
    tournament_id: TournamentId,
    data: JSONBody[ChangeTournamentRequest],
    tournaments: NamedDependency[Tournaments],
) -> Tournament:
    """Change a tournament's terms

    For its organiser. Once anyone has entered, `entry` and `admits` are fixed, and nothing may
    raise the rooms that entrants have paid for. After the start, only `name`, `description` and
    `ends_at` can change.
    """
    record = await _own(request, tournaments, tournament_id)
    await request.core.limiter.spend_change(request.player.id)
    return await tournaments.change(record, data, request.caller)


@post(
    f"{TOURNAMENT}/start",
    status_code=200,
    guards=[require_player],
    opt=Opt(problems=["not_organiser", "too_few_players", "tournament_over", *PROBLEMS]),
)
async def start_tournament(
    request: Call, tournament_id: TournamentId, tournaments: NamedDependency[Tournaments]
) -> Tournament:
    """Start a tournament now

    For its organiser. One that is being played already stays as it is.
    """
    return await tournaments.start(await _own(request, tournaments, tournament_id))


@post(
    f"{TOURNAMENT}/finish",
    status_code=200,
    guards=[require_player],
    opt=Opt(problems=["not_organiser", "tournament_not_started", "tournament_over", *PROBLEMS]),
)
async def finish_tournament(
    request: Call, tournament_id: TournamentId, tournaments: NamedDependency[Tournaments]
) -> Tournament:
    """Finish a tournament early

    For its organiser. On the same dice, `ends_at` becomes now. In pairs, this round becomes the
    last, and the tournament is `playing` until its games have ended. It is safe to repeat.
    """
    return await tournaments.finish(await _own(request, tournaments, tournament_id))


@delete(
    TOURNAMENT,
    status_code=200,
    guards=[allow_player],
    opt=Opt(
        headers=["X-API-Key"],
        problems=["missing_token", "not_organiser", "tournament_over", *PROBLEMS],
    ),
)
async def cancel_tournament(
    request: Call, tournament_id: TournamentId, tournaments: NamedDependency[Tournaments]
) -> Tournament:
    """Cancel a tournament

    For its organiser, or with a moderator's key. Its running games are abandoned.
    """
    record = await _governed(request, tournaments, tournament_id)
    if record.tournament.status == "cancelled":
        return record.tournament
    return await tournaments.cancel(record.id, _role(request, record))


@delete(
    f"{TOURNAMENT}/players/{{player_id:str}}",
    status_code=200,
    guards=[allow_player],
    opt=Opt(headers=["X-API-Key"], problems=["missing_token", "not_organiser", *PROBLEMS]),
)
async def remove_entrant(
    request: Call,
    tournament_id: TournamentId,
    player_id: PlayerId,
    tournaments: NamedDependency[Tournaments],
) -> Tournament:
    """Remove or disqualify an entrant

    For its organiser, or with a moderator's key. They cannot enter again. Once it has started, and
    also after its end, they are disqualified: they rank last, and opponents keep their points.
    """
    record = await _governed(request, tournaments, tournament_id)
    return await tournaments.remove(
        record, player_id if ids.is_id(player_id) else "", _role(request, record)
    )


@get(
    f"{TOURNAMENT}/export",
    guards=[allow_player],
    opt=Opt(
        headers=["X-API-Key"],
        problems=["not_organiser", "tournament_not_over", "solving", "rate_limited", *PROBLEMS],
    ),
)
async def export_tournament(
    request: Call, tournament_id: TournamentId, tournaments: NamedDependency[Tournaments]
) -> LinesResponse[TournamentExportLine]:
    """Export a tournament that has ended

    For its organiser, an entrant of any but the daily game, or with a moderator's key. A line for
    the tournament, one for each row, one for each whole game with its review, and an `end`. If that
    is missing, the export was cut short: ask again.
    """
    player = None
    if not request.caller.quotas.moderator:
        await request.profile()
        player = request.player.id
    record = await tournaments.load(tournament_id)
    lines = await tournaments.exports.begin(record, player, request.caller)
    if request.method == "HEAD":
        await lines.aclose()
    return LinesResponse(lines, "dicehall-tournament.ndjson")


async def _new_record(request: Call, data: CreateTournamentRequest, id: str) -> Record:
    profile, secret = await request.profile(), secrets.token_bytes(SECRET_BYTES)
    request.core.limiter.require_key_to_create(request.caller, profile.app)
    variant = await request.core.variants.use(data.variant)
    tournament = tournament_for(data, variant, id, request.player.id, secret)
    check_end(tournament)
    amending.check_entry(tournament, profile.app)
    attempt = request.attempt(data)
    return Record(
        tournament,
        secret,
        created_ms=clock.now_ms(),
        invite=ids.new_id(),
        app=profile.app,
        owner=request.caller.alias,
        creation=attempt.receipt(1) if attempt else b"",
        by_default=left_to_default(data),
        rules=custom_rules(variant),
    )


async def _own(request: Call, tournaments: Tournaments, tournament_id: str) -> Record:
    await request.profile()
    record = await tournaments.load(tournament_id)
    if record.tournament.organiser_id != request.player.id:
        raise Forbidden("not_organiser", "Only this tournament's organiser can do that.")
    return record


async def _governed(request: Call, tournaments: Tournaments, tournament_id: str) -> Record:
    if request.caller.quotas.moderator:
        return await tournaments.load(tournament_id)
    return await _own(request, tournaments, tournament_id)


def _role(request: Call, record: Record) -> str:
    """An organiser may be sending a moderator's key with every request."""
    player = request.context.player
    return "organiser" if player and player.id == record.tournament.organiser_id else "moderator"


def _access(request: Call, record: Record) -> TournamentAccess:
    return _access_at(request.urls, record, request.core.settings.frontend_url)


def _access_at(urls: Urls, record: Record, frontend_url: str = "") -> TournamentAccess:
    link = urls.invite_link(frontend_url, "tournament", record.id, record.invite)
    return TournamentAccess(record.invite, link)


def _examples() -> list[object]:
    record = Record(sample_tournament(), b"", invite=sample.TOKEN_ID)
    access = _access_at(Urls(sample.URL, sample.URL), record)
    return [
        CreateTournamentRequest(variant="yatzy", format="swiss", name="Friday"),
        ChangeTournamentRequest(description="Bring a pencil."),
        TournamentExportEnd(rows=8, games=12),
        record.tournament,
        access,
        CreatedTournament(record.tournament, access),
    ]


router = Router(
    "/",
    route_handlers=[
        create_tournament,
        get_tournament_access,
        change_tournament,
        start_tournament,
        finish_tournament,
        cancel_tournament,
        remove_entrant,
        export_tournament,
    ],
    tags=["Tournaments"],
    opt=RouterOpt(examples=_examples, unions={"TournamentExportLine": TournamentExportLine}),
)
