"""A serving bot among all its rooms: which of them get its places."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Collection, Coroutine
from dataclasses import dataclass, field
from typing import Any

from .. import models
from .._async.client import AsyncClient
from .._async.room import AsyncRoom
from .._errors import BadRequest, Conflict, DicehallError, Forbidden, NotFound, Unauthorized
from .archive import Archive
from .moves import Strategy
from .queue import Queue
from .seeking import Seeker
from .sitting import Sitting, is_invited, log, needs_bot

_RETRY_SECONDS = 5


@dataclass
class Host:
    strategy: Strategy
    client: AsyncClient
    seeker: Seeker
    variants: Collection[str]
    """Those that it accepts. With none, it accepts any."""
    at_once: int
    archive: Archive | None
    report: Callable[[str], None]
    _sittings: dict[str, Sitting] = field(default_factory=dict)
    _queue: Queue = field(default_factory=Queue)
    _tasks: set[asyncio.Task[Any]] = field(default_factory=set)
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def serve(self) -> None:
        self.run(self._read_inbox())
        while True:
            await self._wait_for_change()
            for task in [each for each in self._tasks if each.done()]:
                self._tasks.remove(task)
                task.result()
            async with outlasting("Cannot seek"):
                await self._fill_places()

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self.seeker.is_waiting:
            with contextlib.suppress(DicehallError, TimeoutError):
                async with asyncio.timeout(1):
                    await self.client.end_seek()

    async def _wait_for_change(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_RETRY_SECONDS):
                await self._changed.wait()
        self._changed.clear()

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        task.add_done_callback(lambda _: self._changed.set())
        self._tasks.add(task)

    async def _read_inbox(self) -> None:
        while True:
            async with (
                outlasting("Cannot follow the inbox"),
                contextlib.aclosing(self.client.inbox()) as messages,
            ):
                async for message in messages:
                    self._hear(message)
                    self._changed.set()

    def _hear(self, message: models.InboxMessage) -> None:
        match message:
            case models.WholeInbox():
                self.seeker.seek = message.seek
                for state in (*message.rooms, *reversed(message.invitations)):
                    self._consider(state)
                self._catch_up({state.id for state in (*message.rooms, *message.invitations)})
            case models.RoomMessage() | models.InvitationMessage():
                self._consider(message.room)
            case models.GoneMessage():
                self._queue.discard(message.room_id)
                if message.room_id in self._sittings:
                    self._sittings[message.room_id].doubt()
            case models.SeekMessage():
                self.seeker.seek = message.seek

    def _consider(self, state: models.Room) -> None:
        room = AsyncRoom(self.client._session, state)
        is_rematch = state.status == "finished" and needs_bot(room)
        if state.id in self._sittings:
            self._sittings[state.id].hear(state)
        elif is_rematch or (is_invited(room) and not (state.matched or state.tournament)):
            if self.variants and state.variant.id not in self.variants:
                self.run(_decline(room))
            else:
                self._queue.add(room)
        else:
            self._queue.discard(state.id)
            # A match or a tournament cannot wait, and the bot has asked for it.
            if is_invited(room) or needs_bot(room):
                self._sit(room)

    def _sit(self, room: AsyncRoom) -> None:
        sitting = Sitting(room, self.strategy, self.archive, self.report)
        self._sittings[room.id] = sitting

        async def play() -> None:
            try:
                is_still_there = await sitting.play()
            finally:
                del self._sittings[room.id]
            self._queue.send_back(room)
            if is_still_there:
                self._consider(room.state)

        self.run(play())

    def _catch_up(self, shown: set[str]) -> None:
        """A round that ended while the bot was away is not in its inbox."""
        self._queue.keep_only(shown)
        for room_id in self._sittings.keys() - shown:
            self._sittings[room_id].doubt()
        if self.archive:
            self.run(self._archive_saved_games(self.archive))

    async def _archive_saved_games(self, archive: Archive) -> None:
        async with outlasting("Cannot save earlier rounds"):
            for status in (None, "closed"):
                for state in await self.client.saved_games(status=status):
                    await archive.keep_rounds_of(AsyncRoom(self.client._session, state))

    async def _fill_places(self) -> None:
        """A waiting seek keeps the last place, unless someone has asked for it."""
        while self._queue and (free := self.at_once - len(self._playing())) > 0:
            if free > self.seeker.is_waiting:
                self._sit(self._queue.take_next(self._playing()))
            elif not await self.seeker.give_way():
                return
        if len(self._playing()) < self.at_once:
            await self.seeker.go_on()

    def _playing(self) -> list[AsyncRoom]:
        return [sitting.room for sitting in self._sittings.values() if sitting.takes_a_place]


async def _decline(room: AsyncRoom) -> None:
    async with outlasting("Cannot decline"):
        with contextlib.suppress(Conflict, Forbidden, NotFound):
            if is_invited(room):
                await room.decline()
            elif room.state.seats[room.seats[0]].wants_rematch is None:
                await room.rematch(agree=False)


@contextlib.asynccontextmanager
async def outlasting(what: str) -> AsyncIterator[None]:
    """An outage is logged and waited out. What could never succeed is raised."""
    try:
        yield
    except (BadRequest, Unauthorized):
        raise
    except DicehallError as error:
        log.warning("%s: %s", what, error)
        await asyncio.sleep(_RETRY_SECONDS)
