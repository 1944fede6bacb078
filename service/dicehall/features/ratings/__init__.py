"""How strong each player is at each variant, and who is strongest."""

from dicehall.http.feature import Feature

from . import routes
from .ratings import Ratings

FEATURE = Feature(service=Ratings, routes=[routes.routes])
