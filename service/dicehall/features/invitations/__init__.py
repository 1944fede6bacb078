"""The rooms that hold a seat for a player."""

from dicehall.http.feature import Feature

from . import routes
from .invitations import Invitations

FEATURE = Feature(service=Invitations, routes=[routes.routes])
