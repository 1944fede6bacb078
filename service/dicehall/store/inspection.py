"""What is checked of Redis before the service starts."""

from ..errors import CannotStart
from .link import Link, describe
from .topology import FAILURES, Address, ClusterTopology

_OLDEST_MAJOR_VERSION = 7


async def inspect(link: Link) -> list[str]:
    """Warnings about settings that could lose rooms. Raises if this Redis cannot be used."""
    try:
        await link.topology.refresh()
        servers = {address: await _info(link, address) for address in link.topology.primaries}
    except FAILURES as error:
        raise CannotStart(f"Cannot reach Redis at {link.topology}: {describe(error)}") from None
    warnings = []
    for info in servers.values():
        if int(info["redis_version"].split(".")[0]) < _OLDEST_MAJOR_VERSION:
            raise CannotStart(f"Redis {info['redis_version']} is too old. Use version 7 or later.")
        if info.get("cluster_enabled") == "1" and not isinstance(link.topology, ClusterTopology):
            raise CannotStart("This Redis is a cluster. Begin its URL with redis+cluster://.")
        if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
            warnings.append(f"Redis would evict rooms ({policy}). Set maxmemory-policy noeviction.")
        if info.get("aof_enabled") == "0":
            warnings.append("Redis would lose moves in a restart. Set appendonly yes.")
    return list(dict.fromkeys(warnings))


async def _info(link: Link, address: Address) -> dict[str, str]:
    report: bytes = await link.pipeline(address).send(("INFO",))
    return dict(line.split(":", 1) for line in report.decode().splitlines() if ":" in line)
