from litestar import Response, Router, post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from dicehall.core import Core
from dicehall.features.play.rooms import Admission, admit
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body

from .entries import Applicant, require_not_over
from .paths import PROBLEMS, TOURNAMENT, TournamentId
from .records import Record
from .shapes import Tournament
from .tournaments import Tournaments, require_playable

_ENTERING = (
    "invalid_invite",
    "not_admitted",
    "tournament_full",
    "tournament_over",
    "no_games_left",
    "api_key_required",
    "rate_limited",
    *PROBLEMS,
)


class EntryRequest(Body, kw_only=True):
    """The organiser needs no invite, nor does anyone if `entry` is not `invite`."""

    invite: str | None = None


@post(
    f"{TOURNAMENT}/join",
    status_code=200,
    opt=Opt(headers=["X-API-Key"], problems=["tournament_started", *_ENTERING]),
)
async def join_tournament(
    request: Call,
    tournament_id: TournamentId,
    data: JSONBody[EntryRequest],
    tournaments: NamedDependency[Tournaments],
) -> Tournament:
    """Enter a tournament

    Before its start; with `late_entry`, until its last round is paired; and on the same dice, until
    its end. It is safe to repeat.
    """
    await _enter(request, data, tournaments, await tournaments.load(tournament_id))
    return (await tournaments.load(tournament_id)).tournament


@post(f"{TOURNAMENT}/withdraw", status_code=200, opt=Opt(problems=["rate_limited", *PROBLEMS]))
async def withdraw(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    tournament_id: TournamentId,
    tournaments: NamedDependency[Tournaments],
) -> Tournament:
    """Leave a tournament

    It resigns a running game. After the start, the player keeps their points and their row.
    """
    await request.profile()
    await core.limiter.spend_change(player.id)
    return await tournaments.leave(await tournaments.load(tournament_id), player.id)


@post(
    f"{TOURNAMENT}/play",
    opt=Opt(
        headers=["X-API-Key"], problems=["not_same_dice", "tournament_not_started", *_ENTERING]
    ),
)
async def play_tournament(
    request: Call,
    core: NamedDependency[Core],
    tournament_id: TournamentId,
    data: JSONBody[EntryRequest],
    tournaments: NamedDependency[Tournaments],
) -> Response[Admission]:
    """Play on the same dice

    It enters the caller if need be, and gives their running game, or else begins their next.
    """
    record = await tournaments.load(tournament_id)
    require_playable(record.tournament)
    require_not_over(record)
    applicant = await _enter(request, data, tournaments, record)
    stored = await tournaments.play(record, applicant, request.caller)
    admission = await admit(request, core.referee.answer(stored.record, stored.head))
    location = f"{request.urls.own}/v1/rooms/{admission.room.id}"
    return Response(admission, headers={"location": location})


async def _enter(
    request: Call, data: EntryRequest, tournaments: Tournaments, record: Record
) -> Applicant:
    profile = await request.profile()
    return await tournaments.enter(record, request.player.id, profile, data.invite, request.caller)


def _examples() -> list[object]:
    return [EntryRequest(invite=sample.TOKEN_ID)]


router = Router(
    "/",
    route_handlers=[join_tournament, withdraw, play_tournament],
    tags=["Tournaments"],
    guards=[require_player],
    opt=RouterOpt(examples=_examples),
)
