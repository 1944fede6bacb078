from functools import partial
from typing import Annotated

from litestar import Router, post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from dicehall.core import Core
from dicehall.core.players.identity import player_not_found
from dicehall.features.history.history import History
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.free_text import MOST_CHARACTERS, check_text
from dicehall.http.guards import require_player
from dicehall.http.problems import DATABASE_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, described
from dicehall_engine.errors import Malformed

from .queries import Accusation, PlayersReason, Report
from .reports import Reports

_KIB_OF_A_REPORT = 6


class ReportRequest(Body, kw_only=True):
    player_id: str
    reason: PlayersReason
    game_id: str | None = None
    note: Annotated[str, described("For the moderator.", maxLength=MOST_CHARACTERS)] | None = None


@post(
    "/v1/reports",
    guards=[require_player],
    opt=Opt(problems=["player_not_found", "game_not_found", "rate_limited", *DATABASE_PROBLEMS]),
)
async def report_player(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    data: JSONBody[ReportRequest],
    history: NamedDependency[History],
    reports: NamedDependency[Reports],
) -> Report:
    """Report a player

    To their app and the moderators. A repeat for the same reason, while the first is open, adds its
    note and game to that one. The player is not told who reported them.
    """
    note = check_text("note", data.note)
    core.require_database()
    if data.player_id == player.id:
        raise Malformed("invalid_request", "You cannot report yourself.")
    own, profile = await request.profile(), await core.player_store.profile(data.player_id)
    if profile is None:
        raise player_not_found()
    await core.limiter.spend_report(player.id)
    accusation = Accusation(
        player_id=data.player_id,
        profile=profile,
        reporter_id=player.id,
        reporter_app=own.app,
        reason=data.reason,
        game_id=(await history.game(data.game_id)).id if data.game_id else None,
        note=note,
    )
    filing = partial(reports.file, accusation)
    return await core.limiter.for_memory(request.context.origin, _KIB_OF_A_REPORT, filing)


def sample_report() -> Report:
    at, note = sample.room_at(1).updated_at, "They let the clock run."
    return Report(
        sample.REPORT_ID,
        sample.GUEST,
        "Blue",
        sample.HOST,
        False,
        "stalling",
        sample.GAME_ID,
        note,
        "open",
        at,
    )


def _examples() -> list[object]:
    return [ReportRequest(player_id=sample.GUEST, reason="stalling"), sample_report()]


router = Router(
    "/",
    route_handlers=[report_player],
    tags=["Blocks and reports"],
    opt=RouterOpt(examples=_examples),
)
