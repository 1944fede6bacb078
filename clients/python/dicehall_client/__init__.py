"""A client for dicehall. These names and `models` are the public interface."""

from . import models
from ._bots import Roll, Score, Stand, Tally, play_bot, run_bot
from ._client import AsyncClient, Client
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
from ._room import AsyncRoom, Room
from ._strategy import simple_strategy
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
    "models",
    "play_bot",
    "run_bot",
    "simple_strategy",
    "verify_round",
]
