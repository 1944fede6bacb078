"""The commands that look after rooms, webhooks and the stores themselves."""

from pathlib import Path
from typing import Any

import click
import msgspec

from dicehall.app.services import Services
from dicehall.common import clock
from dicehall.common.errors import CannotStart
from dicehall.common.json_text import on_one_line
from dicehall.common.options import settings_options
from dicehall.core.rooms.formats import RoomRecord
from dicehall.core.rooms.orders import Order
from dicehall.core.rooms.view import encode_view
from dicehall.features.history.history import History
from dicehall.features.webhooks.store import Backlog, Trouble
from dicehall.features.webhooks.webhooks import Webhooks
from dicehall.sql.schema import read_identity
from dicehall_engine.commands import Shut

from .running import run, store_options


@click.command()
@click.argument("room_id")
@store_options
def show_room(room_id: str, **values: Any) -> None:
    """Print a room as its viewers see it, without its secrets."""

    async def show(services: Services) -> str:
        record = (await services.core.rooms.load(room_id)).record
        view = encode_view(record.room, services.core.settings, record.metadata)
        return on_one_line(msgspec.json.format(view)).decode()

    click.echo(run(show, values))


@click.command()
@click.argument("room_id")
@store_options
def close_room(room_id: str, **values: Any) -> None:
    """Close a room. A running round ends as abandoned."""

    async def close(services: Services) -> str:
        await services.core.referee.submit(room_id, Order(Shut()))
        return f"Room {room_id} is closed."

    click.echo(run(close, values))


@click.command()
@store_options
def backfill(**values: Any) -> None:
    """Store as games any finished rounds in Redis that the database lacks. Safe to repeat."""

    async def store(services: Services) -> str:
        core, count = services.core, 0
        await core.require_database().read(read_identity)

        async def visit(record: RoomRecord) -> None:
            nonlocal count
            count += await services[History].upkeep.backfill(record)

        if unread := await core.survey.now(visit):
            raise click.ClickException(f"Games stored: {count}. Rooms not readable: {unread}.")
        return f"Games stored: {count}."

    click.echo(run(store, values))


@click.command()
@click.argument("target", type=click.Path(path_type=Path))
@settings_options("redis_url", "database_url", "data_dir")
def backup(target: Path, redis_url: str, database_url: str, data_dir: str) -> None:
    """Copy the embedded Redis and its database to a new folder, while the service runs."""
    if redis_url or database_url:
        raise click.UsageError(
            "This copies only --data-dir. For your own stores, see docs/operating/backups.md."
        )
    # Here, so that the other commands run on Windows.
    from dicehall.node.embedded.backup import back_up

    try:
        copied = back_up(Path(data_dir), target)
    except CannotStart as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {copied} to {target}. To restore, serve with that as --data-dir.")


@click.command()
@store_options
def webhooks(**values: Any) -> None:
    """Show which apps' webhooks are waiting or failing."""

    async def show(services: Services) -> str:
        report = await services[Webhooks].report()
        lines = [_describe_webhooks(app, *state) for app, state in report.items()]
        return "\n".join(lines) or "No webhook has failed lately."

    click.echo(run(show, values))


def _describe_webhooks(app: str, backlog: Backlog, trouble: Trouble) -> str:
    line = f"{app}: {backlog.size} waiting"
    if backlog.oldest_ms:
        line += f", the oldest for {(clock.now_ms() - backlog.oldest_ms) // 1000} s"
    return f"{line}; {trouble.dropped} dropped; last failure: {trouble.last_failure or 'none'}"


COMMANDS = [show_room, close_room, backfill, backup, webhooks]
