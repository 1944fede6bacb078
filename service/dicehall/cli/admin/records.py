"""The commands that list games, reports and actions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, get_args

import click

from dicehall.features.reports.statuses import ReportStatus
from dicehall_engine.room import Mode

from .running import (
    admin_command,
    columns,
    echo_item,
    echo_page,
    json_option,
    operator,
    page_options,
)

if TYPE_CHECKING:
    from dicehall.app.features import Services
    from dicehall.features.history.games import Game

_report_row = columns("id created_at status reason player_id name reporter_id game_id note")
_app_option = click.option("--app", help="List only what concerns this app's players.")


@admin_command
@click.option("--player", metavar="PLAYER_ID", help="List only this player's games.")
@click.option("--opponent", metavar="PLAYER_ID", help="List only games against this player.")
@_app_option
@click.option("--variant", help="List only games of this variant.")
@click.option("--mode", type=click.Choice(get_args(Mode)), help="List only games in this mode.")
@click.option("--rated", type=click.Choice(["true", "false"]), help="Filter by rated or unrated.")
@click.option("--since", metavar="DATE_OR_TIME", help="List only games that ended then or later.")
@click.option("--until", metavar="DATE_OR_TIME", help="List only games that ended before then.")
@click.option(
    "--order", type=click.Choice(["latest", "best"]), default="latest", help="Sort order."
)
@page_options
async def games(
    services: Services, player: str | None, app: str | None, as_json: bool, **query: Any
) -> None:
    """List games, the latest first."""
    from dicehall.features.history.queries import HistoryQuery

    found = await services.moderation.games(operator(app), player, HistoryQuery(**query))
    echo_page(*found, as_json, _game_row)


@admin_command
@click.option("--status", type=click.Choice(get_args(ReportStatus)), help="Filter by status.")
@_app_option
@page_options
async def reports(
    services: Services,
    status: ReportStatus | None,
    app: str | None,
    limit: int,
    after: str | None,
    as_json: bool,
) -> None:
    """List reports, the latest first."""
    from dicehall.http.cursors import count_in

    found = await services.moderation.reports(operator(app), status, count_in(after), limit)
    echo_page(*found, as_json, _report_row)


@admin_command
@click.argument("report_id")
@json_option
async def close_report(services: Services, report_id: str, as_json: bool) -> None:
    """Close a report."""
    report = await services.moderation.change_report(operator(), report_id, "closed")
    echo_item(report, as_json, _report_row)


@admin_command
@_app_option
@page_options
async def actions(
    services: Services, app: str | None, limit: int, after: str | None, as_json: bool
) -> None:
    """List what apps, moderators and these commands have done, the latest first."""
    from dicehall.http.cursors import count_in

    found = await services.moderation.actions.page(operator(app), count_in(after), limit)
    echo_page(*found, as_json, columns("created_at action player_id app key details"))


def _game_row(game: Game) -> dict[str, Any]:
    totals = game.result.totals
    seats = sorted(enumerate(game.seats), key=lambda each: game.result.places[each[0]])
    players = (
        f"{seat.name} {totals[number]}" if totals else str(seat.name) for number, seat in seats
    )
    facts = {
        "variant": game.variant.id,
        "ending": game.result.reason,
        "best_first": ", ".join(players),
    }
    return columns("id finished_at mode rated")(game) | facts
