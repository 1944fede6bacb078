"""The name of every key. What one script touches shares a `{tag}`, and so a Cluster slot."""

import zlib
from functools import lru_cache
from typing import NamedTuple

# Part of the stored format: with another number, no room would be found.
PARTITIONS = 256

BUSY_PARTITIONS = "dicehall:busy-partitions"


class RoomKeys(NamedTuple):
    state: str
    """A hash. Changes are published on a channel named after it."""
    log: str
    outbox: str
    due: str
    """Shared by all the rooms of a partition."""


def partition_of(room_id: str) -> int:
    return zlib.crc32(room_id.encode()) % PARTITIONS


@lru_cache(1024)
def room(room_id: str) -> RoomKeys:
    partition = partition_of(room_id)
    state = f"dicehall:{{{partition}}}:room:{room_id}"
    return RoomKeys(state, f"{state}:log", f"{state}:outbox", due(partition))


def presence(room_id: str) -> str:
    return f"{room(room_id).state}:presence"


def due(partition: int) -> str:
    return f"dicehall:{{{partition}}}:due"


def player(player_id: str) -> str:
    return f"dicehall:{{{player_id}}}:player"


def saved_games(player_id: str) -> str:
    return f"{player(player_id)}:rooms"


def noted_rooms(player_id: str) -> str:
    """Every room that has a `noted` key, by when that expires."""
    return f"{player(player_id)}:noted-rooms"


def noted(player_id: str, room_id: str) -> str:
    return f"{player(player_id)}:noted:{room_id}"


def quota(name: str, holder: str) -> str:
    return f"dicehall:quota:{name}:{holder}"
