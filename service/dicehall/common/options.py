"""Command-line options from the settings, each also an environment variable."""

import dataclasses
import os
from typing import Any

import click
from click.core import ParameterSource

from .errors import CannotStart
from .settings import Settings


def settings_options(*names: str) -> list[click.Parameter]:
    """An option for each named setting, or for all of them."""
    fields = dataclasses.fields(Settings)
    return [_option(field) for field in fields if not names or field.name in names]


def settings_from_environment() -> Settings:
    command = click.Command("dicehall", params=settings_options())
    try:
        return checked(Settings(**command.make_context("dicehall", []).params))
    except click.UsageError as error:
        raise CannotStart(error.format_message()) from None


def checked(settings: Settings) -> Settings:
    """Refuse settings that contradict each other."""
    if settings.require_api_key and not settings.api_keys:
        raise click.UsageError("--require-api-key needs --api-keys, or nobody could play.")
    if settings.wait_for_replicas and not settings.redis_url:
        raise click.UsageError(
            "--wait-for-replicas needs --redis-url: the embedded server has none."
        )
    if settings.embedded_memory_mib and settings.redis_url:
        raise click.UsageError("With --redis-url, set the memory limit in Redis: maxmemory.")
    forgets = settings.history_days or settings.finished_room_seconds
    if forgets and settings.redis_url and not settings.database_url:
        raise click.UsageError("--history-days and --finished-room-seconds need --database-url.")
    return settings


def _option(field: dataclasses.Field[Any]) -> click.Option:
    flag, default = field.name.replace("_", "-"), field.default
    if isinstance(default, tuple):
        default = ",".join(default)
    return click.Option(
        [f"--{flag}/--no-{flag}" if isinstance(default, bool) else f"--{flag}"],
        default=default,
        type=field.metadata["type"],
        help=field.metadata["help"],
        envvar=f"DICEHALL_{field.name.upper()}",
        show_envvar=True,
        show_default=default not in ("", 0, None),
        callback=_unless_negated if default is True else None,
    )


def _unless_negated(context: click.Context, parameter: click.Parameter, value: bool) -> bool:
    """People type --no-rate-limit, so DICEHALL_NO_RATE_LIMIT must work as well."""
    name = parameter.name or ""
    negation = os.environ.get(f"DICEHALL_NO_{name.upper()}")
    if negation and context.get_parameter_source(name) is ParameterSource.DEFAULT:
        return not click.BOOL.convert(negation, parameter, context)
    return value
