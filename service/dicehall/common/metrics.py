"""Prometheus metrics. With several workers, each writes files in a folder that all can read."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, Metric, values
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

FOLDER_VARIABLE = "_DICEHALL_METRICS_FOLDER"


def _ignore_a_folder_that_is_not_ours() -> None:
    """The library chooses where to keep values by a variable that may be another program's."""
    for name in ("PROMETHEUS_MULTIPROC_DIR", "prometheus_multiproc_dir"):
        os.environ.pop(name, None)
    if folder := os.environ.get(FOLDER_VARIABLE):
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
    values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]


_ignore_a_folder_that_is_not_ours()

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15)
_LatestGauge = partial(Gauge, multiprocess_mode="livemostrecent")
"""For a fact that any worker may measure."""

REQUESTS = Counter("dicehall_requests", "Requests answered.", ["method", "route", "status"])
PROBLEMS = Counter("dicehall_problems", "Requests refused or failed.", ["code"])
REQUEST_SECONDS = Histogram(
    "dicehall_request_seconds",
    "Time until the answer began.",
    ["method", "route"],
    buckets=_SECONDS,
)
MOVES = Counter("dicehall_moves", "Holds, rolls, scores and stands stored.")
PLAYERS = Counter("dicehall_players", "Players made.")
ROOMS = Counter("dicehall_rooms", "Rooms made.")
SEEKS = Counter("dicehall_seeks", "Seeks made.")
GAMES = Counter("dicehall_games", "Rounds finished.", ["variant"])
VARIANTS = Counter("dicehall_variants", "Variants made, published or withdrawn.", ["action"])
SOLUTIONS = Counter("dicehall_solutions", "Rules that the solver took on.", ["outcome"])
REACTIONS = Counter("dicehall_reactions", "Reactions sent.")
CODES = Counter("dicehall_codes", "Short codes made, found or missed.", ["outcome"])
TOURNAMENTS = Counter("dicehall_tournaments", "Tournaments made.", ["format"])
ENTRIES = Counter("dicehall_tournament_entries", "Entries into tournaments.", ["format"])
TOURNAMENT_ACTIONS = Counter(
    "dicehall_tournament_actions", "Changes, early finishes, removals and exports.", ["action"]
)
BLOCKS = Counter("dicehall_blocks", "Blocks made.")
REPORTS = Counter("dicehall_reports", "Reports made, by players or the service.", ["reason"])
ADMIN_ACTIONS = Counter("dicehall_admin_actions", "Actions through the admin routes.", ["action"])
CONFLICTS = Counter("dicehall_commit_conflicts", "Commits that lost a race and were decided again.")
OPEN_STREAMS = Gauge("dicehall_open_streams", "Event streams open.", multiprocess_mode="livesum")
WAITING_REQUESTS = Gauge(
    "dicehall_waiting_requests", "Requests that are waiting.", multiprocess_mode="livesum"
)
SLOW_READERS = Counter("dicehall_slow_readers", "Streams closed because the reader fell behind.")
DUE_LATENESS = Histogram(
    "dicehall_due_lateness_seconds", "How late due work began.", ["kind"], buckets=_SECONDS
)
REDIS_ERRORS = Counter("dicehall_redis_errors", "Calls to Redis that failed, retried or not.")
REPLICAS_AWAITED = Gauge(
    "dicehall_replicas_awaited",
    "Replicas that a change waits for, on the primary with the fewest.",
    multiprocess_mode="livemin",
)
REPLICAS_MISSING = Gauge(
    "dicehall_replicas_missing",
    "Awaited replicas that did not confirm their primary's last change.",
    multiprocess_mode="livemax",
)
REDIS_MEMORY = _LatestGauge("dicehall_redis_memory_bytes", "Memory that the fullest primary uses.")
REDIS_MEMORY_LIMIT = _LatestGauge(
    "dicehall_redis_memory_limit_bytes", "That primary's maxmemory, or else its machine's memory."
)
DATABASE_ERRORS = Counter("dicehall_database_errors", "Calls to the database that failed.")
WRONG_DATABASE = Gauge(
    "dicehall_wrong_database",
    "1 while the database does not belong with this Redis, so that its routes answer 503.",
    multiprocess_mode="livemax",
)
REPAIRS = Counter(
    "dicehall_repairs", "Repairs made after a store was restored to an earlier time.", ["store"]
)
HISTORY_STORED = Counter("dicehall_history_stored", "Games stored in the database.")
HISTORY_BACKLOG = _LatestGauge(
    "dicehall_history_backlog", "Games that wait in Redis for the database."
)
HISTORY_BACKLOG_AGE = _LatestGauge(
    "dicehall_history_backlog_age_seconds", "Time since the oldest of those ended."
)
NOTICES = Counter("dicehall_notices", "Notices made.", ["type"])
WEBHOOKS = Counter(
    "dicehall_webhooks", "Webhooks delivered, failed or dropped.", ["app", "outcome"]
)
WEBHOOK_BACKLOG = Gauge(
    "dicehall_webhook_backlog",
    "Webhooks not yet delivered.",
    ["app"],
    multiprocess_mode="mostrecent",
)


def registry() -> CollectorRegistry:
    folder = os.environ.get(FOLDER_VARIABLE)
    if folder is None:
        return REGISTRY
    combined = CollectorRegistry()
    combined.register(_AllWorkers(Path(folder)))
    return combined


class _AllWorkers:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def collect(self) -> Iterable[Metric]:
        for gauges in self._folder.glob("gauge_livesum_*.db"):
            pid = int(gauges.stem.rpartition("_")[2])
            try:
                os.kill(pid, 0)
            except ProcessLookupError:
                mark_process_dead(pid, str(self._folder))  # type: ignore[no-untyped-call]
        collector = MultiProcessCollector(None, str(self._folder))  # type: ignore[no-untyped-call]
        yield from collector.collect()  # type: ignore[no-untyped-call]
