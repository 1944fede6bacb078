"""Two-player Yahtzee games in any number, and the databases to keep them in."""

import contextlib
import random
import secrets
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from pathlib import Path

import psutil
from msgspec.structs import replace

from dicehall.common import clock, ids
from dicehall.features.history.bodies import StoredGame
from dicehall.features.history.rounds import as_it_ended, game_of
from dicehall_engine import Join, Roll, Room, Score, Start, create_room, decide, legal_choices
from dicehall_engine.commands import Command
from dicehall_engine.events import Event
from tests.support.databases import Postgres

from ..servers import cpu_of

KINDS = ("SQLite", "PostgreSQL")
_DIFFERENT_ROUNDS = 100


@dataclass
class Store:
    url: str
    folder: Path
    server: psutil.Process | None = None

    def cpu_seconds(self) -> float:
        return sum(map(cpu_of, [self.server, *self.server.children()])) if self.server else 0

    def bytes_on_disk(self) -> int:
        return sum(path.stat().st_size for path in self.folder.rglob("*") if path.is_file())


@contextlib.contextmanager
def empty_store(kind: str) -> Iterator[Store]:
    """PostgreSQL has its defaults, and counts statements. Its folder is that of the tables."""
    with tempfile.TemporaryDirectory(prefix="dicehall-load-") as folder:
        if kind == "SQLite":
            yield Store(f"sqlite:///{folder}/history.sqlite", Path(folder))
            return
        with Postgres(folder, "shared_preload_libraries=pg_stat_statements") as server:
            url = server.database("postgres").url
            yield Store(url, server.home / "data/base", psutil.Process(server.process.pid))


def any_round() -> tuple[Room, list[Event]]:
    """The room as it ended, and the round's events."""
    return _round(random.randrange(_DIFFERENT_ROUNDS))


def any_game(players: list[str], finished_ms: int) -> StoredGame:
    stored = _game(random.randrange(_DIFFERENT_ROUNDS))
    seats = [
        replace(seat, player_id=id) for seat, id in zip(stored.game.seats, players, strict=True)
    ]
    own = {"id": ids.new_id(), "room_id": ids.new_id(), "rated": random.random() < 0.5}
    game = replace(stored.game, seats=seats, finished_at=clock.from_ms(finished_ms), **own)
    return replace(stored, game=game, round_digest=secrets.token_bytes(12))


@cache
def _game(number: int) -> StoredGame:
    return game_of("", *_round(number), ratings=[])


@cache
def _round(number: int) -> tuple[Room, list[Event]]:
    """Three rolls a turn, with random holds and pauses, as people's rounds have."""
    host, guest, now = ids.new_id(), ids.new_id(), clock.now()
    change = create_room(
        ids.new_id(), host=host, variant="yahtzee", now=now, secret=secrets.token_bytes(32)
    )
    change = decide(change.room, Join(guest, seed=ids.new_id()), now=now, secret=change.secret)
    before, events = change.room, list[Event]()
    while change.room.status != "finished":
        now += timedelta(milliseconds=random.randrange(500, 10_000))
        command, fresh = _next_command(change.room), secrets.token_bytes(32)
        change = decide(change.room, command, now=now, secret=change.secret, fresh_secret=fresh)
        events += change.events
    return as_it_ended(before, events), events


def _next_command(room: Room) -> Command:
    if room.turn is None:
        return Start(room.host_player_id, ids.new_id())
    player = room.seats[room.turn.seat].player_id
    if room.turn.rolls_left:
        return Roll(
            player, random.sample(range(5), random.randrange(5)) if room.turn.dice else None
        )
    return Score(player, random.choice(legal_choices(room)).category)
