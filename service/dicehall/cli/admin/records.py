"""The commands that list games, reports and actions."""

from typing import Any, get_args

import click

from dicehall.features.history.games import Game
from dicehall.features.history.queries import HistoryQuery
from dicehall.features.moderation.moderation import Moderation
from dicehall.features.moderation.permissions import OPERATOR
from dicehall.features.reports.queries import ReportStatus
from dicehall.http.cursors import count_in
from dicehall_engine.room import Mode

from .running import (
    after_option,
    columns,
    echo_json,
    echo_page,
    echo_table,
    json_option,
    limit_option,
    run,
    store_options,
)

_report_row = columns("id created_at status reason player_id name reporter_id game_id note")
_app_option = click.option("--app", help="Only of this app's players.")


@click.command()
@click.option("--player", metavar="PLAYER_ID")
@click.option("--opponent", metavar="PLAYER_ID")
@_app_option
@click.option("--variant")
@click.option("--mode", type=click.Choice(get_args(Mode)))
@click.option("--rated", type=click.Choice(["true", "false"]))
@click.option("--since", metavar="DATE_OR_TIME")
@click.option("--until", metavar="DATE_OR_TIME")
@click.option("--order", type=click.Choice(["latest", "best"]), default="latest")
@limit_option
@after_option
@json_option
@store_options
def games(player: str | None, app: str | None, as_json: bool, **values: Any) -> None:
    """List games, the latest first."""
    asked = HistoryQuery(**{name: values.pop(name) for name in HistoryQuery.__struct_fields__})
    by = OPERATOR.as_app(app)
    found = run(lambda services: services[Moderation].games(by, player, asked), values)
    echo_page(*found, as_json, _game_row)


@click.command()
@click.option("--status", type=click.Choice(get_args(ReportStatus)))
@_app_option
@limit_option
@after_option
@json_option
@store_options
def reports(
    status: ReportStatus | None,
    app: str | None,
    limit: int,
    after: str | None,
    as_json: bool,
    **stores: Any,
) -> None:
    """List reports, the latest first."""
    by = OPERATOR.as_app(app)
    found = run(lambda each: each[Moderation].reports(by, status, count_in(after), limit), stores)
    echo_page(*found, as_json, _report_row)


@click.command()
@click.argument("report_id")
@json_option
@store_options
def close_report(report_id: str, as_json: bool, **stores: Any) -> None:
    """Close a report."""
    report = run(lambda each: each[Moderation].change_report(OPERATOR, report_id, "closed"), stores)
    if as_json:
        echo_json(report)
    else:
        echo_table([_report_row(report)])


@click.command()
@_app_option
@limit_option
@after_option
@json_option
@store_options
def actions(app: str | None, limit: int, after: str | None, as_json: bool, **stores: Any) -> None:
    """List what apps, moderators and these commands have done, the latest first."""
    by = OPERATOR.as_app(app)
    found = run(lambda each: each[Moderation].actions.page(by, count_in(after), limit), stores)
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


COMMANDS = [games, reports, close_report, actions]
