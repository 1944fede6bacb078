"""One server, or a host name that follows the primary."""

from dicehall.storage.info import read_info
from dicehall.storage.pipeline import Pipeline

from .base import Address, Options, Topology


class SingleTopology(Topology):
    def __init__(self, address: Address, options: Options) -> None:
        super().__init__([address], options)
        self._server = Pipeline(self.connection_to(address))

    async def refresh(self) -> None:
        """Replicas are counted only once: one that has left since may be the next primary."""
        if self.replicas:
            return
        info = await read_info(self._server, "replication")
        self.replicas = {self.primaries[0]: sum("state=online" in each for each in info.values())}
        await self.close()

    async def close(self) -> None:
        await self._server.close()
