"""A few fixed words that players can say at the table."""

from dicehall.http.feature import Feature

from . import routes

FEATURE = Feature(routes=[routes.routes])
