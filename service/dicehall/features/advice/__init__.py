"""Exact odds, best moves and reviews."""
