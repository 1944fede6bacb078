"""What is checked of Redis before the service starts."""

from typing import Any

from redis.exceptions import NoPermissionError, ResponseError

from dicehall.common.errors import CannotStart

from .database import Database, Script, describe
from .pipeline import Pipeline
from .topology import FAILURES, ClusterTopology

_MISSING_RIGHTS = Script(__name__, "missing_rights")

_OLDEST_MAJOR_VERSION = 7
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
    "INFO": "its settings for persistence and eviction were not checked",
    "TIME": "this node goes by its own clock. Keep the nodes' clocks in step",
    "SCAN 0": "erasing a player may miss rooms that they have not used lately",
}


async def inspect(database: Database) -> list[str]:
    """Warnings about what could lose rooms. Raises if this Redis cannot be used."""
    try:
        await database.topology.refresh()
        pipelines = map(database.pipeline, database.topology.primaries)
        found = [warning for each in pipelines for warning in await _inspect(database, each)]
    except NoPermissionError as error:
        raise CannotStart(f"The Redis user lacks a right: {describe(error)}") from None
    except FAILURES as error:
        raise CannotStart(f"Cannot reach Redis at {database.topology}: {describe(error)}") from None
    return list(dict.fromkeys(found))


async def _inspect(database: Database, server: Pipeline) -> list[str]:
    greeting: list[Any] = await server.send(("HELLO", 2))
    version, mode = (greeting[greeting.index(name) + 1].decode() for name in (b"version", b"mode"))
    if int(version.split(".")[0]) < _OLDEST_MAJOR_VERSION:
        raise CannotStart(f"Redis {version} is too old. Use version 7 or later.")
    if mode == "cluster" and not isinstance(database.topology, ClusterTopology):
        raise CannotStart("This Redis is a cluster. Begin its URL with redis+cluster://.")
    if mode == "sentinel":
        raise CannotStart("This is a Sentinel. Begin its URL with redis+sentinel://.")
    if missing := await _missing(server, _needed(database)):
        raise CannotStart(f"The Redis user needs {_as_rules(missing)}. See docs/operating.md.")
    warnings = [
        f"The Redis user may not run {command.split()[0]}, so {without}."
        for command, without in _WITHOUT.items()
        if await _missing(server, [command])
    ]
    return warnings + await _risky_settings(server)


def _needed(database: Database) -> list[str]:
    key = "dicehall:{0}:any"
    commands = _COMMANDS.replace("KEY", key).replace("CHANNEL", database.channel(key)).split(",")
    commands.append("DEL dicehall:any")
    commands += [] if isinstance(database.topology, ClusterTopology) else ["MULTI", "EXEC"]
    return [*commands, *(["WAIT 1 1"] if database.replicas else [])]


async def _missing(server: Pipeline, commands: list[str]) -> list[str]:
    try:
        missing = await server.send(("EVAL", _MISSING_RIGHTS.source, 0, *commands))
    except NoPermissionError:
        raise
    except ResponseError:
        # A command that an operator has renamed away is unknown, and the script fails on it.
        if len(commands) > 1:
            return [each for command in commands for each in await _missing(server, [command])]
        return commands
    return [command.decode() for command in missing]


def _as_rules(commands: list[str]) -> str:
    names = {command.split()[0].lower() for command in commands}
    rules = " ".join(f"+{name}" for name in sorted(names))
    return f"{rules}, on the keys ~dicehall:* and the channels &dicehall:*"


async def _risky_settings(server: Pipeline) -> list[str]:
    try:
        report: bytes = await server.send(("INFO",))
    except ResponseError:
        return []
    info = dict(line.split(":", 1) for line in report.decode().splitlines() if ":" in line)
    warnings = []
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        warnings.append(f"Redis would evict rooms ({policy}). Set maxmemory-policy noeviction.")
    if info.get("aof_enabled") == "0":
        warnings.append("Redis would lose moves in a restart. Set appendonly yes.")
    return warnings
