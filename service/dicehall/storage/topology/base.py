"""What all topologies have in common."""

import asyncio
from abc import ABC, abstractmethod
from typing import Any

from redis.asyncio.connection import AbstractConnection, Connection
from redis.exceptions import ConnectionError

from dicehall.storage.failures import FAILURES
from dicehall.storage.pipeline import Pipeline
from dicehall.storage.replies import as_dict

Address = tuple[str, int]
Options = dict[str, Any]

_DISCOVERY_SECONDS = 1.0
_DEFAULTS: Options = {"socket_connect_timeout": None, "socket_keepalive": True}
_REQUIRED: Options = {
    "protocol": 2,
    # Or it would send CLIENT SETINFO, which takes a right that Redis 7.0 cannot grant.
    "driver_info": None,
    "decode_responses": False,
    # Connections are timed and checked here. redis-py's way would break a subscription.
    "socket_timeout": None,
    "health_check_interval": 0,
}


class Topology(ABC):
    refresh_seconds = 1.0
    allows_transactions = True
    """Whether any two keys on one server may be in a transaction."""

    def __init__(self, seeds: list[Address], options: Options) -> None:
        self._seeds = seeds
        self._options = options
        self.database = int(options.get("db", 0))
        self.primaries = seeds[:1]
        self.replicas: dict[Address, int] = {}
        """How many replicas of each primary must have a write, for any failover to keep it.

        It is empty until the first refresh.
        """

    def __str__(self) -> str:
        return ", ".join(f"{host}:{port}" if port else host for host, port in self._seeds)

    def address_of(self, key: str) -> Address:
        return self.primaries[0]

    def connection_to(self, address: Address) -> AbstractConnection:
        return connection_to(address, self._options | {"redis_connect_func": _refuse_a_replica})

    @abstractmethod
    async def refresh(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...


class DiscoveredTopology(Topology):
    """Other servers, its *informants*, tell where the primaries are."""

    def __init__(self, seeds: list[Address], options: Options, informant_options: Options) -> None:
        super().__init__(seeds, options)
        self._informants = seeds
        self._informant_options = informant_options
        self._pipelines: dict[Address, Pipeline] = {}

    async def refresh(self) -> None:
        """The informant that answers is asked first next time."""
        for address in self._informants:
            if address not in self._pipelines:
                connection = connection_to(address, self._informant_options)
                self._pipelines[address] = Pipeline(connection, reply_seconds=_DISCOVERY_SECONDS)
            try:
                await self._learn_from(address, self._pipelines[address])
            except FAILURES as error:
                failure = error
            else:
                self._informants = list(dict.fromkeys([address, *self._informants]))
                return
        raise failure

    async def close(self) -> None:
        await asyncio.gather(*(pipeline.close() for pipeline in self._pipelines.values()))

    @abstractmethod
    async def _learn_from(self, asked: Address, informant: Pipeline, /) -> None: ...


def connection_to(address: Address, options: Options) -> AbstractConnection:
    host, port = address
    options = _DEFAULTS | options | _REQUIRED | {"host": host, "port": port}
    if "path" in options:
        del options["host"], options["port"], options["socket_keepalive"]
    connection: AbstractConnection = options.pop("connection_class", Connection)(**options)
    return connection


async def _refuse_a_replica(connection: AbstractConnection) -> None:
    """A primary that comes back as a replica would answer reads from a history that was lost."""
    await connection.on_connect()
    # Unlike ROLE and INFO, HELLO is open to every user.
    await connection.send_command("HELLO", 2)
    greeting: Any = await connection.read_response()
    if as_dict(greeting)[b"role"] == b"replica":
        raise ConnectionError("This server is a replica, and not the primary.")
