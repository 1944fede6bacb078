"""Keys that one script touches must share a `{tag}`, and so a Cluster slot.

A room's keys have the tag of its partition, which they share with that partition's jobs.
"""

import zlib

# Part of the stored format: with another number, no room would be found.
PARTITIONS = 256


def partition_of(name: str) -> int:
    return zlib.crc32(name.encode()) % PARTITIONS


SEEKS_PARTITION = partition_of("seeks")


def prefix(partition: int) -> str:
    return f"dicehall:{{{partition}}}"
