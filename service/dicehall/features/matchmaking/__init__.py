"""Finding an opponent: seeks, and the matches that are made of them."""

from dicehall.http.feature import Feature

from . import routes
from .matchmaking import Matchmaking

FEATURE = Feature(service=Matchmaking, routes=[routes.routes])
