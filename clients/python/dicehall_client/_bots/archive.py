"""Keeping a bot's finished rounds in a file, one JSON record a line."""

import contextlib
import json
from pathlib import Path
from typing import Any

from .._async.room import AsyncRoom
from .._errors import Gone, NotFound
from .._notes import hidden_round


class Archive:
    def __init__(self, path: Path, player_id: str) -> None:
        self._path = path
        self._player_id = player_id
        self._seen: set[tuple[str, int]] = set()
        with path.open("a+b") as file:
            file.seek(0)
            line = b"\n"
            for line in file:
                with contextlib.suppress(ValueError, KeyError, TypeError):
                    record = json.loads(line)
                    self._seen.add((record["room_id"], record["round"]))
            # A kill may have cut the last line short, and the next must not be joined to it.
            file.write(b"" if line.endswith(b"\n") else b"\n")

    async def keep_rounds_of(self, room: AsyncRoom) -> None:
        """Those that the bot has played, and that are not in the file yet."""
        for number in range(1, hidden_round(room.state)):
            if (room.id, number) not in self._seen:
                with contextlib.suppress(Gone, NotFound):
                    self._keep(await room.record(number))
                self._seen.add((room.id, number))

    def _keep(self, record: dict[str, Any]) -> None:
        is_new = (record["room_id"], record["round"]) not in self._seen
        if is_new and any(seat["player_id"] == self._player_id for seat in record["seats"]):
            with self._path.open("a") as file:
                print(json.dumps(record, separators=(",", ":")), file=file)
