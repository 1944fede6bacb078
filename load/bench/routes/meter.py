"""What a node and its stores spend."""

import contextlib
import ctypes
import signal
import time
from typing import Any

import psutil

from .watched import shared_figure

_QUIET_SECONDS, _QUIET_SHARE = 0.01, 0.1
_LIBC = ctypes.CDLL(None)


class Meter:
    def __init__(self, node: Any, database: psutil.Process | None) -> None:
        self._worker, self._redis = node.process.pid, node.store.process.pid
        self._database = database
        self._backends: list[int] = []
        self._held = shared_figure(node.folder)
        node.process.send_signal(signal.SIGUSR1)

    def cpu_ms(self) -> float:
        return sum(map(_cpu_ms, [self._worker, self._redis, *self._backends]))

    def take_held_ms(self) -> float:
        """The longest hold of the event loop since this was last asked."""
        held, self._held[0] = self._held[0], 0
        return 1000 * held

    def await_quiet(self) -> None:
        """Until the worker has been nearly idle for a moment."""
        if self._database:
            self._backends = [each.pid for each in self._database.children()]
        while True:
            before = _cpu_ms(self._worker)
            time.sleep(_QUIET_SECONDS)
            if _cpu_ms(self._worker) - before < 1000 * _QUIET_SECONDS * _QUIET_SHARE:
                return


def _cpu_ms(pid: int) -> float:
    """By the process's own clock, since psutil counts in hundredths of a second."""
    clock = ctypes.c_int()
    with contextlib.suppress(OSError):
        if _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)) == 0:
            return 1000 * time.clock_gettime(clock.value)
    return 0
