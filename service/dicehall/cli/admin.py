"""An operator's commands. They work on Redis directly, beside the running service."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import click
import msgspec

from dicehall.app.services import Services
from dicehall.common import clock
from dicehall.common.errors import CannotStart
from dicehall.common.options import settings_options
from dicehall.core.players.store import NO_TOKEN
from dicehall.core.rooms.orders import Order
from dicehall.core.rooms.view import encode_view
from dicehall.features.webhooks.store import Backlog, Trouble
from dicehall.features.webhooks.webhooks import Webhooks
from dicehall.node.embedded.address import running_url
from dicehall.storage.inspection import inspect
from dicehall.storage.shared_settings import read_shared_settings
from dicehall.storage.timekeeping import set_clock
from dicehall_engine.commands import Shut
from dicehall_engine.errors import Refusal

_store_options = settings_options("redis_url", "data_dir")


@click.group()
def admin() -> None:
    """Look at or remove what is stored, with the settings of the service's nodes."""


@admin.command()
@click.argument("room_id")
@_store_options
def show_room(room_id: str, **values: Any) -> None:
    """Print a room as its viewers see it, without its secrets."""

    async def show(services: Services) -> str:
        room = (await services.core.rooms.load(room_id)).record.room
        return msgspec.json.format(
            encode_view(room, services.core.settings.room_ttl_seconds)
        ).decode()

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
        if not await services.core.player_store.profile(player_id):
            raise click.ClickException("There is no such player.")
        await services.core.erasure.erase(player_id, NO_TOKEN)
        return f"Player {player_id} is erased."

    _run(delete, values)


@admin.command()
@_store_options
def webhooks(**values: Any) -> None:
    """Show which apps' webhooks are waiting or failing."""

    async def show(services: Services) -> str:
        report = await services[Webhooks].report()
        lines = [_describe_webhooks(app, *state) for app, state in report.items()]
        return "\n".join(lines) or "No webhook has failed lately."

    _run(show, values)


def _describe_webhooks(app: str, backlog: Backlog, trouble: Trouble) -> str:
    line = f"{app}: {backlog.size} waiting"
    if backlog.oldest_ms:
        line += f", the oldest for {(clock.now_ms() - backlog.oldest_ms) // 1000} s"
    return f"{line}; {trouble.dropped} dropped; last failure: {trouble.last_failure or 'none'}"


def _run(action: Callable[[Services], Awaitable[str]], values: dict[str, Any]) -> None:
    async def with_services() -> str:
        redis_url = values["redis_url"] or running_url(Path(values["data_dir"]))
        services = Services(await read_shared_settings(redis_url))
        try:
            await inspect(services.core.redis, allows_volatile=True)
            await set_clock(services.core.redis)
            return await action(services)
        finally:
            await services.core.redis.close()

    try:
        click.echo(asyncio.run(with_services()))
    except (CannotStart, Refusal) as error:
        raise click.ClickException(str(error)) from None
