"""Guards, which say what a route asks of its caller."""

from typing import Any, cast

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from .call import Call, missing_token
from .paths import tidy_path

_Connection = ASGIConnection[Any, Any, Any, Any]


async def require_player(connection: _Connection, handler: BaseRouteHandler) -> None:
    """One who is banned may only read."""
    request = cast(Call, connection)
    player = request.context.player = await request.core.players.authenticate(request.token)
    if player.ban and player.ban.holds and request.method not in ("GET", "HEAD"):
        raise player.ban.refusal()


async def before_move(request: Request[Any, Any, Any]) -> None:
    """`require_player` as a `before_request` hook. Litestar copies the handler for each guard that
    it calls, which would be a twentieth of a move's cost."""
    await require_player(request, request.route_handler)
    await tidy_path(request)


async def require_player_even_if_banned(connection: _Connection, handler: BaseRouteHandler) -> None:
    request = cast(Call, connection)
    request.context.player = await request.core.players.authenticate(request.token)


async def allow_player(connection: _Connection, handler: BaseRouteHandler) -> None:
    """Anyone may call, but a token that is sent must be valid."""
    if "authorization" in connection.headers:
        await require_player(connection, handler)


async def require_any_token(connection: _Connection, handler: BaseRouteHandler) -> None:
    """For a route that checks the token itself."""
    if not cast(Call, connection).token:
        raise missing_token()
