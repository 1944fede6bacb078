"""The primary that Sentinel names."""

import asyncio
from typing import Any

from redis.exceptions import ConnectionError

from dicehall.storage.pipeline import Pipeline
from dicehall.storage.replies import as_dict

from .base import Address, DiscoveredTopology, Options


class SentinelTopology(DiscoveredTopology):
    """A deposed primary takes writes for some ten seconds more. Only replicas' silence tells."""

    def __init__(self, seeds: list[Address], options: Options, service: str) -> None:
        credentials = {
            name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")
        }
        tls = {
            name: value
            for name, value in options.items()
            if name == "connection_class" or name.startswith("ssl_")
        }
        super().__init__(seeds, options, informant_options=credentials | tls)
        self._service = service

    async def _learn_from(self, _: Address, sentinel: Pipeline) -> None:
        # In this order, a failover between the two cannot lower the old primary's count.
        replicas, primary = await asyncio.gather(
            sentinel.send(("SENTINEL", "REPLICAS", self._service)),
            sentinel.send(("SENTINEL", "MASTER", self._service)),
        )
        primary = as_dict(primary)
        if _is_down(primary):
            raise ConnectionError(f"Sentinel holds the primary of {self._service} to be down.")
        address = primary[b"ip"].decode(), int(primary[b"port"])
        up = sum(_may_be_promoted(as_dict(each)) for each in replicas)
        # SENTINEL RESET empties the list for a moment.
        is_replicated = bool(replicas) or any(self.replicas.values())
        self.primaries, self.replicas = [address], {address: max(up, int(is_replicated))}


def _is_down(server: dict[bytes, Any]) -> bool:
    return b"s_down" in server[b"flags"].split(b",")


def _may_be_promoted(replica: dict[bytes, Any]) -> bool:
    """One that is `disconnected`, or has no link to the primary, counts: it may be taking over.

    One with no `runid` has never answered. So Sentinel lists a dead primary after a failover.
    """
    return not _is_down(replica) and bool(replica[b"runid"])
