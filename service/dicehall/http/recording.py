"""What is kept of each answer: a line in the log, and its part in the metrics."""

import random
import re
from collections.abc import Mapping
from functools import cache
from http import HTTPMethod
from typing import Any

from prometheus_client import Counter, Histogram
from structlog.typing import FilteringBoundLogger

from dicehall.common import metrics
from dicehall.common.logs import log

_REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)
_METHODS = frozenset(HTTPMethod)


def request_id_for(headers: Mapping[str, str]) -> str:
    sent = headers.get("x-request-id")
    return sent if sent and _REQUEST_ID.fullmatch(sent) else random.randbytes(8).hex()


def record_answer(scope: Any, status: int, seconds: float, noted: dict[str, str]) -> None:
    # The template is logged, not the URL, which may hold a ticket or a mislaid token.
    route = scope.get("path_template") or "unmatched"
    method = scope["method"] if scope.get("method") in _METHODS else "OTHER"
    count, duration, own_log = _series(method, route, status)
    count.inc()
    duration.observe(seconds)
    if "problem" in noted:
        metrics.PROBLEMS.labels(noted["problem"]).inc()
    own_log.info("request", ms=round(seconds * 1000, 1), **noted)


@cache
def _series(
    method: str, route: str, status: int
) -> tuple[Counter, Histogram, FilteringBoundLogger]:
    return (
        metrics.REQUESTS.labels(method, route, status),
        metrics.REQUEST_SECONDS.labels(method, route),
        log.bind(method=method, route=route, status=status),
    )
