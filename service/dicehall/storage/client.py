"""Running scripts on whichever server holds their keys, through restarts and failovers."""

import asyncio
import contextlib
import hashlib
import time
from collections.abc import Coroutine, Iterable, Sequence
from importlib.resources import files
from typing import Any

from redis import exceptions

from dicehall.common import metrics
from dicehall.common.errors import MaybeStored, Unavailable
from dicehall.common.logs import log

from .exchange import Argument, Command
from .failures import FAILURES, NotReplicated, describe
from .patience import patience
from .pipeline import Pipeline
from .replicas import Replicas
from .topology import Address, Topology

_PAUSES_BEFORE_RETRY = (0, 0.05, 0.2)
_PASSING = (
    exceptions.ConnectionError,
    exceptions.ReadOnlyError,
    exceptions.MovedError,
    exceptions.TryAgainError,
    exceptions.ClusterDownError,
    ConnectionError,
)
_WARNING_INTERVAL_SECONDS = 5
_READY_SECONDS = 0.75


def lua(module: str, name: str) -> bytes:
    """A file from the `lua` folder beside a module."""
    return files(module.rpartition(".")[0]).joinpath("lua", f"{name}.lua").read_bytes()


class Script:
    """Each is safe to run twice, since its reply may be lost."""

    def __init__(
        self, module: str, name: str, uses: bytes = b"", even_when_full: bool = False
    ) -> None:
        flags, _, body = lua(module, name).partition(b"\n")
        self.source = b"\n".join(
            [b"#!lua flags=allow-oom" if even_when_full else flags, uses, body]
        )
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class RedisClient:
    def __init__(self, topology: Topology, replicas: int | None = None) -> None:
        """`replicas` is how many a durable write waits for. By default the topology says."""
        self.topology = topology
        self.replicas = Replicas(topology, replicas)
        self._pipelines: dict[tuple[Address, bool], Pipeline] = {}
        self._refreshing: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    def run(
        self, script: Script, keys: Sequence[str], *arguments: Argument, durable: bool = False
    ) -> Coroutine[Any, Any, Any]:
        """The script's reply. A `durable` one also waits for the replicas."""
        command = ("EVALSHA", script.sha, len(keys), *keys, *arguments)
        return self.call(keys[0], command, durable, script.source)

    def ask(
        self, verb: str, key: str, *arguments: Argument, durable: bool = False
    ) -> Coroutine[Any, Any, Any]:
        """The reply to a plain command whose first argument is its key."""
        return self.call(key, (verb, key, *arguments), durable)

    async def call(
        self, key: str, command: Command, durable: bool = False, source: bytes = b""
    ) -> Any:
        """With EVALSHA, `source` is for a server that does not know the script."""
        pauses = iter(_PAUSES_BEFORE_RETRY)
        while True:
            try:
                return await self._send(key, command, durable)
            except exceptions.NoScriptError:
                command = ("EVAL", source, *command[2:])
            except FAILURES as error:
                self.note_failure(error)
                pause = next(pauses, None)
                if pause is None or not isinstance(error, _PASSING):
                    self._start_refresh()
                    raise _unavailable(error) from error
                await asyncio.sleep(pause)
                await self.refresh()

    def awaits_replicas(self, key: str) -> bool:
        """Whether a durable write to this key waits for any."""
        return self.replicas.awaited(self.topology.address_of(key)) != 0

    async def _send(self, key: str, command: Command, durable: bool) -> Any:
        address = self.topology.address_of(key)
        replicas = self.replicas.awaited(address) if durable else 0
        if replicas is None:
            raise ConnectionError("The primary's replicas have not been counted yet.")
        try:
            reply = await self.pipeline(address, waits=replicas > 0).send(command, replicas)
        except NotReplicated as error:
            self.replicas.note_missing(address, error.missing)
            raise
        except exceptions.ReadOnlyError:
            # The connection for reads would never find out that the server has been demoted.
            await self.pipeline(address).close()
            raise
        except exceptions.MovedError:
            raise
        except exceptions.AskError as redirect:
            # The slot is being migrated, and these keys have already gone.
            importer = redirect.host, redirect.port
            if durable:
                replicas = self.replicas.awaited(importer) or replicas
            return await self._send_to_importer(importer, command, replicas)
        if replicas:
            self.replicas.note_missing(address, 0)
        return reply

    async def _send_to_importer(self, address: Address, command: Command, replicas: int) -> Any:
        importer = self.pipeline(address, waits=replicas > 0)
        asking = importer.send(("ASKING",))
        return (await asyncio.gather(asking, importer.send(command, replicas)))[1]

    async def ask_each(self, command: str, keys: Iterable[str], *arguments: Argument) -> list[Any]:
        """One reply for each key, or the error met. Cheaper than `call`, but with no retry."""
        address_of = self.topology.address_of
        asked = [self.pipeline(address_of(key)).send((command, key, *arguments)) for key in keys]
        return await asyncio.gather(*asked, return_exceptions=True)

    async def ask_server(self, key: str, *commands: Command) -> list[Any]:
        """As `ask_each`, for several commands to the server that holds one key."""
        pipeline = self.pipeline(self.topology.address_of(key))
        return await asyncio.gather(*map(pipeline.send, commands), return_exceptions=True)

    def pipeline(self, address: Address, waits: bool = False) -> Pipeline:
        """Writes that wait for replicas have a connection of their own, so that reads do not."""
        if (address, waits) not in self._pipelines:
            self._pipelines[address, waits] = Pipeline(
                self.topology.connection_to(address), self.topology.allows_transactions
            )
        return self._pipelines[address, waits]

    def channel(self, key: str) -> str:
        """Channels, unlike keys, are common to all of a server's databases."""
        return f"{key}:db{self.topology.database}" if self.topology.database else key

    async def refresh(self) -> None:
        """Look again for where keys live. Callers that come together share one look."""
        await asyncio.shield(self._start_refresh())

    async def follow_topology(self) -> None:
        """A demoted primary goes on answering for a while, so errors alone would tell too late."""
        while True:
            await asyncio.sleep(self.topology.refresh_seconds)
            await self.refresh()

    def _start_refresh(self) -> asyncio.Task[None]:
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(self._refresh())
        return self._refreshing

    async def _refresh(self) -> None:
        try:
            await self.topology.refresh()
        except FAILURES as error:
            self.note_failure(error)
        self.replicas.report()

    async def is_reachable(self) -> bool:
        """Whether any shard answers: one that is down must not take every node out of service."""
        pings = [asyncio.create_task(self._answers(each)) for each in self.topology.primaries]
        try:
            async with patience(_READY_SECONDS):
                for ping in asyncio.as_completed(pings):
                    if await ping:
                        return True
        except TimeoutError:
            pass
        finally:
            for task in pings:
                task.cancel()
        return False

    async def _answers(self, address: Address) -> bool:
        # A second try, because the first may only find that an old connection has died.
        for _ in range(2):
            with contextlib.suppress(*FAILURES):
                return bool(await self.pipeline(address).send(("PING",)))
        return False

    def note_failure(self, error: BaseException) -> None:
        metrics.REDIS_ERRORS.inc()
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _WARNING_INTERVAL_SECONDS
            log.warning("redis failed", error=describe(error))

    async def close(self) -> None:
        if self._refreshing:
            self._refreshing.cancel()
        for pipeline in list(self._pipelines.values()):
            await pipeline.close()
        await self.topology.close()


def _unavailable(error: BaseException) -> Unavailable:
    if isinstance(error, exceptions.OutOfMemoryError):
        return Unavailable("store_unavailable", "The service's store is full. Try again later.")
    cause = "The service cannot use its store at the moment"
    if isinstance(error, NotReplicated):
        cause = f"The service's store is missing a replica: {error}"
    return MaybeStored(
        "store_unavailable",
        f"{cause}. Try again shortly, with the same Idempotency-Key: a command may have been "
        "stored already.",
    )
