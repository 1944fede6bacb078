"""Checking a round's record, with no code from the service."""

from .record import Verified, verify_round
from .variants import is_built_in

__all__ = ["Verified", "is_built_in", "verify_round"]
