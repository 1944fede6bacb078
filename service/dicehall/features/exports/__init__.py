"""All that is kept of a player, as one file."""

from dicehall.http.feature import Feature

from . import routes
from .exports import Exports

FEATURE = Feature(service=Exports, routes=[routes.routes])
