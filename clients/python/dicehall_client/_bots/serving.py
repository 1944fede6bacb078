"""A bot that stays online, and plays whoever invites it."""

import asyncio
import contextlib
import inspect
import math
from collections.abc import AsyncIterator, Coroutine
from os import PathLike
from pathlib import Path
from typing import Any

import anyio.to_thread

from .. import models
from .._arguments import DEFAULT_URL
from .._async.client import AsyncClient
from .._async.room import AsyncRoom
from .._errors import BadRequest, DicehallError, NotFound, Unauthorized
from .._keyring import restore_player
from .archive import Archive
from .moves import Move, Strategy
from .sitting import Sitting, is_invited, log, needs_bot

_RETRY_SECONDS = 5


def serve_bot(
    strategy: Strategy,
    base_url: str = DEFAULT_URL,
    *,
    name: str = "Bot",
    token: str | None = None,
    api_key: str | None = None,
    seek: str | None = None,
    at_once: int = 20,
    save: str | PathLike[str] | None = None,
) -> None:
    """Print the bot's player id, and then `keep_playing` until interrupted.

    Unless a `token` is given, it is the same declared bot each time, for each service and name.
    """
    player_id, token = restore_player(base_url, api_key, token, bot_name=name)
    print(f"{name} is online as player {player_id}", flush=True)

    async def serve() -> None:
        async with AsyncClient(base_url, token=token, api_key=api_key) as client:
            await keep_playing(strategy, client, seek=seek, at_once=at_once, save=save)

    asyncio.run(serve())


async def keep_playing(
    strategy: Strategy,
    client: AsyncClient,
    *,
    seek: str | None = None,
    at_once: int = 20,
    save: str | PathLike[str] | None = None,
) -> None:
    """Accept invitations and rematches, and play all of the client's rooms, until cancelled.

    With `seek`, it also looks for games of that variant. A strategy that is not `async` runs in a
    thread. If it fails, that is logged, and the bot resigns that round.
    """
    archive = Archive(Path(save), await client.identify()) if save else None
    host = _Host(_in_threads(strategy), client, seek, at_once, archive)
    try:
        await host.serve()
    finally:
        await host.stop()


class _Host:
    def __init__(
        self,
        strategy: Strategy,
        client: AsyncClient,
        seek: str | None,
        at_once: int,
        archive: Archive | None,
    ) -> None:
        self._strategy = strategy
        self._client = client
        self._variant = seek
        self._at_once = at_once
        self._archive = archive
        self._sittings: dict[str, Sitting] = {}
        self._waiting: dict[str, AsyncRoom] = {}
        """Invitations and rematches for which there is no place yet, the oldest first."""
        self._seek: models.Seek | None = None
        self._tasks: set[asyncio.Task[Any]] = set()
        self._changed = asyncio.Event()

    async def serve(self) -> None:
        self._run(self._read_inbox())
        while True:
            for task in [each for each in self._tasks if each.done()]:
                self._tasks.remove(task)
                task.result()
            self._changed.clear()
            await self._fill_places()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_RETRY_SECONDS):
                    await self._changed.wait()

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._is_seeking:
            with contextlib.suppress(DicehallError, TimeoutError):
                async with asyncio.timeout(1):
                    await self._client.end_seek()

    @property
    def _is_seeking(self) -> bool:
        return self._seek is not None and self._seek.status == "waiting"

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        task.add_done_callback(lambda _: self._changed.set())
        self._tasks.add(task)

    async def _read_inbox(self) -> None:
        while True:
            async with (
                _outlasting("Cannot follow the inbox"),
                contextlib.aclosing(self._client.inbox()) as messages,
            ):
                async for message in messages:
                    self._hear(message)
                    self._changed.set()

    def _hear(self, message: models.InboxMessage) -> None:
        match message:
            case models.WholeInbox():
                self._seek, self._waiting = message.seek, {}
                for state in (*message.rooms, *reversed(message.invitations)):
                    self._consider(state)
                self._catch_up({state.id for state in (*message.rooms, *message.invitations)})
            case models.RoomMessage() | models.InvitationMessage():
                self._consider(message.room)
            case models.GoneMessage():
                self._waiting.pop(message.room_id, None)
                if message.room_id in self._sittings:
                    self._sittings[message.room_id].doubt()
            case models.SeekMessage():
                self._seek = message.seek

    def _consider(self, state: models.Room) -> None:
        room = AsyncRoom(self._client._session, state)
        is_new_game = is_invited(room) or (state.status == "finished" and needs_bot(room))
        # A match cannot wait, and its seek has kept a place for it.
        if (
            is_new_game
            and state.id not in self._sittings
            and not (is_invited(room) and state.matched)
        ):
            self._waiting[state.id] = room
            return
        self._waiting.pop(state.id, None)
        if state.id in self._sittings:
            self._sittings[state.id].hear(state)
        elif is_new_game or needs_bot(room):
            self._sit(room)

    def _sit(self, room: AsyncRoom) -> None:
        self._sittings[room.id] = sitting = Sitting(room, self._strategy, self._archive)

        async def play() -> None:
            try:
                await sitting.play()
            finally:
                del self._sittings[room.id]

        self._run(play())

    def _catch_up(self, shown: set[str]) -> None:
        """A round that ended while the bot was away is not in its inbox."""
        for room_id in self._sittings.keys() - shown:
            self._sittings[room_id].doubt()
        if self._archive:
            self._run(self._archive_saved_games(self._archive))

    async def _archive_saved_games(self, archive: Archive) -> None:
        async with _outlasting("Cannot save earlier rounds"):
            for status in (None, "closed"):
                for state in await self._client.saved_games(status=status):
                    await archive.keep_rounds_of(AsyncRoom(self._client._session, state))

    async def _fill_places(self) -> None:
        while self._waiting and self._free_places() > 0:
            self._sit(self._waiting.pop(next(iter(self._waiting))))
        if self._variant and self._free_places() > 0 and not self._is_seeking:
            async with _outlasting("Cannot seek"):
                await self._seek_again(self._variant)

    def _free_places(self) -> int:
        taken = sum(sitting.takes_a_place for sitting in self._sittings.values())
        return self._at_once - taken - self._is_seeking

    async def _seek_again(self, variant: str) -> None:
        """Only once its last match has begun: until then, that seek may be needed again."""
        last = self._seek = await self._client.get_seek()
        if last and last.room_id:
            with contextlib.suppress(NotFound):
                if (await self._client.room(last.room_id)).state.status == "lobby":
                    return
        if not self._is_seeking:
            self._seek = await self._client.seek(variant)


@contextlib.asynccontextmanager
async def _outlasting(what: str) -> AsyncIterator[None]:
    """An outage is logged and waited out. What could never succeed is raised."""
    try:
        yield
    except (BadRequest, Unauthorized):
        raise
    except DicehallError as error:
        log.warning("%s: %s", what, error)
        await asyncio.sleep(_RETRY_SECONDS)


def _in_threads(strategy: Strategy) -> Strategy:
    limiter = anyio.CapacityLimiter(math.inf)

    async def choose(room: models.Room) -> Move:
        move = await anyio.to_thread.run_sync(
            strategy, room, abandon_on_cancel=True, limiter=limiter
        )
        return await move if inspect.isawaitable(move) else move

    return choose
