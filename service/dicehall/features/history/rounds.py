"""From a round to its game, and back."""

import hashlib
from collections.abc import Sequence
from itertools import zip_longest

from msgspec import UNSET
from msgspec.structs import replace

from dicehall.features.ratings.store import RatingChange
from dicehall_engine.events import Event, Finished
from dicehall_engine.history import replay
from dicehall_engine.room import Room, Seat
from dicehall_engine.variants import BUILT_IN

from .bodies import StoredGame, pack
from .games import Game, GameRecord, GameSeat


def as_it_ended(room: Room, events: Sequence[Event]) -> Room:
    """The room just before `finished`, which opens the seats of those who have left."""
    return replay(events[: _place_of_end(events)], room)


def game_of(
    game_id: str, room: Room, events: Sequence[Event], ratings: Sequence[RatingChange]
) -> StoredGame:
    """From the room as it ended, and its events since the round's start."""
    events = events[: _place_of_end(events) + 1]
    finished = events[-1]
    assert isinstance(finished, Finished)
    game = Game(
        id=game_id,
        room_id=room.id,
        round=room.round,
        variant=room.variant,
        mode=room.mode,
        rated=room.rated and finished.result.reason != "abandoned",
        test_dice=room.test_dice,
        finished_at=finished.at,
        result=finished.result,
        metadata=None,
        tournament=room.tournament,
        seats=[_game_seat(seat, rating) for seat, rating in zip_longest(room.seats, ratings)],
    )
    digest = hashlib.blake2b(f"{room.id} {room.fairness.commitment}".encode(), digest_size=12)
    packed = pack(game, room.fairness.scheme, events, room.custom_rules)
    return replace(packed, hints=room.hints, round_digest=digest.digest())


def room_before(game: GameRecord) -> Room:
    """As much of the room before the round as replaying its events needs."""
    started = game.events[0]
    return Room(
        id=game.room_id,
        version=started.version - 1,
        updated_at=started.at,
        mode=game.mode,
        variant=game.variant,
        host_player_id="",
        seats=tuple(Seat(seat.kind) for seat in game.seats),
        fairness=game.fairness,
        auto_start=False,
        hints=False,
        turn_seconds=None,
        computer_delay_ms=0,
        custom_rules=game.rules if game.rules and game.variant.id not in BUILT_IN else UNSET,
    )


def _place_of_end(events: Sequence[Event]) -> int:
    return list(map(type, events)).index(Finished)


def _game_seat(seat: Seat, rating: RatingChange | None) -> GameSeat:
    before, after = rating or (None, None)
    return GameSeat(
        seat.kind, seat.player_id, seat.name, seat.difficulty, bool(seat.bot), before, after
    )
