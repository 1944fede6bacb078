"""Telling an operator how far a long task has got."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

_INTERVAL_SECONDS = 5


class Progress:
    def __init__(self, task: str, total: int | None) -> None:
        self.done = 0
        self._task = task
        self._total = total
        self._shown_at = time.monotonic()

    def add(self, count: int) -> None:
        self.done += count
        if time.monotonic() > self._shown_at + _INTERVAL_SECONDS:
            self.show("so far" if self._total is None else f"of {self._total:,}")

    def show(self, extent: str) -> None:
        self._shown_at = time.monotonic()
        click.echo(f"{self._task}: {self.done:,} {extent}", err=True)


@contextmanager
def showing_progress(task: str, total: int | None = None) -> Iterator[Progress]:
    """In whole lines, which suit a log as well as a terminal."""
    yield (progress := Progress(task, total))
    progress.show("in all")
