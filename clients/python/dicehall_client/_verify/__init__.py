"""Checking a round's record, with no code from the service."""

from .record import Verified, verify_round

__all__ = ["Verified", "verify_round"]
