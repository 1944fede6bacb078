"""What an app may do about its own players, and a moderator about everyone."""

from dicehall.http.feature import Feature

from . import players, records
from .moderation import Moderation

FEATURE = Feature(service=Moderation, routes=[players.routes, records.routes])
