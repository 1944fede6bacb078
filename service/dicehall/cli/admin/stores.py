"""The commands that look after rooms, webhooks and the stores themselves."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from dicehall.common import clock
from dicehall.common.json_text import on_one_line
from dicehall.common.options import settings_options
from dicehall_engine.commands import Shut

from .running import STORES, admin, admin_command

if TYPE_CHECKING:
    from dicehall.app.features import Services
    from dicehall.core.rooms.formats import RoomRecord
    from dicehall.features.webhooks.store import Backlog, Trouble


@admin_command
@click.argument("room_id")
async def show_room(services: Services, room_id: str) -> None:
    """Print a room as its viewers see it, without its secrets."""
    from dicehall.core.rooms.view import encode_view

    record = (await services.core.rooms.load(room_id)).record
    view = encode_view(record.room, services.core.settings, record.metadata)
    click.echo(on_one_line(msgspec.json.format(view)).decode())


@admin_command
@click.argument("room_id")
async def close_room(services: Services, room_id: str) -> None:
    """Close a room. A running round ends as abandoned."""
    from dicehall.core.rooms.orders import Order

    await services.core.referee.submit(room_id, Order(Shut()))
    click.echo(f"Room {room_id} is closed.")


@admin_command
async def backfill(services: Services) -> None:
    """Copy finished rounds from Redis to the database, if it lacks them. It is safe to repeat."""
    from dicehall.sql.schema import read_identity

    core, count = services.core, 0
    await core.require_database().read(read_identity)

    async def visit(record: RoomRecord) -> None:
        nonlocal count
        count += await services.history.upkeep.backfill(record)

    if unread := await core.scans.now(visit):
        raise click.ClickException(f"Games stored: {count}. Rooms not readable: {unread}.")
    click.echo(f"Games stored: {count}.")


@admin.command(params=settings_options(*STORES))
@click.argument("target", type=click.Path(path_type=Path))
def backup(target: Path, redis_url: str, database_url: str, data_dir: str) -> None:
    """Copy the embedded Redis and its database to a new folder, while the service runs."""
    if redis_url or database_url:
        raise click.UsageError(
            "This copies only --data-dir. For your own stores, see docs/operating/backups.md."
        )
    # Here, so that the other commands run on Windows.
    from dicehall.node.embedded.backup import back_up

    copied = back_up(Path(data_dir), target)
    click.echo(f"Copied {copied} to {target}. To restore, serve with that as --data-dir.")


@admin_command
async def webhooks(services: Services) -> None:
    """Show which apps' webhooks are waiting or failing."""
    report = await services.webhooks.report()
    lines = [_describe_webhooks(app, *state) for app, state in report.items()]
    click.echo("\n".join(lines) or "No webhook has failed lately.")


def _describe_webhooks(app: str, backlog: Backlog, trouble: Trouble) -> str:
    line = f"{app}: {backlog.size} waiting"
    if backlog.oldest_ms:
        line += f", the oldest for {(clock.now_ms() - backlog.oldest_ms) // 1000} s"
    return f"{line}; {trouble.dropped} dropped; last failure: {trouble.last_failure or 'none'}"
