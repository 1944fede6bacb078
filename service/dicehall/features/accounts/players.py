from datetime import datetime
from typing import Annotated

from litestar import Response, Router, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from dicehall.common.errors import Unauthenticated
from dicehall.common.json_text import Metadata, as_metadata
from dicehall.core import Core
from dicehall.core.players import tokens
from dicehall.core.players.identity import player_not_found
from dicehall.core.players.sanctions import Level
from dicehall.core.players.store import Profile
from dicehall.features.ratings.ratings import Rating, Ratings
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.decoding import listed
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player, require_player_even_if_banned
from dicehall.http.metadata import MetadataField
from dicehall.http.paths import PlayerId
from dicehall.http.problems import READING_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, Name, Page, described
from dicehall_engine.errors import Forbidden, Malformed
from dicehall_engine.names import check_person_name

from .external_ids import ExternalIds
from .guests import create_guest

_MOST_LOOKED_UP = 100


ExternalId = Annotated[
    str, Meta(min_length=1, max_length=200, description="The app's own id for this user.")
]


class CreatePlayerRequest(Body, kw_only=True):
    name: Name | None = None
    bot: Annotated[bool, described("A program, and not a person. It cannot be changed.")] = False
    external_id: ExternalId | None = None
    metadata: MetadataField | None = None


class ChangePlayerRequest(Body, kw_only=True):
    """What is left out stays as it is. A name of spaces alone takes the name away.

    `metadata` is replaced whole, and `{}` clears it.
    """

    name: Name | None = None
    accepts_invitations: bool | None = None
    metadata: MetadataField | None = None


class ExternalIdRequest(Body, kw_only=True):
    external_id: ExternalId


class PlayersQuery(Struct, kw_only=True):
    ids: Annotated[str, described(f"Up to {_MOST_LOOKED_UP} ids, with commas between.")] | None = (
        None
    )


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
    metadata: Metadata | None
    app_metadata: Metadata | None
    ranked: bool
    banned_until: datetime | None
    ban_reason: str | None
    banned_by: Level | None


class PublicPlayer(Struct):
    """A player, as anyone may see them."""

    id: str
    name: str | None
    bot: bool
    ratings: list[Rating]
    metadata: Metadata | None


@post(
    "/v1/players",
    opt=Opt(
        headers=["Idempotency-Key", "X-API-Key"],
        problems=["invalid_name", "api_key_required", "rate_limited", "node_outdated", "banned"],
        repeat_status_code=200,
    ),
)
async def create_player(
    request: Call,
    core: NamedDependency[Core],
    data: JSONBody[CreatePlayerRequest],
    external_ids: NamedDependency[ExternalIds],
) -> Response[Credentials]:
    """Make a player

    One token serves all of a player's rooms. A player who is unseen for a year expires. With an
    app's API key, the same `external_id` always gives the same player, with a fresh token.

    If the `Idempotency-Key` is a random UUID (version 4), a repeat within a minute from the same
    address or API key gets the same player. Keep it as secret as a token. Any other key is ignored.
    """
    caller = request.caller
    core.limiter.require_key_to_create(caller)
    name, app = check_person_name(data.name), caller.quotas.app
    profile = Profile(name, data.bot, app, data.external_id, request.metadata() or None)
    if not profile.external_id:
        token, is_new = await create_guest(core, profile, caller, request.idempotency_key), True
    elif profile.app:
        token, is_new = await external_ids.sign_in(profile, caller)
    else:
        raise Unauthenticated(
            "api_key_required", "`external_id` needs an X-API-Key that names an app."
        )
    id = request.context.noted["player"] = tokens.player_id_of(token)
    return Response(Credentials(id, token), status_code=201 if is_new else 200)


@get("/v1/players", opt=Opt(problems=READING_PROBLEMS, costly=True))
async def look_up_players(
    core: NamedDependency[Core],
    params: NamedDependency[PlayersQuery],
    ratings: NamedDependency[Ratings],
) -> Page[PublicPlayer]:
    """See many players at once

    Each once, in the order asked, leaving out the unknown.
    """
    asked = list(dict.fromkeys(listed(params.ids)))
    if len(asked) > _MOST_LOOKED_UP:
        raise Malformed(
            "invalid_request", f"`ids` takes at most {_MOST_LOOKED_UP} ids, not {len(asked)}."
        )
    return Page(await as_public(await core.player_store.existing(asked), ratings), None)


