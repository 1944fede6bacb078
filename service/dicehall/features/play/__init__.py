"""Rooms, moves, streams and past rounds, over HTTP."""
