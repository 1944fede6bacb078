from functools import partial
from typing import Annotated

from litestar import Response
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from dicehall.common.errors import Unauthenticated
from dicehall.core.players import tokens
from dicehall.core.players.identity import player_not_found
from dicehall.core.players.store import Profile
from dicehall.features.ratings.ratings import Rating, Ratings
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.guards import require_player
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes, path_parameter
from dicehall.http.shapes import Body, Name, described
from dicehall_engine.names import check_person_name

from .external_ids import ExternalIds

routes = Routes("Players", "There is no sign-up: a player is a token.", place=10)

_PLAYER = "/v1/players/" + path_parameter(
    "player_id", "The player's id.", sample.HOST, shell="$(my_id)"
)

declare_problems({404: {"player_not_found": "There is no such player."}})

ExternalId = Annotated[
    str, Meta(min_length=1, max_length=200, description="The app's own id for this user.")
]


class CreatePlayerRequest(Body, kw_only=True):
    name: Name | None = None
    bot: Annotated[bool, described("A program, and not a person. It cannot be changed.")] = False
    external_id: ExternalId | None = None


class ChangePlayerRequest(Body, kw_only=True):
    """What is left out stays as it is. A name of spaces alone takes the name away."""

    name: Name | None = None
    accepts_invitations: bool | None = None


class Credentials(Struct):
    """A player. The `id` is public. The `token` is shown only now, so keep it."""

    id: str
    token: str


class Identity(Struct):
    """The player whose token was sent. `events_url` is their inbox, and ends with that token."""

    id: str
    name: str | None
    bot: bool
    external_id: str | None
    accepts_invitations: bool
    events_url: str


class PublicPlayer(Struct):
    """A player, as anyone may see them."""

    id: str
    name: str | None
    bot: bool
    ratings: list[Rating]


@routes.post(
    "/v1/players",
    status_code=201,
    repeat_status_code=200,
    headers=("X-API-Key",),
    problems="invalid_name api_key_required rate_limited node_outdated",
)
async def create_player(
    request: Call, data: JSONBody[CreatePlayerRequest], external_ids: NamedDependency[ExternalIds]
) -> Response[Credentials]:
    """Make a player

    One token serves all of a player's rooms. A player who is unseen for a year expires. With an
    app's API key, the same `external_id` always gives the same player, with a fresh token.
    """
    core, caller = request.core, request.caller
    core.limiter.require_key_to_create(caller)
    profile = Profile(check_person_name(data.name), data.bot, caller.quotas.app, data.external_id)
    if not profile.external_id:
        create = partial(core.players.create, profile)
        token, is_new = await core.limiter.for_player(caller, create), True
    elif profile.app:
        token, is_new = await external_ids.sign_in(profile, caller)
    else:
        raise Unauthenticated(
            "api_key_required", "`external_id` needs an X-API-Key that names an app."
        )
    return Response(
        Credentials(tokens.player_id_of(token), token), status_code=201 if is_new else 200
    )


@routes.get(_PLAYER, problems="player_not_found store_unavailable shutting_down node_outdated")
async def look_up_player(request: Call, ratings: NamedDependency[Ratings]) -> PublicPlayer:
    """See a player's name and ratings"""
    player = request.path_params["player_id"]
    profile = await request.core.player_store.profile(player)
    if profile is None:
        raise player_not_found()
    return PublicPlayer(player, profile.name, profile.bot, await ratings.of(player))


@routes.get("/v1/me", guards=[require_player])
async def get_player(request: Call) -> Identity:
    """Get the caller

    This also tells whether a saved token still works.
    """
    return await _identity(request)


@routes.patch("/v1/me", guards=[require_player], problems="invalid_name rate_limited")
async def change_player(request: Call, data: JSONBody[ChangePlayerRequest]) -> Identity:
    """Change the caller's name, or whether they may be invited

    The name is public, and is the default for the seats that they take from now on.
    """
    name = None if data.name is None else check_person_name(data.name) or ""
    await request.core.limiter.spend_change(request.player.id)
    player = request.player
    await request.core.player_store.change(
        player.id, player.token_hash, name, data.accepts_invitations
    )
    return await _identity(request)


@routes.delete("/v1/me", status_code=204, guards=[require_player], shell_after="new_player")
async def erase_player(request: Call) -> None:
    """Erase the player

    The player leaves all their rooms, resigning any running round. Their tokens, external id, seek,
    invitations, saved games, statistics and ratings are deleted. Their id and names are taken out
    of every room's past and every game, whose dice can still be checked.
    """
    await request.core.erasure.erase(request.player.id, request.player.token_hash)


async def _identity(request: Call) -> Identity:
    profile = await request.profile()
    return Identity(
        id=request.player.id,
        name=profile.name,
        bot=profile.bot,
        external_id=profile.external_id,
        accepts_invitations=profile.accepts_invitations,
        events_url=f"{request.urls.own}/v1/me/events?ticket={tokens.ticket_from(request.token)}",
    )


@routes.examples
def _examples() -> list[object]:
    inbox = f"{sample.URL}/v1/me/events?ticket=keep-this-ticket-secret"
    return [
        CreatePlayerRequest(name="Red"),
        ChangePlayerRequest(name="Red"),
        Credentials(sample.HOST, "keep-this-token-secret"),
        Identity(sample.HOST, "Red", False, None, True, inbox),
        PublicPlayer(sample.HOST, "Red", False, [Rating("yahtzee", 1527, 12, 8, False)]),
    ]
