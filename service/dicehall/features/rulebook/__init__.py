"""The variants, described so that a frontend needs no rules of its own."""

from dicehall.http.feature import Feature

from . import routes

FEATURE = Feature(routes=[routes.routes])
