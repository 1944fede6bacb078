from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from dicehall.common.errors import Unauthenticated
from dicehall.core.players import tokens
from dicehall.core.players.identity import player_not_found
from dicehall.core.players.store import Profile
from dicehall.features.ratings.ratings import Rating
from dicehall.http import sample
from dicehall.http.answers import Reply
from dicehall.http.call import Call
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes, path_parameter
from dicehall.http.shapes import Body, Name, described
from dicehall_engine.names import check_person_name

routes = Routes("Players", "There is no sign-up: a player is a token.", place=10)

_PLAYER = "/v1/players/" + path_parameter("player_id", "The player's id.", sample.HOST)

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


@routes(
    "POST",
    "/v1/players",
    status=201,
    repeat_status=200,
    headers=("X-API-Key",),
    problems="invalid_name api_key_required rate_limited node_outdated",
)
async def create_player(call: Call, body: CreatePlayerRequest) -> Reply[Credentials]:
    """Make a player

    One token serves all of a player's rooms. A player who is unseen for a year expires. With an
    app's API key, the same `external_id` always gives the same player, with a fresh token.
    """
    services, caller = call.services, call.caller
    services.limiter.require_key_to_create(caller)
    profile = Profile(check_person_name(body.name), body.bot, caller.quotas.app, body.external_id)
    if not profile.external_id:
        create = partial(services.players.create, profile)
        token, is_new = await services.limiter.for_player(caller, create), True
    elif profile.app:
        token, is_new = await services.external_ids.sign_in(profile, caller)
    else:
        raise Unauthenticated(
            "api_key_required", "`external_id` needs an X-API-Key that names an app."
        )
    return Reply.of(Credentials(tokens.player_id_of(token), token), 201 if is_new else 200)


@routes("GET", _PLAYER, problems="player_not_found store_unavailable shutting_down node_outdated")
async def look_up_player(call: Call) -> PublicPlayer:
    """See a player's name and ratings"""
    player = call.path_text("player_id")
    profile = await call.services.player_store.profile(player)
    if profile is None:
        raise player_not_found()
    return PublicPlayer(player, profile.name, profile.bot, await call.services.ratings.of(player))


@routes("GET", "/v1/me", token="required")
async def get_player(call: Call) -> Identity:
    """Get the caller

    This also tells whether a saved token still works.
    """
    profile = await call.profile()
    return Identity(
        id=call.player.id,
        name=profile.name,
        bot=profile.bot,
        external_id=profile.external_id,
        accepts_invitations=profile.accepts_invitations,
        events_url=f"{call.urls.own}/v1/me/events?ticket={tokens.ticket_from(call.token)}",
    )


@routes("PATCH", "/v1/me", token="required", problems="invalid_name rate_limited")
async def change_player(call: Call, body: ChangePlayerRequest) -> Identity:
    """Change the caller's name, or whether they may be invited

    The name is public, and is the default for the seats that they take from now on.
    """
    name = None if body.name is None else check_person_name(body.name) or ""
    await call.services.limiter.spend_change(call.player.id)
    player = call.player
    await call.services.player_store.change(
        player.id, player.token_hash, name, body.accepts_invitations
    )
    return await get_player(call)


@routes("DELETE", "/v1/me", status=204, token="required")
async def erase_player(call: Call) -> None:
    """Erase the player

    The player leaves all their rooms, resigning any running round. Their tokens, external id, seek,
    invitations, saved games, statistics and ratings are deleted. Their id and names are taken out
    of every room's past, whose dice can still be checked.
    """
    await call.services.erasure.erase(call.player.id, call.player.token_hash)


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
