"""Players, their tokens, and the ids by which an app knows them."""

from dicehall.http.feature import Feature

from . import players, tokens
from .external_ids import ExternalIds

FEATURE = Feature(service=ExternalIds, routes=[players.routes, tokens.routes])
