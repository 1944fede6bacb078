"""A short game for the document's examples. It is really played, so they cannot drift."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from dicehall.common.settings import Settings
from dicehall.core.notices.shapes import Notice, TournamentFinishedNotice
from dicehall.core.notices.texts import text_of
from dicehall.core.rooms.replays import Round
from dicehall.core.rooms.view import RoomView, view
from dicehall_engine import commands
from dicehall_engine.events import Event
from dicehall_engine.history import replay
from dicehall_engine.room import Room
from dicehall_engine.rules import decide
from dicehall_engine.rules.creation import create_room

URL = "https://dice.example"
ROOM_ID = "k7qmz2xw4hrtb5nvc3ydfg6p"
GAME_ID = "w2hc6tqv4ymx7bze3knr5dsa"
TOURNAMENT_ID = "t6nxq3hw7bkz2ymc5dvr4fga"
REPORT_ID = "r5bx2nhq7dwk4tc6ymz3vfga"
TOKEN_ID = "n4dwq7yk2cxe5vhb3zrs6mgt"
HOST, GUEST = "a3vnq6zr2kwhx5tmb7cyd4fe", "u5jcw2pe7gxnq4szk6rhm3ta"


def room_at(version: int) -> Room:
    """Both are seated at 2, and the host has rolled at 4."""
    return replay(log()[:version])


def view_at(version: int) -> RoomView:
    return view(room_at(version), Settings())


def finished_round() -> Round:
    return Round(room_at(2), log()[2:], replay(log()))


def log() -> list[Event]:
    now = datetime(2026, 1, 1, 12, tzinfo=UTC)
    change = create_room(
        ROOM_ID, host=HOST, variant="yahtzee", variant_version=1, now=now, secret=bytes(range(32))
    )
    played = list(change.events)
    moves: list[commands.Command] = [
        commands.Join(GUEST),
        commands.Start(HOST, "any-random-text"),
        commands.Roll(HOST),
        commands.Score(HOST, "chance"),
        commands.Resign(GUEST),
    ]
    for command in moves:
        now += timedelta(seconds=5)
        change = decide(change.room, command, now=now, secret=change.secret, fresh_secret=bytes(32))
        played += change.events
    return played


def notice() -> Notice:
    finished = TournamentFinishedNotice(
        id="n4kq7wzd2xc5vhb3tj6ryp2e",
        created_at=room_at(1).updated_at,
        happened_at=room_at(1).updated_at,
        tournament_id=TOURNAMENT_ID,
        tournament_name="Friday cup",
        rank=2,
        players=8,
        points=2.5,
    )
    return replace(finished, text=text_of(finished))
