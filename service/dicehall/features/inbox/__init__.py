"""One stream for all of a player's rooms, invitations and seek."""

from dicehall.http.feature import Feature

from . import routes
from .inbox import Inboxes

FEATURE = Feature(service=Inboxes, routes=[routes.routes])
