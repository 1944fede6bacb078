"""A moment of decision, for people to read and for programs to learn from."""

from typing import Any

from msgspec.structs import asdict

from dicehall_engine.dice import NUMBER_WORDS, Dice
from dicehall_engine.room import Room
from dicehall_engine.rules.guards import require_turn
from dicehall_engine.strategy.advice import Move, RollMove, ScoreMove
from dicehall_engine.strategy.arena import Judged
from dicehall_engine.strategy.positions import HandPosition, position_in


def as_data(judged: Judged) -> dict[str, Any]:
    """The decision, with the fields that describe its position to the advice route."""
    position, to_beat = position_in(judged.room), judged.room.hand_to_beat
    if isinstance(position, HandPosition):
        return asdict(judged.decision) | {
            "rolls_used": position.roll_limit - position.rolls_left,
            "to_beat": to_beat.dice if to_beat else None,
            "players_after": position.players_after,
        }
    sheet = position.sheet
    return asdict(judged.decision) | {"boxes": sheet.boxes, "extra_bonus": sheet.extra_bonus}


def in_words(room: Room) -> str:
    turn, position = require_turn(room), position_in(room)
    rolls = f"{turn.rolls_left} roll{'s' * (turn.rolls_left != 1)} left"
    showing = f"dice {_faces(room, turn.dice or ())}, {rolls}"
    if isinstance(position, HandPosition):
        best = room.hand_to_beat
        return f"{showing}; " + (f"to beat {_faces(room, best.dice)}" if best else "first to play")
    empty = ", ".join(box for box in position.rules.box_ids if box not in position.sheet.boxes)
    return f"turn {turn.number}, {showing}; upper sum {position.sheet.upper}; empty: {empty}"


def move_in_words(room: Room, dice: Dice, move: Move) -> str:
    if isinstance(move, RollMove):
        kept = tuple(dice[position] for position in move.held)
        return f"keep {_faces(room, kept)}" if kept else f"roll all {NUMBER_WORDS[len(dice)]}"
    return f"score {move.category}" if isinstance(move, ScoreMove) else "stand"


def _faces(room: Room, dice: Dice) -> str:
    return " ".join(room.rules.face_labels[face - 1] for face in dice)
