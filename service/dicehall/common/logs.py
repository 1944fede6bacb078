"""One JSON object a line, or a readable line on a terminal."""

import logging
import sys
from typing import Any

import msgspec
import structlog
from structlog.typing import EventDict, Processor

from . import clock

log = structlog.get_logger()

_encode = msgspec.json.Encoder(enc_hook=repr).encode


def configure_logs(level: str) -> None:
    threshold = logging.getLevelNamesMapping()[level.upper()]
    common: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.format_exc_info,
    ]
    if sys.stdout.isatty():
        stamp = structlog.processors.TimeStamper("%H:%M:%S", utc=False)
        structlog.configure([*common, stamp, structlog.dev.ConsoleRenderer(sort_keys=False)])
    else:
        structlog.configure([*common, _json_line], logger_factory=structlog.BytesLoggerFactory())
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(level=logging.WARNING, handlers=[_FromLibraries()], force=True)


def _json_line(_logger: Any, _method: str, entry: EventDict) -> bytes:
    entry["timestamp"] = clock.now()
    return _encode(entry)


class _FromLibraries(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        log.log(record.levelno, record.getMessage(), logger=record.name, exc_info=record.exc_info)
