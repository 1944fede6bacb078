"""`dicehall` with one more feature, added as docs/contributing/development.md says."""

from litestar.di import NamedDependency

from dicehall.app.features import FEATURES
from dicehall.cli import main
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.rooms.outbox import Entry
from dicehall.http.call import Call
from dicehall.http.feature import Feature
from dicehall.http.paths import ROOM
from dicehall.http.routes import Routes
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


routes = Routes("Podium", "Who came where.", place=80)


@routes.get(f"{ROOM}/podium")
async def get_podium(request: Call, podium: NamedDependency[Podium]) -> list[str]:
    """See the places"""
    return [await podium.places_in(request.room_id)]


FEATURES.append(Feature(service=Podium, routes=[routes]))
main()
