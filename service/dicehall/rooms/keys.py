"""A room's keys."""

from functools import lru_cache
from typing import NamedTuple

from dicehall.jobs.agenda import due_key
from dicehall.storage.partitions import partition_of, prefix


class RoomKeys(NamedTuple):
    state: str
    """A hash. Changes are published on a channel named after it."""
    log: str
    outbox: str
    due: str
    """Shared by all the rooms of a partition."""


@lru_cache(1024)
def room(room_id: str) -> RoomKeys:
    partition = partition_of(room_id)
    state = f"{prefix(partition)}:room:{room_id}"
    return RoomKeys(state, f"{state}:log", f"{state}:outbox", due_key(partition))


def presence(room_id: str) -> str:
    return f"{room(room_id).state}:presence"
