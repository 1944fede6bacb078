"""Every setting, once. The command line and the environment are both derived from this."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click
import msgspec

from . import setting_types as types
from .receivers import Interests, Receiver

_POSITIVE = click.IntRange(min=1)


def database_file_in(data_dir: Path) -> Path:
    return data_dir.resolve() / "history.sqlite"


def database_url_in(data_dir: Path) -> str:
    return f"sqlite:///{quote(str(database_file_in(data_dir)))}"


def _setting(default: Any, help: str, type: click.ParamType[Any] | None = None) -> Any:
    return field(default=default, metadata={"help": help, "type": type})


class NotGiven:
    """An admin command's `database_url`, if the nodes have a database and it was not told where."""


class Quotas(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An API key's own allowances. One that is left out is as large as an address's."""

    players_per_hour: types.Positive | None = None
    rooms_per_hour: types.Positive | None = None
    advice_per_minute: types.Positive | None = None
    streams: types.Positive | None = None
    invitations_per_hour: types.Positive | None = None
    app: types.Word | None = None
    """Players who are made with the key belong to this app."""
    direct_play: bool = False
    """Those players need no key to make rooms and seeks."""
    moderator: bool = False
    """The key governs every player."""

    def __post_init__(self) -> None:
        if self.direct_play and not self.app:
            raise ValueError("`direct_play` needs an `app`")


@dataclass(frozen=True)
class Settings:
    host: str = _setting("127.0.0.1", "Address to listen on.")
    port: int = _setting(8000, "Port to listen on; 0 picks a free one.", click.IntRange(0, 65535))
    public_url: str = _setting(
        "", "URL at which users reach the service. Default: found from --host.", types.WEB_URL
    )
    workers: int = _setting(1, "Processes to run; one per core is a good start.", _POSITIVE)

    redis_url: str = _setting("", "Redis to use. Default: the embedded server of --data-dir.")
    database_url: str | NotGiven = _setting(  # noqa: RUF009
        "", "SQLite or PostgreSQL for history. Default: in --data-dir; none with --redis-url."
    )
    data_dir: str = _setting(".dicehall", "Where the embedded server and SQLite keep their data.")
    embedded_memory_mib: int = _setting(
        0, "Memory limit of the embedded server. Default: none.", click.IntRange(min=0)
    )
    wait_for_replicas: int | None = _setting(
        None,
        "Replicas that must have a change before it is answered. Default: all that are up.",
        click.IntRange(min=0),
    )
    allow_volatile_redis: bool = _setting(
        False, "Start on a Redis that would lose games, by restarting or by evicting keys."
    )

    accept_stores: str = _setting(
        "", "The code with which a refused start offered to go on with two unrelated stores."
    )
    cors_origins: tuple[str, ...] = _setting(
        ("*",), "Origins that browsers may call from, comma-separated.", types.ORIGINS
    )
    frame_ancestors: tuple[str, ...] = _setting(
        (), "Sites that may show /play in a frame, comma-separated. Default: none.", types.ORIGINS
    )
    frontend_url: str = _setting(
        "", "Frontend that invite links open. Default: /play.", types.WEB_URL
    )
    play: bool = _setting(True, "Serve the reference frontend at /play.")
    reactions: tuple[tuple[str, str], ...] | None = _setting(
        None,
        'The reactions that may be sent, as JSON: {"ID": "TEXT"}. Default: seven in English.',
        types.JsonPairs(str, key_type=types.Word),
    )
    allow_test_dice: bool = _setting(False, "Let callers choose a room's dice, for their tests.")

    room_ttl_seconds: int = _setting(
        30 * 24 * 3600, "How long a room lives after its last change.", _POSITIVE
    )
    finished_room_seconds: int | None = _setting(
        None, "End a finished room this soon, once the database has its rounds.", _POSITIVE
    )
    history_days: int | None = _setting(
        None, "Delete games that are older. Default: keep them for ever.", click.IntRange(1, 36_500)
    )
    abandon_after_seconds: int = _setting(
        600, "How long the person on turn must be gone before /abandon.", click.IntRange(1, 3600)
    )
    rounds_kept: int = _setting(50, "Finished rounds whose events a room keeps.", _POSITIVE)
    pack_after_seconds: int = _setting(
        30, "When a finished round is compressed; 0 for never.", click.IntRange(min=0)
    )
    rooms_listed: int = _setting(200, "Rooms listed for a player, besides running ones.", _POSITIVE)

    max_body_bytes: int = _setting(16 * 1024, "Largest request body.", _POSITIVE)
    max_url_bytes: int = _setting(8 * 1024, "Longest URL.", _POSITIVE)
    max_header_bytes: int = _setting(32 * 1024, "Largest size of a request's headers.", _POSITIVE)
    request_seconds: int = _setting(20, "Time for a request to arrive whole.", _POSITIVE)
    keep_alive_seconds: int = _setting(
        75, "How long an idle connection is kept. Make it longer than your proxy's.", _POSITIVE
    )
    requests_at_once: int = _setting(
        32, "Requests of one kind that a worker has in hand for one address.", _POSITIVE
    )
    requests_waiting: int = _setting(
        1000, "Further requests from one address that may wait their turn.", _POSITIVE
    )
    background_percent: int = _setting(
        50, "Most of a worker's time for computers and costly reads.", click.IntRange(1, 100)
    )

    rate_limit: bool = _setting(True, "Enforce the quotas below.")
    players_per_hour: int = _setting(600, "New players per address.", _POSITIVE)
    rooms_per_hour: int = _setting(3000, "New rooms per address.", _POSITIVE)
    memory_kib_per_room: int = _setting(
        36, "What an address may add to Redis in an hour, for each of --rooms-per-hour.", _POSITIVE
    )
    commands_per_minute: int = _setting(30_000, "Commands per player in one room.", _POSITIVE)
    advice_per_minute: int = _setting(
        6000, "Advice, odds, hints and reviews per player, or else per address.", _POSITIVE
    )
    invitations_per_hour: int = _setting(60, "Invitations of one person per address.", _POSITIVE)
    changes_per_minute: int = _setting(
        600, "Changes to a player's name, settings and tokens.", _POSITIVE
    )
    exports_per_hour: int = _setting(20, "Exports of a player's data, per player.", _POSITIVE)
    reactions_per_minute: int = _setting(10, "Reactions per player in one room.", _POSITIVE)
    wrong_codes: int = _setting(20, "Wrong short codes per address in ten minutes.", _POSITIVE)
    reports_per_hour: int = _setting(20, "Reports of others, per player.", _POSITIVE)
    running_rounds: int = _setting(2000, "Rounds that one player may have running.", _POSITIVE)
    streams_per_address: int = _setting(500, "Open streams per address.", _POSITIVE)
    streams_per_room: int = _setting(2000, "Open streams per room.", _POSITIVE)
    optional_events: int = _setting(
        1000,
        "Holds, renames and other commands that play does not need, per seat and round.",
        _POSITIVE,
    )
    trusted_proxies: tuple[str, ...] = _setting(
        (), "Addresses or networks whose X-Forwarded-For is believed.", types.NETWORKS
    )
    api_keys: tuple[tuple[str, Quotas], ...] = _setting(
        (), 'Keys and their quotas, as JSON: {"KEY": {"streams": 5000}}.', types.JsonPairs(Quotas)
    )
    require_api_key: bool = _setting(False, "Only callers with a key may make players and rooms.")

    webhooks: tuple[tuple[str, Interests], ...] = _setting(
        (),
        'Where apps are told of games, as JSON: {"APP": {"url": "https://...", "secret": "..."}}.',
        types.JsonPairs(Receiver, key_type=types.Word),
    )
    webhook_backlog: int = _setting(10_000, "Undelivered webhooks kept for one app.", _POSITIVE)

    metrics_port: int = _setting(
        0,
        "Serve /metrics on this port. Default: on the public one, to this machine only.",
        click.IntRange(0, 65535),
    )
    metrics_host: str = _setting("127.0.0.1", "Address for the metrics port.")
    drain_seconds: int = _setting(
        1, "How long to go on answering after SIGTERM, while not ready.", click.IntRange(min=0)
    )
    log_level: str = _setting(
        "info",
        "info logs every request; warning only trouble.",
        click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    )

    @property
    def apps(self) -> list[str]:
        return sorted({quotas.app for _, quotas in self.api_keys if quotas.app})
