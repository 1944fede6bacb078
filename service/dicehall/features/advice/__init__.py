"""Exact odds, best moves and reviews."""

from dicehall.http.feature import Feature

from . import routes

FEATURE = Feature(routes=[routes.routes])
