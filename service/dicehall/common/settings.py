"""Every setting, once. The command line and the environment are both derived from this."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click
import msgspec

from . import setting_types as types
from .receivers import Interests, Receiver


def database_file_in(data_dir: Path) -> Path:
    return data_dir.resolve() / "history.sqlite"


def database_url_in(data_dir: Path) -> str:
    return f"sqlite:///{quote(str(database_file_in(data_dir)))}"


def _setting(default: Any, help: str, type: click.ParamType[Any] | None = None) -> Any:
    return field(default=default, metadata={"help": help, "type": type})


def _positive(default: int | None, help: str) -> Any:
    return _setting(default, help, click.IntRange(min=1))


# The longest rules that there can be, with every character of their texts written as an escape.
_RULES_BYTES = 96 * 1024
_TAKING_RULES = "/v1/variants", "/v1/admin/variants/"


class NotGiven:
    """An admin command's `database_url`, if the nodes have a database and it was not told where."""


class Quotas(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An API key's own allowances. One that is left out is as large as an address's."""

    players_per_hour: types.Positive | None = None
    rooms_per_hour: types.Positive | None = None
    variants_per_hour: types.Positive | None = None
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
    port: int = _setting(
        8000, "Port to listen on. With 0, a free one is picked.", click.IntRange(0, 65535)
    )
    public_url: str = _setting(
        "", "URL at which users reach the service. Default: derived from --host.", types.WEB_URL
    )
    workers: int = _positive(1, "Number of worker processes. One per CPU core is a good start.")

    redis_url: str = _setting(
        "", "URL of Redis. Default: an embedded Redis, which keeps its data in --data-dir."
    )
    database_url: str | NotGiven = _setting(  # noqa: RUF009
        "",
        "URL of the SQLite or PostgreSQL database, which stores history and tournaments. Default:"
        " SQLite in --data-dir, or no database if --redis-url is given.",
    )
    data_dir: str = _setting(".dicehall", "Folder for the data of the embedded Redis and SQLite.")
    embedded_memory_mib: int = _setting(
        0, "Memory limit of the embedded Redis, in MiB. Default: no limit.", click.IntRange(min=0)
    )
    wait_for_replicas: int | None = _setting(
        None,
        "Replicas that must confirm a write before it is answered. Default: all that are up.",
        click.IntRange(min=0),
    )
    allow_volatile_redis: bool = _setting(
        False, "Start even if Redis would lose games, by restarting or by evicting keys."
    )

    accept_stores: str = _setting(
        "",
        "Start although Redis and the database do not belong together, and accept the loss of "
        "data. Give the code from the error message.",
    )
    cors_origins: tuple[str, ...] = _setting(
        ("*",), "Origins that browsers may call from, comma-separated.", types.ORIGINS
    )
    frame_ancestors: tuple[str, ...] = _setting(
        (), "Sites that may embed /play in a frame, comma-separated. Default: none.", types.ORIGINS
    )
    frontend_url: str = _setting(
        "", "URL of the frontend that invite links open. Default: /play.", types.WEB_URL
    )
    play: bool = _setting(True, "Serve the reference frontend at /play.")
    reactions: tuple[tuple[str, str], ...] | None = _setting(
        None,
        'The reactions that may be sent, as JSON: {"ID": "TEXT"}. Default: seven in English.',
        types.JsonPairs(str, key_type=types.Word),
    )
    allow_test_dice: bool = _setting(False, "Let callers choose a room's dice, for their tests.")

    room_ttl_seconds: int = _positive(
        30 * 24 * 3600, "How long a room is kept after its last change."
    )
    finished_room_seconds: int | None = _positive(
        None, "Delete a finished room after this long, once the database has its rounds."
    )
    history_days: int | None = _setting(
        None, "Delete games older than this. Default: never.", click.IntRange(1, 36_500)
    )
    abandon_after_seconds: int = _setting(
        600,
        "How long the player on turn must be disconnected before /abandon is allowed.",
        click.IntRange(1, 3600),
    )
    skip_after_seconds: int = _setting(
        60,
        "How long the player on turn must be disconnected before /skip is allowed.",
        click.IntRange(1, 3600),
    )
    rounds_kept: int = _positive(
        50, "Finished rounds whose events a room keeps. Older ones are dropped."
    )
    pack_after_seconds: int = _setting(
        30,
        "Compress a finished round after this long. With 0, rounds are never compressed.",
        click.IntRange(min=0),
    )
    rooms_listed: int = _positive(
        200, "Maximum rooms in a player's list, not counting those with a running round."
    )

    max_body_bytes: int = _positive(
        16 * 1024, "Maximum size of a request's body, unless it is rules."
    )
    max_url_bytes: int = _positive(8 * 1024, "Maximum length of a URL.")
    max_header_bytes: int = _positive(32 * 1024, "Maximum size of a request's headers.")
    request_seconds: int = _positive(20, "Timeout for receiving a whole request.")
    keep_alive_seconds: int = _positive(
        75, "How long an idle connection stays open. Make it longer than your proxy's."
    )
    requests_at_once: int = _positive(
        32, "Concurrent commands that a worker handles for one IP address, and as many reads."
    )
    requests_waiting: int = _positive(
        1000, "Further requests from one IP address that may be queued."
    )
    solutions_mib: int = _positive(64, "Redis memory for the solutions of unlisted variants.")
    background_percent: int = _setting(
        50,
        "Maximum share of a worker's time for computers' turns and expensive reads.",
        click.IntRange(1, 100),
    )

    rate_limit: bool = _setting(True, "Enforce the quotas below.")
    players_per_hour: int = _positive(600, "New players allowed per IP address.")
    rooms_per_hour: int = _positive(3000, "New rooms allowed per IP address.")
    variants_per_hour: int = _positive(10, "New variants allowed per IP address.")
    memory_kib_per_room: int = _positive(
        36, "An IP address may add this, times --rooms-per-hour, to Redis each hour."
    )
    commands_per_minute: int = _positive(30_000, "Commands allowed per player in one room.")
    advice_per_minute: int = _positive(
        6000, "Requests for advice, odds, hints and reviews, per player or else per IP address."
    )
    invitations_per_hour: int = _positive(60, "Invitations that an IP address may send one person.")
    changes_per_minute: int = _positive(
        600, "Changes allowed to a player's name, settings and tokens."
    )
    exports_per_hour: int = _positive(20, "Data exports allowed per player.")
    reactions_per_minute: int = _positive(10, "Reactions allowed per player in one room.")
    wrong_codes: int = _positive(20, "Wrong short codes allowed per IP address in ten minutes.")
    reports_per_hour: int = _positive(20, "Reports that one player may make.")
    running_rounds: int = _positive(2000, "Rounds that one player may have running.")
    streams_per_address: int = _positive(500, "Open event streams allowed per IP address.")
    streams_per_room: int = _positive(2000, "Open event streams allowed per room.")
    optional_events: int = _positive(
        1000, "Holds, renames and other optional commands allowed per seat and round."
    )
    trusted_proxies: tuple[str, ...] = _setting(
        (), "IP addresses or networks whose X-Forwarded-For is trusted.", types.NETWORKS
    )
    api_keys: tuple[tuple[str, Quotas], ...] = _setting(
        (),
        'API keys and their quotas, as JSON: {"KEY": {"streams": 5000}}.',
        types.JsonPairs(Quotas),
    )
    require_api_key: bool = _setting(False, "Require an API key to create players and rooms.")

    webhooks: tuple[tuple[str, Interests], ...] = _setting(
        (),
        'Webhook URL of each app, as JSON: {"APP": {"url": "https://...", "secret": "..."}}.',
        types.JsonPairs(Receiver, key_type=types.Word),
    )
    webhook_backlog: int = _positive(10_000, "Maximum undelivered webhooks kept for one app.")

    metrics_port: int = _setting(
        0,
        "Serve /metrics on this port. Default: on --port, to loopback clients only.",
        click.IntRange(0, 65535),
    )
    metrics_host: str = _setting("127.0.0.1", "Address on which --metrics-port listens.")
    drain_seconds: int = _setting(
        1,
        "How long to keep serving after SIGTERM, while /readyz reports not ready.",
        click.IntRange(min=0),
    )
    log_level: str = _setting(
        "info",
        "With info, every request is logged. With warning, only the service's own troubles are.",
        click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    )

    @property
    def apps(self) -> list[str]:
        return sorted({quotas.app for _, quotas in self.api_keys if quotas.app})

    def body_limit(self, path: str) -> int:
        if path.startswith(_TAKING_RULES) and not path.endswith("/advice"):
            return max(self.max_body_bytes, _RULES_BYTES)
        return self.max_body_bytes
