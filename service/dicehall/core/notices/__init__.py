"""Telling players what has happened to them, exactly once."""
