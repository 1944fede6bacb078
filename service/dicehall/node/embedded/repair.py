"""Cutting off what a power cut left half written at the end of the append-only file.

Redis refuses to start on some such damage. On the rest, Redis 7.0 leaves the beginning of a
transaction in the file, and replays it at the start after next.
"""

import mmap
import os
import re
import time
from pathlib import Path

from dicehall.common.errors import CannotStart
from dicehall.common.logs import log

from .files import MANIFEST

_COUNT = re.compile(rb"\*([0-9]{1,9})\r\n")
_LENGTH = re.compile(rb"\$([0-9]{1,9})\r\n")
_LAST_FILE = re.compile(r"file (\S+) seq [0-9]+ type i")
# Every write is synced before the next, so only the last can be torn.
_LONGEST_WRITE = 2**20
# What a disk gives for a block that never reached it. Nothing stored has so many in a row.
_HOLE = bytes(128)


def repair(data_dir: Path) -> None:
    manifest = data_dir / MANIFEST
    names = _LAST_FILE.findall(manifest.read_text()) if manifest.exists() else []
    if not names or not (path := manifest.with_name(names[-1])).stat().st_size:
        return
    with path.open("r+b") as file:
        with mmap.mmap(file.fileno(), 0) as data:
            whole = _whole_length(data)
            torn = data[whole:]
        if not torn:
            return
        if len(torn.rstrip(b"\0")) > _LONGEST_WRITE:
            raise CannotStart(
                f"{path} is damaged at byte {whole}, too far from its end for a power cut. "
                "Restore a backup, or cut the file there and lose what follows."
            )
        kept = data_dir / f"cut-{time.time_ns()}.aof"
        kept.touch(0o600)
        kept.write_bytes(torn)
        file.truncate(whole)
        os.fsync(file.fileno())
    log.warning("cut an unfinished write off Redis's file", bytes=len(torn), kept_in=str(kept))


def _whole_length(data: mmap.mmap) -> int:
    """The length up to the end of the last command or transaction that is whole."""
    hole = data.find(_HOLE, max(len(data) - _LONGEST_WRITE, 0))
    whole, place, in_transaction = 0, 0, False
    while (command := _command_at(data, place)) and not 0 <= hole < command[1]:
        name, place = command
        in_transaction = name == b"MULTI" or (in_transaction and name != b"EXEC")
        if not in_transaction:
            whole = place
    return whole


def _command_at(data: mmap.mmap, place: int) -> tuple[bytes, int] | None:
    """Its name, and where it ends."""
    if not (count := _COUNT.match(data, place)):
        return None
    name, place = b"", count.end()
    for _ in range(int(count[1])):
        if not (length := _LENGTH.match(data, place)):
            return None
        end = length.end() + int(length[1])
        if data[end : end + 2] != b"\r\n":
            return None
        name, place = name or data[length.end() : end].upper(), end + 2
    return name, place
