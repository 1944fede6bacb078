"""Short codes, which stand for an invite while friends sit down."""

from dicehall.http.feature import Feature

from . import routes
from .codes import Codes

FEATURE = Feature(service=Codes, routes=[routes.routes])
