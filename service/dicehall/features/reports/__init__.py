"""Reports of a player to those who moderate, by other players and by the service itself."""

from dicehall.http.feature import Feature

from . import routes
from .reports import Reports

FEATURE = Feature(service=Reports, routes=[routes.routes])
