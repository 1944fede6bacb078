"""Which Redis server holds a key: the only one, Sentinel's primary, or a Cluster shard."""

from bisect import bisect_right
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import Sentinel
from redis.backoff import NoBackoff
from redis.crc import key_slot
from redis.exceptions import ClusterDownError, ConnectionError, RedisError

from dicehall.common.errors import CannotStart

from .patience import patience

Address = tuple[str, int]

FAILURES = (RedisError, OSError, TimeoutError)

_DISCOVERY_SECONDS = 1.0
_DEFAULTS: dict[str, Any] = {"socket_connect_timeout": None, "socket_keepalive": True}


async def _connect_to_primary(connection: AbstractConnection) -> None:
    """A primary that comes back as a replica would answer reads from a history that was lost."""
    await connection.on_connect()
    # Unlike ROLE and INFO, HELLO is open to every user.
    await connection.send_command("HELLO", 2)
    greeting: Any = await connection.read_response()
    if greeting[greeting.index(b"role") + 1] == b"replica":
        raise ConnectionError("This server is a replica, and not the primary.")


_REQUIRED: dict[str, Any] = {
    "protocol": 2,
    # Or it would send CLIENT SETINFO, which takes a right that Redis 7.0 cannot grant.
    "driver_info": None,
    "decode_responses": False,
    # Connections are timed and checked here. redis-py's way would break a subscription.
    "socket_timeout": None,
    "health_check_interval": 0,
    "redis_connect_func": _connect_to_primary,
}


class Topology:
    """One server. Subclasses find theirs in `refresh`."""

    moves = False
    """Whether a key's server can change."""

    def __init__(self, seeds: list[Address], options: dict[str, Any]) -> None:
        self._seeds = seeds
        self._connection_class = options.pop("connection_class", Connection)
        self._options = _DEFAULTS | options | _REQUIRED
        self.primaries = seeds[:1]
        self.database = int(options.get("db", 0))

    def __str__(self) -> str:
        return ", ".join(f"{host}:{port}" if port else host for host, port in self._seeds)

    def address_of(self, key: str) -> Address:
        return self.primaries[0]

    async def refresh(self) -> None:
        pass

    async def close(self) -> None:
        pass

    def connection_to(self, address: Address) -> AbstractConnection:
        host, port = address
        options = self._options | {"host": host, "port": port}
        if "path" in options:
            del options["host"], options["port"], options["socket_keepalive"]
        connection: AbstractConnection = self._connection_class(**options)
        return connection


class SentinelTopology(Topology):
    moves = True

    def __init__(self, seeds: list[Address], options: dict[str, Any], service: str) -> None:
        sentinel_options = {
            "username": options.pop("sentinel_username", None),
            "password": options.pop("sentinel_password", None),
            "ssl": "connection_class" in options,
            "socket_timeout": _DISCOVERY_SECONDS,
            "socket_connect_timeout": _DISCOVERY_SECONDS,
            "retry": Retry(NoBackoff(), 0),
            "protocol": 2,
        } | {name: value for name, value in options.items() if name.startswith("ssl_")}
        super().__init__(seeds, options)
        self._service = service
        self._sentinels = Sentinel(seeds, sentinel_kwargs=sentinel_options)

    async def refresh(self) -> None:
        self.primaries = [await self._sentinels.discover_master(self._service)]

    async def close(self) -> None:
        for sentinel in self._sentinels.sentinels:
            await sentinel.aclose()


class ClusterTopology(Topology):
    moves = True

    def __init__(self, seeds: list[Address], options: dict[str, Any]) -> None:
        super().__init__(seeds, options)
        # Any node may be asked about slots, and a replica redirects reads by itself.
        del self._options["redis_connect_func"]
        self._known = list(seeds)
        self._first_slots = [0]
        self._owners = seeds[:1]

    def address_of(self, key: str) -> Address:
        return self._owners[bisect_right(self._first_slots, key_slot(key.encode())) - 1]

    async def refresh(self) -> None:
        for address in self._known[:-1]:
            try:
                return await self._learn_from(address)
            except FAILURES:
                continue
        return await self._learn_from(self._known[-1])

    async def _learn_from(self, address: Address) -> None:
        connection = self.connection_to(address)
        try:
            async with patience(_DISCOVERY_SECONDS):
                await connection.send_command("CLUSTER", "SLOTS")
                reply: Any = await connection.read_response()
        finally:
            await connection.disconnect(nowait=True)
        shards = sorted(
            (first, [((host or b"").decode() or address[0], port) for host, port, *_ in servers])
            for first, _last, *servers in reply
        )
        if not shards:
            raise ClusterDownError("The cluster has no slots assigned.")
        self._first_slots = [first for first, _ in shards]
        self._owners = [servers[0] for _, servers in shards]
        self.primaries = list(dict.fromkeys(self._owners))
        everyone = [server for _, servers in shards for server in servers]
        self._known = list(dict.fromkeys([address, *everyone, *self._seeds]))


def topology_from(url: str) -> Topology:
    try:
        topology = _parse(url)
        topology.connection_to(topology.primaries[0])
    except (ValueError, TypeError, RedisError):
        # The reason is withheld because it may quote the URL, password and all.
        raise CannotStart(
            "The Redis URL is not valid. Use redis://HOST:PORT/DB, unix:///PATH, "
            "redis+sentinel://HOST:PORT,HOST:PORT/SERVICE or redis+cluster://HOST:PORT,HOST:PORT "
            "(rediss for TLS), with only options that redis-py knows."
        ) from None
    return topology


def _parse(url: str) -> Topology:
    scheme, _, rest = url.partition("://")
    scheme, _, kind = scheme.partition("+")
    if not kind:
        options: dict[str, Any] = dict(parse_url(url))
        host = options.get("path") or options.pop("host", "localhost")
        return Topology([(host, 0 if "path" in options else options.pop("port", 6379))], options)
    location, _, query = rest.partition("?")
    authority, _, path = location.partition("/")
    credentials, at, hosts = authority.rpartition("@")
    service, _, database = path.partition("/")
    options = dict(parse_url(f"{scheme}://{credentials}{at}/{database}?{query}"))
    if kind == "sentinel" and service:
        return SentinelTopology(_addresses(hosts, 26379), options, service)
    if kind == "cluster" and service in ("", "0"):
        return ClusterTopology(_addresses(hosts, 6379), options)
    raise ValueError(kind)


def _addresses(hosts: str, default_port: int) -> list[Address]:
    parsed = [urlsplit(f"//{host}") for host in hosts.split(",")]
    return [(each.hostname or "localhost", each.port or default_port) for each in parsed]
