"""Swiss, round robin and same-dice tournaments, and the daily game."""

from dicehall.http.feature import Feature

from . import entering_routes, organising_routes, watching_routes
from .tournaments import Tournaments

FEATURE = Feature(
    service=Tournaments,
    routes=[organising_routes.routes, entering_routes.routes, watching_routes.routes],
)
