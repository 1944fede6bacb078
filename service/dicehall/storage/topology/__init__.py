"""Which Redis server holds a key: the only one, Sentinel's primary, or a Cluster shard."""

from urllib.parse import urlsplit

from redis.asyncio.connection import parse_url
from redis.exceptions import RedisError

from dicehall.common.errors import CannotStart

from .base import Address, Options, Topology
from .cluster import ClusterTopology
from .sentinel import SentinelTopology
from .single import SingleTopology

__all__ = ["Address", "ClusterTopology", "Topology", "topology_from"]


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
        options: Options = dict(parse_url(url))
        host = options.get("path") or options.pop("host", "localhost")
        return SingleTopology(
            (host, 0 if "path" in options else options.pop("port", 6379)), options
        )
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
