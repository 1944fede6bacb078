"""An operator's commands. They work on the stores directly, beside the running service."""

from . import copy, players, records, stores, variants
from .running import admin

__all__ = ["admin", "copy", "players", "records", "stores", "variants"]
