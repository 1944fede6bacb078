"""The routes, by resource."""

from . import advice, events, health, moves, players, rooms, rounds, variants

RESOURCES = [
    module.routes for module in (players, variants, rooms, moves, events, rounds, advice, health)
]
OPERATIONS = [operation for resource in RESOURCES for operation in resource.operations]
