"""The turns that the server plays: a computer's, and that of a person whose time has run out."""

from dicehall.common import clock, metrics
from dicehall.core.jobs.runner import Jobs
from dicehall.core.jobs.uptime import Uptime
from dicehall.core.limits.scheduler import Scheduler, turns_of
from dicehall.core.limits.steps import in_steps
from dicehall.core.variants.solutions import Solutions
from dicehall_engine.commands import Command, TimeOut
from dicehall_engine.errors import Illegal, Unknown
from dicehall_engine.rules.guards import require_turn
from dicehall_engine.strategy.levels import computer_command

from .deadlines import turn_due_ms
from .orders import Order
from .referee import Referee
from .store import RoomStore

_SOLVING_WAIT_MS = 1000


class Turns:
    def __init__(
        self,
        rooms: RoomStore,
        referee: Referee,
        solutions: Solutions,
        jobs: Jobs,
        uptime: Uptime,
        scheduler: Scheduler,
    ) -> None:
        self._rooms = rooms
        self._referee = referee
        self._solutions = solutions
        self._uptime = uptime
        self._scheduler = scheduler
        jobs.handle("turn", self._play_giving_way)

    async def _play_giving_way(self, room_id: str) -> int | None:
        owner = await self._referee.owner_of(room_id)
        return await self._scheduler.run(turns_of(owner), self._play(room_id))

    async def _play(self, room_id: str) -> int | None:
        stored = await self._rooms.find(room_id)
        due_ms = turn_due_ms(stored.record.room) if stored else None
        if stored is None or due_ms is None or due_ms > clock.now_ms():
            return due_ms
        room = stored.record.room
        if room.turn_seconds and require_turn(room).deadline:
            began_ms = due_ms - 1000 * room.turn_seconds
            due_ms = max(due_ms, await self._uptime.grace_until(room_id, began_ms))
            if due_ms > clock.now_ms():
                return due_ms
        solution = None
        if room.seats[require_turn(room).seat].kind == "computer":
            solution = await self._solutions.find(room.rules, stored.memory.owner)
            if solution is None:
                return clock.now_ms() + _SOLVING_WAIT_MS
        metrics.DUE_LATENESS.labels("turn").observe((clock.now_ms() - due_ms) / 1000)
        try:
            command: Command = (
                await in_steps(computer_command(room, solution)) if solution else TimeOut()
            )
            await self._referee.submit(room_id, Order(command, expected_version=room.version))
        except (Illegal, Unknown) as refusal:
            if refusal.code not in ("version_conflict", "room_not_found"):
                raise
        # Whichever change was stored has scheduled what follows it.
        return None
