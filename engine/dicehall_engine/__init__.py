"""Yatzy, Yahtzee and Poker Dice as pure functions: time and randomness are arguments.

The names listed here are the public interface. The modules below are private.
"""

from .commands import Hold, Join, Rematch, Resign, Roll, Score, Stand, Start
from .errors import Refusal
from .history import replay
from .room import Room
from .rules import decide
from .rules.creation import OpenSeat, PlayerSeat, create_room
from .rules.draft import Change
from .rules.moves import legal_actions, legal_choices

__all__ = [
    "Change",
    "Hold",
    "Join",
    "OpenSeat",
    "PlayerSeat",
    "Refusal",
    "Rematch",
    "Resign",
    "Roll",
    "Room",
    "Score",
    "Stand",
    "Start",
    "create_room",
    "decide",
    "legal_actions",
    "legal_choices",
    "replay",
]
