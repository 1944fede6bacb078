"""The paths under which several features have routes."""

from . import sample
from .routes import path_parameter

ROOM = "/v1/rooms/" + path_parameter("room_id", "The room's id.", sample.ROOM_ID)
PLAYER_ID = path_parameter("player_id", "The player's id.", sample.HOST)
