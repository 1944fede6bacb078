"""Rooms, moves, streams and past rounds, over HTTP."""

from dicehall.http.feature import Feature

from . import events, moves, rooms, rounds

FEATURE = Feature(routes=[rooms.routes, moves.routes, events.routes, rounds.routes])
