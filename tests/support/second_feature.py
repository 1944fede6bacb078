"""`dicehall` with one more feature, added as docs/development.md says, in one line of wiring."""

from dicehall.app.services import Services
from dicehall.cli import main
from dicehall.core.jobs.queues import Job
from dicehall.core.rooms.outbox import Entry
from dicehall_engine.events import Finished


class RoundEntry(Entry, frozen=True):
    places: tuple[int, ...]


class Podium:
    def __init__(self, core):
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


def with_podium(services, settings, wire=Services.__init__):
    wire(services, settings)
    Podium(services)


Services.__init__ = with_podium
main()
