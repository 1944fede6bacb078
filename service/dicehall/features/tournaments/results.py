"""Getting each room's outcome into the database, and then its review."""

import asyncio
import contextlib
from itertools import islice
from weakref import WeakValueDictionary

from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.limits.steps import in_steps
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall.features.history.games import GameRecord
from dicehall.features.history.history import History
from dicehall.features.history.rounds import room_before
from dicehall_engine import events
from dicehall_engine.errors import Unknown
from dicehall_engine.strategy.review import Review, review_in_steps

from . import pairings
from .changes import Changes
from .pairings import Outcome, Report
from .rooms import outcome_of

_CONSUMER = "tournaments"
_REVIEWED_AT_ONCE = _STORED_AT_ONCE = 50
# A worker writes on one connection. More would only time out in line.
_TOURNAMENTS_AT_ONCE = 8


class OutcomeEntry(Entry, frozen=True):
    tournament: str
    outcome: Outcome


class _Line:
    """One tournament's outcomes. Those that come while others are stored share a transaction."""

    def __init__(self) -> None:
        self.waiting: dict[object, Report] = {}
        self.turn = asyncio.Lock()


class Results:
    def __init__(self, core: Core, changes: Changes, history: History) -> None:
        self._core = core
        self._changes = changes
        self._history = history
        self._lines = WeakValueDictionary[str, _Line]()
        self._writers = asyncio.Semaphore(_TOURNAMENTS_AT_ONCE)
        core.outbox.add_consumer(
            _CONSUMER,
            on=[events.Started, events.Finished, events.Closed],
            shape=OutcomeEntry,
            describe=_entry_for,
            consume=lambda room_id, entry: self.note(entry.tournament, room_id, entry.outcome),
        )
        core.jobs.handle(
            "tournament-review",
            lambda subject: core.scheduler.run("reviews", self._review(*subject.split("/"))),
        )

    async def note(self, id: str, room_id: str, outcome: Outcome, has_a_room: bool = True) -> None:
        line, own = self._lines.setdefault(id, _Line()), object()
        line.waiting[own] = Report(room_id, outcome, has_a_room)
        try:
            async with line.turn:
                while own in line.waiting:
                    await self._store_some(id, line)
        finally:
            line.waiting.pop(own, None)
        if outcome.needs_review:
            # If this is lost, it is done before the tournament ends.
            self._core.jobs.do_on_time(Job("tournament-review", f"{room_id}/{outcome.game_id}"), 0)

    async def review_some(self, id: str) -> bool:
        """False once every completed game has its review."""
        waiting = await self._core.require_database().read(
            pairings.unreviewed, id, _REVIEWED_AT_ONCE
        )
        for room_id, game_id in waiting:
            await self._review(room_id, game_id)
        return bool(waiting)

    async def _store_some(self, id: str, line: _Line) -> None:
        async with self._writers:
            some = dict(islice(line.waiting.items(), _STORED_AT_ONCE))
            # Both stores may have been restored, and to different times.
            with contextlib.suppress(Unknown):
                await self._changes.make(pairings.note_outcomes, id, list(some.values()))
        for stored in some:
            line.waiting.pop(stored, None)

    async def _review(self, room_id: str, game_id: str) -> None:
        await self._core.outbox.hurry_rounds(room_id)
        skills = None
        # The game may have been erased.
        with contextlib.suppress(Unknown):
            review = await review_of(self._core, await self._history.game(game_id))
            skills = [seat.skill for seat in review.seats]
        await self._core.require_database().write(pairings.note_review, room_id, skills)


async def review_of(core: Core, game: GameRecord) -> Review:
    before = room_before(game)
    solution = await core.solutions.require(before.rules, "tournaments")
    return await in_steps(review_in_steps(before, game.events, solution))


def _entry_for(change: RoomChange) -> OutcomeEntry | None:
    room = change.room
    if not room.tournament or change.before.result:
        return None
    outcome = outcome_of(room, change.game_id)
    # A game on the same dice is playing from the first.
    if outcome is None or (outcome.status == "playing" and len(room.seats) == 1):
        return None
    return OutcomeEntry(room.version, change.at_ms, room.tournament.id, outcome)
