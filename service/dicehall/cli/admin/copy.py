"""The command that moves an installation to other stores."""

import contextlib
import dataclasses
import re
import shlex
from pathlib import Path

import click

from dicehall.common.options import settings_options
from dicehall.node.embedded.files import require_data

from .running import STORES, admin

_PASSWORDS = re.compile(r"(://[^:/?@]*:).*(?=@)|([?&]\w*password=)[^&]*")


def _target_option(name: str, help: str) -> click.Option:
    variable = f"DICEHALL_{name.replace('-', '_').upper()}"
    return click.Option([f"--{name}"], default="", envvar=variable, show_envvar=True, help=help)


@admin.command(
    params=[
        _target_option("to-redis-url", "URL of an empty Redis to copy to."),
        _target_option("to-database-url", "URL of an empty database to copy to."),
        *settings_options(*STORES, "allow_volatile_redis"),
    ]
)
def copy(
    to_redis_url: str,
    to_database_url: str,
    redis_url: str,
    database_url: str,
    data_dir: str,
    allow_volatile_redis: bool,
) -> None:
    """Move to another Redis, another database or both, while the service is stopped."""
    import asyncio

    from dicehall.common.logs import configure_logs
    from dicehall.storage.shared_settings import read_shared_settings

    from .moving import move

    if not (to_redis_url or to_database_url):
        raise click.UsageError("Give --to-redis-url, --to-database-url or both.")
    folder = None if redis_url else Path(data_dir)

    async def copy_from(url: str) -> str:
        settings = await read_shared_settings(url, database_url, folder)
        settings = dataclasses.replace(settings, allow_volatile_redis=allow_volatile_redis)
        await move(settings, to_redis_url, to_database_url, may_have_nodes=not folder)
        return str(settings.database_url)

    configure_logs("error")
    with _opened(folder) if folder else contextlib.nullcontext(redis_url) as url:
        source_database_url = asyncio.run(copy_from(url))

    url = to_redis_url or redis_url
    flags = ["--redis-url", url] if url else ["--data-dir", str(Path(data_dir).resolve())]
    if url := to_database_url or source_database_url:
        flags += ["--database-url", url]
    if allow_volatile_redis:
        flags.append("--allow-volatile-redis")
    _say_how_to_serve(flags)


def _say_how_to_serve(flags: list[str]) -> None:
    shown = [_PASSWORDS.sub(r"\1\2PASSWORD", word) for word in flags]
    extra = "your other settings" if shown == flags else "your passwords and other settings"
    click.echo(f"The copy is the same as the source. Serve it with this, and {extra}:", err=True)
    click.echo(shlex.join(["dicehall", "serve", *shown]))


def _opened(data_dir: Path) -> contextlib.AbstractContextManager[str]:
    # Here, so that the other commands run on Windows.
    from dicehall.node.embedded.server import embedded_redis

    require_data(data_dir)
    return embedded_redis(data_dir, for_service=False)
