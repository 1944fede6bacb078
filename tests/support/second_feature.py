"""`dicehall` with one more feature, added as the development guide says."""

from litestar import Router, get
from litestar.di import NamedDependency

from dicehall.app import application, features
from dicehall.cli import main
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.rooms.outbox import Entry
from dicehall.http.paths import ROOM, RoomId
from dicehall_engine.events import Finished


class RoundEntry(Entry, frozen=True):
    places: tuple[int, ...]


class Podium:
    def __init__(self, core: Core):
        self._core = core
        core.outbox.add_consumer(
            "podium", on=[Finished], shape=RoundEntry, describe=self._describe, consume=self._note
        )
        core.jobs.handle("ceremony", self._hold_ceremony)

    def _describe(self, change):
        return RoundEntry(change.room.version, change.at_ms, change.room.result.places)

    async def _note(self, room_id, entry):
        await self._core.redis.call("podium", ("HSET", "podium", room_id, str(entry.places)))
        await self._core.jobs.schedule(Job("ceremony", "gold:medal"), entry.at_ms + 500)

    async def _hold_ceremony(self, subject):
        await self._core.redis.call("ceremony", ("SET", "ceremony", subject))

    async def places_in(self, room_id):
        return (await self._core.redis.call("podium", ("HGET", "podium", room_id))).decode()


@get(f"{ROOM}/podium")
async def get_podium(room_id: RoomId, podium: NamedDependency[Podium]) -> list[str]:
    """See the places"""
    return [await podium.places_in(room_id)]


class Services(features.Services):
    def __init__(self, settings):
        super().__init__(settings)
        self.podium = Podium(self.core)


application.Services = Services
features.ROUTERS.append(Router("/", route_handlers=[get_podium]))
main()
