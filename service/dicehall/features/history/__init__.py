"""Every finished round, kept in the database as a game."""

from dicehall.http.feature import Feature

from . import routes
from .history import History

FEATURE = Feature(service=History, routes=[routes.routes])
