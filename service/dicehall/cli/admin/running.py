"""What the admin commands share: reaching the stores, and printing people's text safely."""

from __future__ import annotations

import functools
import sys
import unicodedata
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
import msgspec

from dicehall.common.errors import CannotStart
from dicehall.common.json_text import on_one_line
from dicehall.common.options import settings_options
from dicehall.common.settings import NotGiven
from dicehall.node.embedded.address import running_url

if TYPE_CHECKING:
    from dicehall.app.features import Services
    from dicehall.features.moderation.permissions import Authority

_Function = TypeVar("_Function", bound=Callable[..., Any])
_RowOf = Callable[[Any], dict[str, Any]]

# Wide enough that nothing is folded for a program that reads the output.
_PIPE_WIDTH = 10_000

STORES = ("redis_url", "database_url", "data_dir")
"""The settings that say where the stores are."""

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")


@click.group()
def admin() -> None:
    """Inspect, moderate or delete stored data, using the settings of the service's nodes."""


def admin_command(action: Callable[..., Awaitable[None]]) -> click.Command:
    """Add a command that calls `action` with the services, and then with its own options."""

    @functools.wraps(action)
    def run(redis_url: str, database_url: str, data_dir: str, **options: Any) -> None:
        import asyncio

        from dicehall.common.logs import configure_logs

        # Standard output is for the answer.
        configure_logs("error")
        asyncio.run(_run(functools.partial(action, **options), redis_url, database_url, data_dir))

    command = admin.command()(run)
    command.params += settings_options(*STORES)
    return command


async def _run(
    action: Callable[[Services], Awaitable[None]], redis_url: str, database_url: str, data_dir: str
) -> None:
    from dicehall.app.features import Services
    from dicehall.core.stores.partners import COPYING_KEY, require_partners
    from dicehall.storage.inspection import inspect
    from dicehall.storage.shared_settings import read_shared_settings
    from dicehall.storage.timekeeping import set_clock

    folder = None if redis_url else Path(data_dir)
    redis_url = running_url(folder) if folder else redis_url
    settings = await read_shared_settings(redis_url, database_url, folder)
    core = (services := Services(settings)).core
    try:
        await inspect(core.redis, allows_volatile=True)
        await set_clock(core.redis)
        if not isinstance(settings.database_url, NotGiven):
            await require_partners(core.redis, settings)
        elif await core.redis.ask("EXISTS", COPYING_KEY):
            raise CannotStart("The copy to this Redis has not finished.")
        await action(services)
    finally:
        await core.close()


def operator(app: str | None = None) -> Authority:
    """Who runs the command. With an app, they see only what it would."""
    from dicehall.features.moderation.permissions import OPERATOR

    return OPERATOR.as_app(app)


def page_options(command: _Function) -> _Function:
    """--limit, --after and --json, for a command that prints a list."""
    limit = click.option(
        "--limit", default=50, type=click.IntRange(1, 1000), show_default=True, help="Rows to list."
    )
    after = click.option("--after", help="Continue from the cursor that an earlier list printed.")
    return limit(after(json_option(command)))


def echo_json(value: object, indent: int = 2) -> None:
    click.echo(on_one_line(msgspec.json.format(msgspec.json.encode(value), indent=indent)))


def echo_item(item: object, as_json: bool, row_of: _RowOf) -> None:
    if as_json:
        echo_json(item)
    else:
        _echo_table([row_of(item)])


def echo_page(items: Sequence[Any], next: object, as_json: bool, row_of: _RowOf) -> None:
    if as_json:
        echo_json({"items": items, "next": next and str(next)})
    elif not items:
        click.echo("Nothing found.", err=True)
    else:
        _echo_table(list(map(row_of, items)))
        if next:
            click.echo(f"There are more: --after {next}", err=True)


def columns(names: str) -> _RowOf:
    return lambda item: {name: getattr(item, name) for name in names.split()}


def _echo_table(rows: Sequence[dict[str, Any]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for name in rows[0]:
        table.add_column(name, overflow="fold", no_wrap=name.endswith("id"))
    for row in rows:
        table.add_row(*(Text(_cell(value)) for value in row.values()))
    Console(width=None if sys.stdout.isatty() else _PIPE_WIDTH).print(table)


def _cell(value: object) -> str:
    """Whatever a terminal would act on is written out, as Python would write it."""
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "-" if value is None else str(value)
    return "".join(
        ascii(each)[1:-1] if unicodedata.category(each) in ("Cc", "Cf", "Zl", "Zp") else each
        for each in text
    )
