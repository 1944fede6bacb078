"""Dice games as pure functions: time and randomness are arguments.

The names listed here are the public interface. The modules below are private.
"""

from .commands import Hold, Join, Rematch, Resign, Roll, Score, Stand, Start
from .errors import Refusal
from .history import replay
from .room import Room
from .rules import decide
from .rules.creation import ComputerSeat, OpenSeat, PlayerSeat, create_room
from .rules.draft import Change
from .rules.moves import legal_actions, legal_choices
from .solver import advise, command_for, computer_move, review, suppose
from .variants import load_rules

__all__ = [
    "Change",
    "ComputerSeat",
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
    "advise",
    "command_for",
    "computer_move",
    "create_room",
    "decide",
    "legal_actions",
    "legal_choices",
    "load_rules",
    "replay",
    "review",
    "suppose",
]
