"""The table of an app's own players."""

from dicehall.http.feature import Feature

from . import routes

FEATURE = Feature(routes=[routes.routes])
