"""Every resource's routes."""

from dicehall.features.accounts import players, tokens
from dicehall.features.advice import routes as advice
from dicehall.features.inbox import routes as inbox
from dicehall.features.invitations import routes as invitations
from dicehall.features.matchmaking import routes as seeks
from dicehall.features.play import events, moves, rooms, rounds
from dicehall.features.ratings import routes as leaderboards
from dicehall.features.rulebook import routes as variants
from dicehall.features.saved_games import routes as saved_games

from . import health

_MODULES = (advice, events, health, inbox, invitations, leaderboards, moves, players, rooms, rounds)
RESOURCES = sorted(
    (each.routes for each in (*_MODULES, saved_games, seeks, tokens, variants)),
    key=lambda resource: resource.place,
)
OPERATIONS = [operation for resource in RESOURCES for operation in resource.operations]
