"""What the admin commands share: reaching the stores, and printing people's text safely."""

import asyncio
import sys
import unicodedata
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dicehall.app.services import Services
from dicehall.common.errors import CannotStart
from dicehall.common.json_text import on_one_line
from dicehall.common.logs import configure_logs
from dicehall.common.options import settings_options
from dicehall.common.settings import NotGiven
from dicehall.core.stores.partners import COPYING_KEY, require_partners
from dicehall.node.embedded.address import running_url
from dicehall.storage.inspection import inspect
from dicehall.storage.shared_settings import read_shared_settings
from dicehall.storage.timekeeping import set_clock
from dicehall_engine.errors import Refusal

_Result = TypeVar("_Result")

# Wide enough that nothing is folded for a program that reads the output.
_PIPE_WIDTH = 10_000

store_options = settings_options("redis_url", "database_url", "data_dir")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, as the route does.")
limit_option = click.option("--limit", default=50, type=click.IntRange(1, 1000), show_default=True)
after_option = click.option("--after", help="Go on from where an earlier list stopped.")


def run(action: Callable[[Services], Awaitable[_Result]], stores: dict[str, Any]) -> _Result:
    async def with_services() -> _Result:
        folder = None if stores["redis_url"] else Path(stores["data_dir"])
        redis_url = running_url(folder) if folder else stores["redis_url"]
        settings = await read_shared_settings(redis_url, stores["database_url"], folder)
        core = (services := Services(settings)).core
        try:
            await inspect(core.redis, allows_volatile=True)
            await set_clock(core.redis)
            if not isinstance(settings.database_url, NotGiven):
                await require_partners(core.redis, settings)
            elif await core.redis.call(COPYING_KEY, ("EXISTS", COPYING_KEY)):
                raise CannotStart("The copy to this Redis has not finished.")
            return await action(services)
        finally:
            await core.close()

    # Standard output is for the answer.
    configure_logs("error")
    try:
        return asyncio.run(with_services())
    except (CannotStart, Refusal) as error:
        raise click.ClickException(str(error)) from None


def echo_json(value: object, indent: int = 2) -> None:
    click.echo(on_one_line(msgspec.json.format(msgspec.json.encode(value), indent=indent)))


def echo_table(rows: Sequence[dict[str, Any]], next: object = None) -> None:
    if not rows:
        click.echo("Nothing found.", err=True)
        return
    table = Table(box=None, pad_edge=False)
    for name in rows[0]:
        table.add_column(name, overflow="fold", no_wrap=name.endswith("id"))
    for row in rows:
        table.add_row(*(Text(_cell(value)) for value in row.values()))
    Console(width=None if sys.stdout.isatty() else _PIPE_WIDTH).print(table)
    if next:
        click.echo(f"There are more: --after {next}", err=True)


def echo_page(
    items: Sequence[Any], next: object, as_json: bool, row_of: Callable[[Any], dict[str, Any]]
) -> None:
    if as_json:
        echo_json({"items": items, "next": next and str(next)})
    else:
        echo_table(list(map(row_of, items)), next)


def columns(names: str) -> Callable[[Any], dict[str, Any]]:
    return lambda item: {name: getattr(item, name) for name in names.split()}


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
