"""Strategies and computer levels against each other, with no server."""
