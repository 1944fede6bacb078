"""What is checked of Redis before the service starts."""

import contextlib
from collections.abc import Iterator

from redis.exceptions import AskError, MovedError, NoPermissionError, ResponseError

from dicehall.common.errors import CannotStart

from .client import RedisClient, Script
from .failures import FAILURES, describe
from .info import read_info
from .pipeline import Pipeline
from .replies import as_dict
from .topology import Address, ClusterTopology, Topology

_MISSING_RIGHTS = Script(__name__, "missing_rights")

_OLDEST_MAJOR_VERSION = 7
_TAGS_FOR_EVERY_SLOT = 110_000
# Redis judges a right by a whole command, so each has arguments that would do.
_COMMANDS = """
    PING, EVALSHA 0 1 KEY, DEL KEY, EXISTS KEY, GET KEY, SET KEY 1, PTTL KEY,
    PEXPIRE KEY 1, PEXPIREAT KEY 1, PEXPIRETIME KEY, HGET KEY 1, HMGET KEY 1, HGETALL KEY,
    HSET KEY 1 1, HDEL KEY 1, HINCRBY KEY 1 1, RPUSH KEY 1, LPOP KEY, LLEN KEY, LINDEX KEY 1,
    LRANGE KEY 1 1, LTRIM KEY 1 1, ZADD KEY 1 1, ZREM KEY 1, ZSCORE KEY 1, ZRANGE KEY 1 1,
    ZCARD KEY, ZREMRANGEBYSCORE KEY 1 1, SPUBLISH CHANNEL 1, SSUBSCRIBE CHANNEL,
    SUNSUBSCRIBE CHANNEL
"""
_WITHOUT = {
    "INFO": (
        "its persistence, eviction and memory are not checked, and a lone server's replicas are "
        "awaited only with --wait-for-replicas"
    ),
    "TIME": "this node goes by its own clock. Keep the nodes' clocks in step",
    "SCAN 0": (
        "an earlier release's rooms are converted only when they are read, erasing a player "
        "may miss those, and tournaments stop for good if the database is restored"
    ),
}
_PERSIST = "Set `appendonly yes` and `appendfsync always`."
_KEYS_AND_CHANNELS = "the keys ~dicehall:* and the channels &dicehall:*"
_NAMES_IN_CERTIFICATES = (
    "Have Redis announce the names in its certificates (cluster-announce-hostname and "
    "cluster-preferred-endpoint-type hostname, or Sentinel's announce-hostnames), or add "
    "ssl_check_hostname=false to the URL."
)


async def inspect(redis: RedisClient, allows_volatile: bool) -> list[str]:
    """Warnings for the operator. Raises if this Redis cannot be used."""
    warnings = []
    with explaining_failure(redis.topology):
        await redis.topology.refresh()
        for primary in redis.topology.primaries:
            await _check_kind(redis.topology, redis.pipeline(primary))
            warnings += await _check_rights(redis, primary)
            warnings += await _check_persistence(redis, primary, allows_volatile)
    return list(dict.fromkeys(warnings))


@contextlib.contextmanager
def explaining_failure(topology: Topology) -> Iterator[None]:
    try:
        yield
    except NoPermissionError as error:
        raise CannotStart(
            f"The Redis user lacks a right: {describe(error)}. It needs the commands in "
            f"docs/operating/redis.md, on {_KEYS_AND_CHANNELS}."
        ) from None
    except ResponseError as error:
        raise CannotStart(f"Redis at {topology} answered: {describe(error)}") from None
    except FAILURES as error:
        hint = f" {_NAMES_IN_CERTIFICATES}" if "IP address mismatch" in str(error) else ""
        raise CannotStart(f"Cannot reach Redis at {topology}: {describe(error)}{hint}") from None


async def _check_kind(topology: Topology, server: Pipeline) -> None:
    greeting = as_dict(await server.send(("HELLO", 2)))
    version, mode = greeting[b"version"].decode(), greeting[b"mode"]
    if int(version.split(".")[0]) < _OLDEST_MAJOR_VERSION:
        raise CannotStart(f"Redis {version} is too old. Use version 7 or later.")
    if mode == b"cluster" and not isinstance(topology, ClusterTopology):
        raise CannotStart("This Redis is a cluster. Begin its URL with redis+cluster://.")
    if mode == b"sentinel":
        raise CannotStart("This is a Sentinel. Begin its URL with redis+sentinel://.")


async def _check_rights(redis: RedisClient, primary: Address) -> list[str]:
    needed = _needed(redis, primary)
    missing = await _missing(redis, primary, [*needed, *_WITHOUT])
    if names := {command.split()[0].lower() for command in missing if command in needed}:
        rules = " ".join(f"+{name}" for name in sorted(names))
        raise CannotStart(
            f"The Redis user needs {rules}, on {_KEYS_AND_CHANNELS}. See docs/operating/redis.md."
        )
    return [
        f"The Redis user may not run {command.split()[0]}, so {_WITHOUT[command]}."
        for command in missing
    ]


def _needed(redis: RedisClient, primary: Address) -> list[str]:
    key = "dicehall:{0}:any"
    commands = _COMMANDS.replace("KEY", key).replace("CHANNEL", redis.channel(key)).split(",")
    commands.append("DEL dicehall:any")
    commands += ["MULTI", "EXEC"] if redis.topology.allows_transactions else []
    return [*commands, *(["WAIT 1 1"] if redis.replicas.awaited(primary) else [])]


async def _missing(redis: RedisClient, primary: Address, commands: list[str]) -> list[str]:
    # The script uses no key, but some hosted services refuse one that names none.
    keys = (f"dicehall:{{{number}}}:any" for number in range(_TAGS_FOR_EVERY_SLOT))
    check = "EVAL", _MISSING_RIGHTS.source, 1
    for key in (key for key in keys if redis.topology.address_of(key) == primary):
        try:
            missing = await redis.pipeline(primary).send((*check, key, *commands))
        except MovedError:
            raise
        except AskError:
            continue  # That key's slot is migrating.
        return [command.decode() for command in missing]
    return []


async def _check_persistence(
    redis: RedisClient, primary: Address, allows_volatile: bool
) -> list[str]:
    info = await read_info(redis.pipeline(primary))
    losses, risks = [], []
    policy = info.get("maxmemory_policy", "noeviction")
    if policy != "noeviction" and info.get("maxmemory") != "0":
        losses.append(f"Redis would evict games ({policy}). Set `maxmemory-policy noeviction`.")
    elif policy != "noeviction":
        risks.append(f"With a maxmemory, Redis would evict games ({policy}). Use noeviction.")
    if info.get("aof_enabled") == "0" and not redis.topology.replicas[primary]:
        losses.append(f"Redis would lose games in a restart. {_PERSIST}")
    elif info.get("aof_enabled") == "0":
        risks.append(f"A primary that restarts empty empties its replicas. {_PERSIST}")
    if losses and not allows_volatile:
        raise CannotStart(" ".join([*losses, "If they may be lost, give --allow-volatile-redis."]))
    return losses + risks
