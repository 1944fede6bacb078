"""How many replicas a durable write waits for, and how many of them are missing."""

from dicehall.common import metrics

from .topology import Address, Topology


class Replicas:
    def __init__(self, topology: Topology, chosen: int | None) -> None:
        self._topology = topology
        self._chosen = chosen
        self._missing: dict[Address, int] = {}

    def awaited(self, primary: Address) -> int | None:
        """None if they have not been counted."""
        return self._topology.replicas.get(primary) if self._chosen is None else self._chosen

    def note_missing(self, primary: Address, missing: int) -> None:
        if missing != self._missing.get(primary, 0):
            self._missing[primary] = missing
            self.report()

    def report(self) -> None:
        awaited = {each: self.awaited(each) or 0 for each in self._topology.primaries}
        self._missing = {each: count for each, count in self._missing.items() if awaited.get(each)}
        metrics.REPLICAS_AWAITED.set(min(awaited.values()))
        metrics.REPLICAS_MISSING.set(sum(self._missing.values()))
