"""A room's keys."""

from functools import lru_cache
from typing import NamedTuple

from dicehall.core.jobs.queues import Job
from dicehall.storage.partitions import partition_of, prefix


class RoomKeys(NamedTuple):
    state: str
    """A hash. Changes are published on a channel named after it."""
    log: str


@lru_cache(1024)
def room(room_id: str) -> RoomKeys:
    state = f"{prefix(partition_of(room_id))}:room:{room_id}"
    return RoomKeys(state, f"{state}:log")


def turn_job(room_id: str) -> Job:
    return Job("turn", room_id)


def outbox(room_id: str, consumer: str) -> str:
    return f"{room(room_id).state}:{consumer}"


def presence(room_id: str) -> str:
    return f"{room(room_id).state}:presence"


class RoundFields(NamedTuple):
    """A finished round has one of these in the room's hash."""

    checkpoint: str
    """The room just after the round, whose events are still in the log."""
    pack: str


def round_fields(number: int) -> RoundFields:
    return RoundFields(f"round:{number}", f"pack:{number}")
