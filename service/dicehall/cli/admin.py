"""An operator's commands. They work on the stores directly, beside the running service."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import click
import msgspec

from dicehall.app.services import Services
from dicehall.common import clock
from dicehall.common.errors import CannotStart
from dicehall.common.ids import is_id
from dicehall.common.json_text import on_one_line
from dicehall.common.options import settings_options
from dicehall.core.players.store import NO_TOKEN
from dicehall.core.rooms.formats import RoomRecord
from dicehall.core.rooms.orders import Order
from dicehall.core.rooms.view import encode_view
from dicehall.features.history.history import History
from dicehall.features.history.reading import Filter
from dicehall.features.webhooks.store import Backlog, Trouble
from dicehall.features.webhooks.webhooks import Webhooks
from dicehall.node.embedded.address import running_url
from dicehall.node.embedded.backup import back_up
from dicehall.storage.inspection import inspect
from dicehall.storage.shared_settings import UNKNOWN_DATABASE, read_shared_settings
from dicehall.storage.timekeeping import set_clock
from dicehall_engine.commands import Shut
from dicehall_engine.errors import Refusal

_store_options = settings_options("redis_url", "database_url", "data_dir")


@click.group()
def admin() -> None:
    """Look at or remove what is stored, with the settings of the service's nodes."""


@admin.command()
@click.argument("room_id")
@_store_options
def show_room(room_id: str, **values: Any) -> None:
    """Print a room as its viewers see it, without its secrets."""

    async def show(services: Services) -> str:
        record = (await services.core.rooms.load(room_id)).record
        view = encode_view(record.room, services.core.settings, record.metadata)
        return on_one_line(msgspec.json.format(view)).decode()

    _run(show, values)


@admin.command()
@click.argument("room_id")
@_store_options
def close_room(room_id: str, **values: Any) -> None:
    """Close a room. A running round ends as abandoned."""

    async def close(services: Services) -> str:
        await services.core.referee.submit(room_id, Order(Shut()))
        return f"Room {room_id} is closed."

    _run(close, values)


@admin.command()
@click.argument("player_id")
@_store_options
def delete_player(player_id: str, **values: Any) -> None:
    """Erase a player, who leaves all their rooms."""

    async def delete(services: Services) -> str:
        if await services.core.player_store.profile(player_id):
            await services.core.erasure.erase(player_id, NO_TOKEN)
        elif await _has_games(services, player_id):
            # They have expired from Redis, and their games have not.
            await services[History].erasures.erase_soon(player_id)
        else:
            raise click.ClickException("There is no such player.")
        return f"Player {player_id} is erased."

    _run(delete, values)


@admin.command()
@_store_options
def backfill(**values: Any) -> None:
    """Store as games any finished rounds in Redis that the database lacks. Safe to repeat."""

    async def store(services: Services) -> str:
        core, count = services.core, 0
        if not (core.database and _knows_database(services)):
            raise click.ClickException("Give the service's --database-url.")
        await core.database.inspect()

        async def visit(record: RoomRecord) -> None:
            nonlocal count
            count += await services[History].upkeep.backfill(record)

        if unread := await core.survey.now(visit):
            raise click.ClickException(f"Games stored: {count}. Rooms not readable: {unread}.")
        return f"Games stored: {count}."

    _run(store, values)


@admin.command()
@click.argument("target", type=click.Path(path_type=Path))
@settings_options("redis_url", "database_url", "data_dir")
def backup(target: Path, redis_url: str, database_url: str, data_dir: str) -> None:
    """Copy the embedded Redis and its database to a new folder, while the service runs."""
    if redis_url or database_url:
        raise click.UsageError(
            "This copies only --data-dir. docs/backups.md covers your own Redis or database."
        )
    try:
        copied = back_up(Path(data_dir), target)
    except CannotStart as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {copied} to {target}. To restore, serve with that as --data-dir.")


@admin.command()
@_store_options
def webhooks(**values: Any) -> None:
    """Show which apps' webhooks are waiting or failing."""

    async def show(services: Services) -> str:
        report = await services[Webhooks].report()
        lines = [_describe_webhooks(app, *state) for app, state in report.items()]
        return "\n".join(lines) or "No webhook has failed lately."

    _run(show, values)


def _knows_database(services: Services) -> bool:
    return services.core.settings.database_url not in ("", UNKNOWN_DATABASE)


async def _has_games(services: Services, player: str) -> bool:
    if not (_knows_database(services) and is_id(player)):
        return False
    games, _ = await services[History].games(Filter(player), "latest", None, 1)
    return bool(games)


def _describe_webhooks(app: str, backlog: Backlog, trouble: Trouble) -> str:
    line = f"{app}: {backlog.size} waiting"
    if backlog.oldest_ms:
        line += f", the oldest for {(clock.now_ms() - backlog.oldest_ms) // 1000} s"
    return f"{line}; {trouble.dropped} dropped; last failure: {trouble.last_failure or 'none'}"


def _run(action: Callable[[Services], Awaitable[str]], values: dict[str, Any]) -> None:
    async def with_services() -> str:
        folder = None if values["redis_url"] else Path(values["data_dir"])
        redis_url = running_url(folder) if folder else values["redis_url"]
        services = Services(await read_shared_settings(redis_url, values["database_url"], folder))
        try:
            await inspect(services.core.redis, allows_volatile=True)
            await set_clock(services.core.redis)
            return await action(services)
        finally:
            await services.core.close()

    try:
        click.echo(asyncio.run(with_services()))
    except (CannotStart, Refusal) as error:
        raise click.ClickException(str(error)) from None
