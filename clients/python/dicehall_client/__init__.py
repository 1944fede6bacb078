"""A client for dicehall. These names and `models` are the public interface."""

from . import models
from ._async.client import AsyncClient
from ._async.room import AsyncRoom
from ._bots.moves import Roll, Score, Stand
from ._bots.serving import keep_playing, serve_bot
from ._bots.simple import simple_strategy
from ._bots.tally import Tally
from ._bots.visiting import play_bot, run_bot
from ._errors import (
    APIError,
    BadRequest,
    Conflict,
    ConnectionFailed,
    DicehallError,
    Forbidden,
    Gone,
    IllegalMove,
    NotFound,
    NotYourTurn,
    RateLimited,
    RoomFull,
    ServerError,
    TooLarge,
    Unauthorized,
    Unavailable,
    VerificationFailed,
    VersionConflict,
)
from ._generated.blocking.client import Client
from ._generated.blocking.room import Room
from ._verify import verify_round

__all__ = [
    "APIError",
    "AsyncClient",
    "AsyncRoom",
    "BadRequest",
    "Client",
    "Conflict",
    "ConnectionFailed",
    "DicehallError",
    "Forbidden",
    "Gone",
    "IllegalMove",
    "NotFound",
    "NotYourTurn",
    "RateLimited",
    "Roll",
    "Room",
    "RoomFull",
    "Score",
    "ServerError",
    "Stand",
    "Tally",
    "TooLarge",
    "Unauthorized",
    "Unavailable",
    "VerificationFailed",
    "VersionConflict",
    "keep_playing",
    "models",
    "play_bot",
    "run_bot",
    "serve_bot",
    "simple_strategy",
    "verify_round",
]
