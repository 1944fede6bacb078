"""From a player's name to something that chooses moves: a level, or a bot author's function."""

import importlib.util
import inspect
import operator
import pkgutil
import shlex
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from dicehall.common.settings import Settings
from dicehall.core.rooms.view import encode_view
from dicehall_engine.errors import Malformed
from dicehall_engine.names import match_name
from dicehall_engine.room import DIFFICULTIES, Room
from dicehall_engine.strategy.advice import Move, RollMove, ScoreMove, StandMove
from dicehall_engine.strategy.levels import choose_move


def checked_name(typed: str) -> str:
    if ":" not in typed:
        return match_name(typed, DIFFICULTIES, "level")
    _strategy(typed)
    return typed


async def move_of(name: str, room: Room, room_id: str) -> Move:
    """A function sees `room_id` as the room's, so that it can tell one game from another."""
    if ":" not in name:
        return choose_move(room, match_name(name, DIFFICULTIES, "level"))
    return await _ask(_strategy(name), replace(room, id=room_id))


@cache
def _strategy(name: str) -> Callable[[Any], Any]:
    if importlib.util.find_spec("dicehall_client") is None:
        raise Malformed(
            "invalid_request",
            f"{name} needs the package dicehall-client beside dicehall. In dicehall's repository, "
            f"run: {shlex.quote(sys.executable)} -m pip install ./clients/python",
        )
    module, _, function = name.partition(":")
    sys.path.insert(0, str(Path.cwd()))
    try:
        found: Callable[[Any], Any] = pkgutil.resolve_name(
            f"{module.removesuffix('.py')}:{function}"
        )
    except (ImportError, AttributeError, ValueError) as error:
        raise Malformed(
            "invalid_request", f"Cannot load {name} as MODULE:FUNCTION: {error}."
        ) from None
    if not callable(found):
        raise Malformed("invalid_request", f"{name} is not a function.")
    return found


async def _ask(strategy: Callable[[Any], Any], room: Room) -> Move:
    from dicehall_client import Roll, Score, Stand, models

    view = encode_view(room, Settings())
    chosen = strategy(models.Room.from_dict(msgspec.json.decode(view)))
    match await chosen if inspect.isawaitable(chosen) else chosen:
        case Roll(held=held) | models.RollMove(held=held):
            return RollMove(tuple(map(operator.index, held)), 0)
        case Score(category=category) | models.ScoreMove(category=category):
            return ScoreMove(category, 0)
        case Stand() | models.StandMove():
            return StandMove(0)
        case other:
            raise TypeError(f"A strategy returns Roll, Score or Stand, not {other!r}.")
