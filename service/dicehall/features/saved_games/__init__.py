"""A player's saved games and statistics."""

from dicehall.http.feature import Feature

from . import routes
from .saved_games import SavedGames

FEATURE = Feature(service=SavedGames, routes=[routes.routes])
