"""Every operation's cost, in a usual hall and in one ten times its size, on each database.

In the environment, ROUTES names some operations, or `commands` or `clients`, and DATABASES some of
SQLite and PostgreSQL. Each row goes to standard error as it is measured, and the sorted table to
standard output.
"""

import asyncio
import os
import statistics
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

from ..games import KINDS
from . import callers
from .cases import Case, all_cases
from .halls import Hall, filled_hall

_LARGER = 10
_MOST_HELD_MS, _MOST_GROWTH = 20, 2
_DEAR_MS = 300


class Cost(NamedTuple):
    cpu_ms: float
    held_ms: float
    held_before_ms: float
    """While it was prepared, by other requests and by jobs."""
    items: int | None


class Row(NamedTuple):
    kind: str
    case: Case
    usual: Cost | None
    larger: Cost

    @property
    def held_ms(self) -> float:
        return max(each.held_ms for each in (self.usual, self.larger) if each)

    @property
    def growth(self) -> float | None:
        return self.larger.cpu_ms / self.usual.cpu_ms if self.usual else None

    @property
    def badness(self) -> float:
        """Above 1, it misses a target. Only a page must not grow."""
        growth = self.growth if self.case.limit else None
        return max(self.held_ms / _MOST_HELD_MS, (growth or 0) / _MOST_GROWTH)

    def __str__(self) -> str:
        growth = f"{self.growth:.1f}" if self.growth else ""
        items = "" if self.larger.items is None else f" ({self.larger.items} items)"
        return (
            f"{self.larger.cpu_ms:8.1f} {growth:>6} {self.held_ms:8.1f} "
            f"{'MISS' if self.badness > 1 else '':4} {self.kind:10} {self.case}{items}"
        )


async def routes(runs: int) -> None:
    await asyncio.to_thread(_run, runs, os.environ.get("ROUTES", "").split())


def _run(runs: int, names: list[str]) -> None:
    if unknown := set(names) - {each.operation for each in all_cases()} - {"commands", "clients"}:
        raise LookupError(f"There is no such operation: {', '.join(unknown)}.")
    chosen = [each for each in all_cases() if not names or each.operation in names]
    kinds = os.environ.get("DATABASES", "").split() or KINDS
    failures: list[str] = []
    if rows := [row for kind in kinds if chosen for row in _rows(kind, chosen, runs, failures)]:
        _print(rows)
    if not names or "clients" in names:
        with filled_hall("SQLite", 1) as hall:
            callers.time_clients(hall, runs)
    if not names or "commands" in names:
        callers.time_commands(runs)
    if failures:
        raise RuntimeError("\n".join(["These could not be timed:", *failures]))


def _rows(kind: str, chosen: list[Case], runs: int, failures: list[str]) -> Iterator[Row]:
    """The two halls take turns, so that a noisy spell falls on both alike."""
    with filled_hall(kind, 1) as usual, filled_hall(kind, _LARGER) as larger:
        for case in chosen:
            try:
                in_usual = None if case.is_at_limit else _cost(case, usual, runs)
                row = Row(kind, case, in_usual, _cost(case, larger, runs))
            except Exception as error:
                failures.append(f"{case}, on {kind}: {error!r}")
                print(time.strftime("%X"), failures[-1], file=sys.stderr)
            else:
                print(time.strftime("%X"), row, file=sys.stderr)
                yield row


def _cost(case: Case, hall: Hall, runs: int) -> Cost:
    """A hold counts from the very first call, and until the jobs that follow have been done."""
    meter, costs, held, held_before = hall.meter, list[float](), 0.0, 0.0
    is_unique = case.is_at_limit and not case.only_reads
    settle = hall.await_jobs if is_unique else meter.await_quiet
    count = 1 if is_unique else 2 * runs + 1 if case.only_reads else runs
    while len(costs) < count and sum(costs[1:]) < _DEAR_MS:
        if not (costs and case.only_reads):
            send = case.request_in(hall)
            settle()
            held_before = max(held_before, meter.take_held_ms())
        before = meter.cpu_ms()
        answer = send()
        costs.append(meter.cpu_ms() - before)
        if not answer.is_success:
            raise RuntimeError(answer.text)
        if not case.only_reads:
            settle()
            held = max(held, meter.take_held_ms())
    settle()
    items = len(answer.json()["items"]) if case.limit else None
    if items == 0 and "match" not in case.label:
        raise RuntimeError("Its list is empty.")
    return Cost(statistics.median_low(costs), max(held, meter.take_held_ms()), held_before, items)


def _print(rows: list[Row]) -> None:
    print(f"{'CPU, ms':>8} {'growth':>6} {'held, ms':>8}")
    for row in sorted(rows, key=lambda each: each.badness, reverse=True):
        print(row)
    for row in rows:
        held = max(each.held_before_ms for each in (row.usual, row.larger) if each)
        if held > _MOST_HELD_MS:
            print(f"On {row.kind}, preparing for {row.case} held the loop for {held:.0f} ms.")
