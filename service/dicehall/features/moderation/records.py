from functools import partial
from typing import Annotated

from litestar import get, patch
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from dicehall.core import Core
from dicehall.features.history.games import Game
from dicehall.features.history.queries import HistoryQuery
from dicehall.features.reports.queries import Report
from dicehall.features.reports.routes import sample_report
from dicehall.features.reports.statuses import ReportStatus
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import count_in
from dicehall.http.paths import in_path
from dicehall.http.problems import DATABASE_PROBLEMS
from dicehall.http.routes import RouterOpt
from dicehall.http.shapes import After, Body, Limit, Page, described

from .actions import Action
from .moderation import Moderation
from .permissions import Authority
from .players import admin_router, governing

ReportId = Annotated[str, in_path("The report's id.", sample.REPORT_ID)]


class AdminGamesQuery(HistoryQuery, kw_only=True):
    player: Annotated[str, described("Only the games of the player of this id.")] | None = None


class ActionsQuery(Struct, kw_only=True):
    after: After | None = None
    limit: Limit = 50


class ReportsQuery(ActionsQuery, kw_only=True):
    status: ReportStatus | None = None


class ChangeReportRequest(Body, kw_only=True):
    status: ReportStatus


@get(
    "/v1/admin/games",
    opt=governing("player_not_found", "unknown_variant", *DATABASE_PROBLEMS, costly=True),
)
async def admin_list_games(
    by: NamedDependency[Authority],
    params: NamedDependency[AdminGamesQuery],
    moderation: NamedDependency[Moderation],
) -> Page[Game]:
    """List the games in which governed players sat

    As a player's history. With no `player`, `order=best` goes by the best total among them.
    """
    return Page(*await moderation.games(by, params.player, params))


@get("/v1/admin/reports", opt=governing(*DATABASE_PROBLEMS, costly=True))
async def admin_list_reports(
    by: NamedDependency[Authority],
    params: NamedDependency[ReportsQuery],
    moderation: NamedDependency[Moderation],
) -> Page[Report]:
    """List reports of governed players

    The latest first.
    """
    before = count_in(params.after)
    found, last = await moderation.reports(by, params.status, before, params.limit)
    return Page(found, str(last) if last else None)


@patch(
    "/v1/admin/reports/{report_id:str}",
    opt=governing("report_not_found", "rate_limited", *DATABASE_PROBLEMS),
)
async def admin_change_report(
    request: Call,
    core: NamedDependency[Core],
    by: NamedDependency[Authority],
    report_id: ReportId,
    data: JSONBody[ChangeReportRequest],
    moderation: NamedDependency[Moderation],
) -> Report:
    """Close a report, or open it again

    The reported player is not affected.
    """
    work = partial(moderation.change_report, by, report_id, data.status)
    return await core.limiter.for_action(request.caller, work)


@get("/v1/admin/actions", opt=governing(*DATABASE_PROBLEMS, costly=True))
async def admin_list_actions(
    by: NamedDependency[Authority],
    params: NamedDependency[ActionsQuery],
    moderation: NamedDependency[Moderation],
) -> Page[Action]:
    """List what has been done to governed players

    The latest first, whoever did it.
    """
    before = count_in(params.after)
    found, last = await moderation.actions.page(by, before, params.limit)
    return Page(found, str(last) if last else None)


def _examples() -> list[object]:
    report = sample_report()
    ban = Action(
        sample.TOKEN_ID,
        "ban",
        sample.GUEST,
        "tavern",
        "9f86d081884c",
        "Stalling, again.",
        report.created_at,
    )
    return [ChangeReportRequest(status="closed"), Page([report], None), Page([ban], None)]


router = admin_router(
    route_handlers=[admin_list_games, admin_list_reports, admin_change_report, admin_list_actions],
    opt=RouterOpt(examples=_examples),
)
