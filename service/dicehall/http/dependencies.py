"""What any handler may ask for by name, apart from the core and the features' services.

Litestar runs two or more dependencies in a task group, which costs a fifth of a move. So a move
takes none, and reads `request.player` and `request.core`.
"""

from typing import Any

from litestar.di import NamedDependency, Provide

from dicehall.core.players.identity import Player

from .call import Call
from .decoding import decode_query
from .routes import type_of

CurrentPlayer = NamedDependency[Player]
OptionalPlayer = NamedDependency[Player | None]


async def player(request: Call) -> Player:
    """Behind the guard `require_player`."""
    return request.player


async def visitor(request: Call) -> Player | None:
    """Behind the guard `allow_player`."""
    return request.context.player


async def params(request: Call) -> Any:
    """The whole query string, as the struct that the handler names."""
    return decode_query(request.scope["query_string"], type_of(request.route_handler, "params"))


DEPENDENCIES = {"player": Provide(player), "visitor": Provide(visitor), "params": Provide(params)}
