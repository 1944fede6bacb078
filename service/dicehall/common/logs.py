"""One JSON object a line, or a readable line on a terminal."""

import asyncio
import logging
import sys
from typing import Any

import msgspec
import structlog
from structlog.typing import EventDict, Processor

from . import clock

log = structlog.get_logger()

_LINES_AT_ONCE = 12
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
        structlog.configure([*common, _json_line], logger_factory=lambda *_: _lines)
    structlog.configure(
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(level=logging.WARNING, handlers=[_FromLibraries()], force=True)
    _lines.takes_requests = threshold <= logging.INFO and not sys.stdout.isatty()


def log_request(fields: EventDict) -> None:
    """The same line as `log.info` gives, with none of its layers."""
    if _lines.takes_requests:
        fields["event"], fields["level"] = "request", "info"
        _lines.info(_json_line(None, "info", fields))
    else:
        log.info("request", **fields)


class _Lines:
    """Writes what is logged in one pass of the event loop together, as that pass ends."""

    def __init__(self) -> None:
        self._waiting: list[bytes] = []
        self.takes_requests = False

    def info(self, line: bytes) -> None:
        self._waiting.append(line)
        if len(self._waiting) == 1:
            try:
                asyncio.get_running_loop().call_soon(self._flush)
            except RuntimeError:
                self._flush()

    def warning(self, line: bytes) -> None:
        """Trouble is written at once, since the process may be about to end."""
        self._waiting.append(line)
        self._flush()

    debug, error, critical = info, warning, warning

    def _flush(self) -> None:
        while self._waiting:
            # Workers share their output, and a pipe keeps only a write of up to 4 KiB whole.
            sys.stdout.buffer.write(b"\n".join([*self._waiting[:_LINES_AT_ONCE], b""]))
            sys.stdout.buffer.flush()
            del self._waiting[:_LINES_AT_ONCE]


_lines = _Lines()


def _json_line(_logger: Any, _method: str, entry: EventDict) -> bytes:
    entry["timestamp"] = clock.now()
    return _encode(entry)


class _FromLibraries(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        log.log(record.levelno, record.getMessage(), logger=record.name, exc_info=record.exc_info)
