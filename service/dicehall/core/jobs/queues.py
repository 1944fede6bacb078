"""Where jobs wait: in each partition, sorted sets of their names by when they are due."""

from typing import NamedTuple

from dicehall.storage.client import RedisClient, Script, lua
from dicehall.storage.partitions import partition_of, prefix

SCHEDULING = lua(__name__, "scheduling")
"""Lets another script schedule a job of its own partition, in one step with its writes."""

_SCHEDULE = Script(__name__, "schedule", uses=SCHEDULING)
_CLAIM = Script(__name__, "claim")
_RENEW = Script(__name__, "renew")
_FINISH = Script(__name__, "finish", uses=SCHEDULING)

CLAIMED_AT_ONCE = 100
# Which of a partition's two queues holds a kind is part of the stored format.
_KINDS_IN_FIRST_QUEUE = ("turn", "outbox")


class Job(NamedTuple):
    kind: str
    subject: str
    """What it is about, such as a room's id. What comes before any `/` decides its partition."""

    @property
    def name(self) -> str:
        return f"{self.subject}:{self.kind}"

    @property
    def partition(self) -> int:
        return partition_of(self.subject.partition("/")[0])

    @property
    def queue(self) -> str:
        return queues_of(self.partition)[self.kind not in _KINDS_IN_FIRST_QUEUE]


def queues_of(partition: int) -> tuple[str, str]:
    return f"{prefix(partition)}:due", f"{prefix(partition)}:jobs"


class Queues:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def add(self, job: Job, due_ms: int) -> None:
        await self._redis.run(_SCHEDULE, [job.queue], job.name, due_ms, durable=True)

    async def remove(self, job: Job) -> None:
        await self._redis.ask("ZREM", job.queue, job.name)

    async def claim(self, partition: int, due_by_ms: int, until_ms: int) -> list[Job]:
        """Jobs that were due by then, leased so that other nodes leave them alone for a while."""
        claimed = await self._redis.run(
            _CLAIM, queues_of(partition), due_by_ms, f"{until_ms}.5", CLAIMED_AT_ONCE
        )
        named = (name.decode().rpartition(":") for name in claimed)
        return [Job(kind, subject) for subject, _, kind in named]

    async def renew(self, job: Job, leased_until_ms: int, until_ms: int) -> None:
        await self._redis.run(
            _RENEW, [job.queue], job.name, f"{leased_until_ms}.5", f"{until_ms}.5"
        )

    async def finish(self, job: Job, leased_until_ms: int, next_due_ms: int | None) -> None:
        lease_end = f"{leased_until_ms}.5"
        await self._redis.run(_FINISH, [job.queue], job.name, lease_end, next_due_ms or "")
