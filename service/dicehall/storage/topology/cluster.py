"""The shard of a Cluster that has a key's slot."""

import asyncio
from bisect import bisect_right
from typing import NamedTuple

from redis.asyncio.connection import AbstractConnection
from redis.crc import key_slot
from redis.exceptions import ClusterDownError

from dicehall.storage.pipeline import Pipeline

from .base import Address, DiscoveredTopology, Options, connection_to


class _Member(NamedTuple):
    """A line of CLUSTER NODES."""

    id: bytes
    primary: bytes | None
    is_up: bool
    has_slots: bool

    @classmethod
    def parse(cls, line: bytes) -> "_Member":
        id, _address, flags, primary, _ping, _pong, _epoch, _link, *slots = line.split()
        is_up = b"fail" not in flags.split(b",")
        return cls(id, None if primary == b"-" else primary, is_up, bool(slots))

    @property
    def was_replaced(self) -> bool:
        """A dead primary stays listed so, and not as a replica of the one that took over."""
        return not (self.is_up or self.primary or self.has_slots)


class ClusterTopology(DiscoveredTopology):
    # A server redirects what is no longer its own, so most changes are heard of sooner.
    refresh_seconds = 5.0
    allows_transactions = False

    def __init__(self, seeds: list[Address], options: Options) -> None:
        super().__init__(seeds, options, informant_options=options)
        self._first_slots = [0]
        self._owners = seeds[:1]
        self._replicated: set[bytes] = set()
        """The ids of all that have had a replica, or been one. News of who follows whom lags."""

    def address_of(self, key: str) -> Address:
        return self._owners[bisect_right(self._first_slots, key_slot(key.encode())) - 1]

    def connection_to(self, address: Address) -> AbstractConnection:
        """A replica need not be refused, since it redirects reads by itself."""
        return connection_to(address, self._options)

    async def _learn_from(self, asked: Address, server: Pipeline) -> None:
        # In this order, a failover between the two cannot lower the old primary's count.
        lines, ranges = await asyncio.gather(
            server.send(("CLUSTER", "NODES")), server.send(("CLUSTER", "SLOTS"))
        )
        if not ranges:
            raise ClusterDownError("The cluster has no slots assigned.")
        ranges.sort(key=lambda each: each[0])
        addresses = {
            id: ((host or b"").decode() or asked[0], port)
            for _first, _last, *servers in ranges
            for host, port, id, *_ in servers
        }
        owners = [id for _first, _last, (_host, _port, id, *_), *_ in ranges]
        members = [_Member.parse(line) for line in lines.splitlines()]
        self._replicated |= {id for one in members if one.primary for id in (one.id, one.primary)}
        self._first_slots = [first for first, *_ in ranges]
        self._owners = [addresses[id] for id in owners]
        self.replicas = {addresses[id]: self._replicas_of(id, members) for id in set(owners)}
        self.primaries = list(dict.fromkeys(self._owners))
        self._informants = [*addresses.values(), *self._seeds]

    def _replicas_of(self, primary: bytes, members: list[_Member]) -> int:
        up = sum(each.is_up for each in members if each.primary == primary)
        return up or int(primary in self._replicated or any(each.was_replaced for each in members))
