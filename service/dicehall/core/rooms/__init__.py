"""Changing a room, storing it, and reading its past."""