@get("/v1/players/{player_id:str}", opt=Opt(problems=["player_not_found", *READING_PROBLEMS]))
async def look_up_player(
    core: NamedDependency[Core], player_id: PlayerId, ratings: NamedDependency[Ratings]
) -> PublicPlayer:
    """See a player's name and ratings

    These are public, as is the player's `metadata`.
    """
    found = await core.player_store.existing([player_id])
    if not found:
        raise player_not_found()
    return (await as_public(found, ratings))[0]


@get("/v1/me", guards=[require_player])
async def get_player(request: Call) -> Identity:
    """Get the caller

    This also tells whether a saved token still works.
    """
    return await _identity(request)


@patch("/v1/me", guards=[require_player], opt=Opt(problems=["invalid_name", "rate_limited"]))
async def change_player(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    data: JSONBody[ChangePlayerRequest],
) -> Identity:
    """Change the caller's name or metadata, or whether they may be invited

    The name is public, and is the default for the seats that they take from now on.
    """
    name = None if data.name is None else check_person_name(data.name) or ""
    metadata = request.metadata()
    await core.limiter.spend_change(player.id)
    await core.player_store.change(
        player.id, player.token_hash, data.accepts_invitations, name=name, metadata=metadata
    )
    if name is not None:
        await core.players.note_change(player.id)
    return await _identity(request)


@put(
    "/v1/me/external-id",
    guards=[require_player],
    opt=Opt(
        headers=["X-API-Key"],
        problems=["api_key_required", "not_an_app", "external_id_taken", "rate_limited"],
    ),
)
async def set_external_id(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    data: JSONBody[ExternalIdRequest],
    external_ids: NamedDependency[ExternalIds],
) -> Identity:
    """Make a guest one of an app's users

    With the app's key and the guest's token. They keep all that they have.
    """
    if not request.caller.has_key:
        raise Unauthenticated("api_key_required", "Send your app's X-API-Key as well as the token.")
    if not (app := request.caller.quotas.app):
        raise Forbidden("not_an_app", "`external_id` needs an X-API-Key that names an app.")
    await core.limiter.spend_change(player.id)
    await external_ids.adopt(player, tokens.locator_of(request.token), app, data.external_id)
    return await _identity(request)


@delete("/v1/me", guards=[require_player_even_if_banned])
async def erase_player(core: NamedDependency[Core], player: CurrentPlayer) -> None:
    """Erase the player

    The player leaves all their rooms, resigning any running round. Their tokens, external id, seek,
    invitations, saved games, statistics and ratings are deleted. Their id and names are taken out
    of every room's past and every game, whose dice can still be checked.
    """
    await core.erasure.erase(player.id, player.token_hash)


async def as_public(profiles: dict[str, Profile], ratings: Ratings) -> list[PublicPlayer]:
    rated = await ratings.of_each(list(profiles))
    return [
        PublicPlayer(
            player, profile.name, profile.bot, rated[player], as_metadata(profile.metadata)
        )
        for player, profile in profiles.items()
    ]


async def _identity(request: Call) -> Identity:
    profile = await request.profile()
    return Identity(
        id=request.player.id,
        name=profile.name,
        bot=profile.bot,
        external_id=profile.external_id,
        accepts_invitations=profile.accepts_invitations,
        events_url=f"{request.urls.own}/v1/me/events?ticket={tokens.ticket_from(request.token)}",
        metadata=as_metadata(profile.metadata),
        app_metadata=as_metadata(profile.app_metadata),
        ranked=not profile.unranked_by,
        banned_until=profile.banned_until,
        ban_reason=profile.ban_reason,
        banned_by=profile.ban.level if profile.ban and profile.ban.holds else None,
    )


def _examples() -> list[object]:
    inbox = f"{sample.URL}/v1/me/events?ticket=keep-this-ticket-secret"
    metadata = {"avatar": "fox"}
    red = PublicPlayer(sample.HOST, "Red", False, [Rating("yahtzee", 1527, 12, 8, False)], metadata)
    return [
        CreatePlayerRequest(name="Red"),
        ChangePlayerRequest(name="Red"),
        Credentials(sample.HOST, "keep-this-token-secret"),
        Identity(
            sample.HOST, "Red", False, None, True, inbox, metadata, None, True, None, None, None
        ),
        ExternalIdRequest(external_id="1001"),
        red,
        Page([red], None),
    ]


router = Router(
    "/",
    route_handlers=[
        create_player,
        look_up_players,
        look_up_player,
        get_player,
        change_player,
        set_external_id,
        erase_player,
    ],
    tags=["Players"],
    opt=RouterOpt(examples=_examples),
)
