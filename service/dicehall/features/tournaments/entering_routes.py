from litestar import Response
from litestar.di import NamedDependency
from litestar.params import JSONBody

from dicehall.features.play.rooms import Admission, admit
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.guards import require_player
from dicehall.http.routes import Routes
from dicehall.http.shapes import Body

from .entries import Applicant, require_not_over
from .paths import PROBLEMS, TOURNAMENT, in_path
from .records import Record
from .shapes import Tournament
from .tournaments import Tournaments, require_playable

routes = Routes("Tournaments", place=69)

_ENTERING = f"""invalid_invite not_admitted tournament_full tournament_over no_games_left
api_key_required rate_limited {PROBLEMS}"""


class EntryRequest(Body, kw_only=True):
    """The organiser needs no invite, nor does anyone if `entry` is not `invite`."""

    invite: str | None = None


@routes.post(
    f"{TOURNAMENT}/join",
    guards=[require_player],
    headers=("X-API-Key",),
    problems=f"tournament_started {_ENTERING}",
)
async def join_tournament(
    request: Call, data: JSONBody[EntryRequest], tournaments: NamedDependency[Tournaments]
) -> Tournament:
    """Enter a tournament

    Before its start, or on the same dice until its end. It is safe to repeat.
    """
    await _enter(request, data, tournaments, await in_path(request, tournaments))
    return (await in_path(request, tournaments)).tournament


@routes.post(
    f"{TOURNAMENT}/withdraw",
    guards=[require_player],
    problems=f"rate_limited {PROBLEMS}",
)
async def withdraw(request: Call, tournaments: NamedDependency[Tournaments]) -> Tournament:
    """Leave a tournament

    It resigns a running game. After the start, the player keeps their points and their row.
    """
    await request.profile()
    await request.core.limiter.spend_change(request.player.id)
    return await tournaments.leave(await in_path(request, tournaments), request.player.id)


@routes.post(
    f"{TOURNAMENT}/play",
    status_code=201,
    guards=[require_player],
    headers=("X-API-Key",),
    problems=f"not_same_dice tournament_not_started {_ENTERING}",
)
async def play_tournament(
    request: Call, data: JSONBody[EntryRequest], tournaments: NamedDependency[Tournaments]
) -> Response[Admission]:
    """Play on the same dice

    It enters the caller if need be, and gives their running game, or else begins their next.
    """
    record = await in_path(request, tournaments)
    require_playable(record.tournament)
    require_not_over(record)
    applicant = await _enter(request, data, tournaments, record)
    stored = await tournaments.play(record, applicant, request.caller)
    admission = await admit(request, request.core.referee.answer(stored.record, stored.head))
    location = f"{request.urls.own}/v1/rooms/{admission.room.id}"
    return Response(admission, headers={"location": location})


async def _enter(
    request: Call, data: EntryRequest, tournaments: Tournaments, record: Record
) -> Applicant:
    profile = await request.profile()
    return await tournaments.enter(record, request.player.id, profile, data.invite, request.caller)


@routes.examples
def _examples() -> list[object]:
    return [EntryRequest(invite=sample.TOKEN_ID)]
