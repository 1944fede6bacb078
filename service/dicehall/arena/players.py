"""From a player's name to something that chooses moves: a level, or a bot author's function."""

import asyncio
import importlib.util
import inspect
import operator
import pkgutil
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from dicehall.common.settings import Settings
from dicehall.rooms.view import encode_view
from dicehall_engine.errors import Malformed
from dicehall_engine.names import match_name
from dicehall_engine.room import DIFFICULTIES, Room
from dicehall_engine.strategy.advice import Move, RollMove, ScoreMove, StandMove
from dicehall_engine.strategy.arena import Chooser, level


def checked_name(typed: str) -> str:
    if ":" not in typed:
        return match_name(typed, DIFFICULTIES, "level")
    _strategy(typed)
    return typed


def chooser_for(name: str, room_id: str) -> Chooser:
    """A function sees `room_id` as the room's, so that it can tell one game from another."""
    if ":" not in name:
        return level(match_name(name, DIFFICULTIES, "level"))
    return partial(_ask, _strategy(name), room_id)


@cache
def _strategy(name: str) -> Callable[[Any], Any]:
    if importlib.util.find_spec("dicehall_client") is None:
        raise Malformed("invalid_request", f"{name} needs the package dicehall-client. Install it.")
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


def _ask(strategy: Callable[[Any], Any], room_id: str, room: Room) -> Move:
    from dicehall_client import Roll, Score, Stand, models

    view = encode_view(replace(room, id=room_id), Settings.room_ttl_seconds)
    chosen = strategy(models.Room.from_dict(msgspec.json.decode(view)))
    match _loop().run_until_complete(chosen) if inspect.isawaitable(chosen) else chosen:
        case Roll(held=held) | models.RollMove(held=held):
            return RollMove(tuple(map(operator.index, held)), 0)
        case Score(category=category) | models.ScoreMove(category=category):
            return ScoreMove(category, 0)
        case Stand() | models.StandMove():
            return StandMove(0)
        case other:
            raise TypeError(f"A strategy returns Roll, Score or Stand, not {other!r}.")


_loop = cache(asyncio.new_event_loop)
