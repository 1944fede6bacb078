"""Keeping two players apart, at the wish of one and without the other's knowing."""

from dicehall.http.feature import Feature

from . import routes
from .blocks import Blocks

FEATURE = Feature(service=Blocks, routes=[routes.routes])
