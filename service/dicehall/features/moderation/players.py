from functools import partial
from typing import Annotated

from litestar import Router, delete, get, patch, put
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from dicehall.common import ids
from dicehall.core import Core
from dicehall.features.exports.routes import as_file
from dicehall.features.exports.shapes import ExportLine
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import bad_cursor
from dicehall.http.free_text import MOST_CHARACTERS, check_text
from dicehall.http.lines_response import LinesResponse
from dicehall.http.metadata import MetadataField
from dicehall.http.paths import PlayerId
from dicehall.http.problems import DATABASE_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import After, Body, Limit, Name, Page, described
from dicehall.http.times import read_time_ms
from dicehall_engine.errors import Malformed
from dicehall_engine.names import check_person_name

from .moderation import GovernedPlayer, Moderation, PlayerChange
from .permissions import Authority, provide_authority, require_authority

_PLAYER = "/v1/admin/players/{player_id:str}"


def governing(*problems: str, costly: bool = False) -> Opt:
    """The `opt` of every admin route."""
    general = "api_key_required", "not_moderator", "node_outdated"
    return Opt(headers=["X-API-Key"], problems=[*problems, *general], costly=costly)


admin_router = partial(
    Router,
    "/",
    tags=["Admin"],
    guards=[require_authority],
    security=[{"apiKey": []}],
    dependencies={"by": provide_authority},
)


class GovernedPlayersQuery(Struct, kw_only=True):
    name: Annotated[str, described("A part of their name, in any letter case.")] | None = None
    external_id: Annotated[str, described("Exactly. It never makes a player.")] | None = None
    after: After | None = None
    limit: Limit = 50


class GovernPlayerRequest(Body, kw_only=True):
    """What is left out stays. `name` also replaces the old one on their seats and games."""

    name: Name | None = None
    metadata: MetadataField | None = None
    app_metadata: MetadataField | None = None
    ranked: Annotated[bool, described("False keeps them off the leaderboards.")] | None = None


class BanRequest(Body, kw_only=True):
    reason: Annotated[str, described("The player is shown it.", maxLength=MOST_CHARACTERS)]
    until: Annotated[str, described("A date or an RFC 3339 time. Default: for ever.")] | None = None


@get("/v1/admin/players", opt=governing("invalid_name", *DATABASE_PROBLEMS, costly=True))
async def admin_list_players(
    by: NamedDependency[Authority],
    params: NamedDependency[GovernedPlayersQuery],
    moderation: NamedDependency[Moderation],
) -> Page[GovernedPlayer]:
    """List players

    Those who have a name, an app or a game, in the order of their ids.
    """
    name = check_person_name(params.name)
    if params.after and not ids.is_id(params.after):
        raise bad_cursor()
    if params.external_id:
        return Page(await moderation.players_known_as(by, params.external_id, name), None)
    return Page(*await moderation.players(by, name, params.after, params.limit))


@get(_PLAYER, opt=governing("player_not_found"))
async def admin_get_player(
    by: NamedDependency[Authority], player_id: PlayerId, moderation: NamedDependency[Moderation]
) -> GovernedPlayer:
    """See a player

    An app's key sees that app's players, and a moderator's sees everyone.
    """
    return await moderation.player(by, player_id)


@patch(_PLAYER, opt=governing("player_not_found", "invalid_name", "not_an_app", "rate_limited"))
async def admin_change_player(
    request: Call,
    core: NamedDependency[Core],
    by: NamedDependency[Authority],
    player_id: PlayerId,
    data: JSONBody[GovernPlayerRequest],
    moderation: NamedDependency[Moderation],
) -> GovernedPlayer:
    """Rename a player, set their metadata, or keep them off the leaderboards

    Only their own app's key sets `app_metadata`, which the player can see and not change.
    """
    name = None if data.name is None else check_person_name(data.name) or ""
    change = PlayerChange(name, request.metadata(), request.metadata("app_metadata"), data.ranked)
    work = partial(moderation.change, by, player_id, change)
    return await core.limiter.for_action(request.caller, work)


@delete(_PLAYER, opt=governing("player_not_found", "database_unavailable"))
async def admin_erase_player(
    by: NamedDependency[Authority], player_id: PlayerId, moderation: NamedDependency[Moderation]
) -> None:
    """Erase a player

    It cannot be undone.
    """
    await moderation.erase(by, player_id)


@put(f"{_PLAYER}/ban", opt=governing("player_not_found", "longer_ban_running", "rate_limited"))
async def admin_ban(
    request: Call,
    core: NamedDependency[Core],
    by: NamedDependency[Authority],
    player_id: PlayerId,
    data: JSONBody[BanRequest],
    moderation: NamedDependency[Moderation],
) -> GovernedPlayer:
    """Ban a player

    Within 5 seconds they resign their rounds, and leave lobbies, seeks and leaderboards. They can
    then only read, export and erase. It replaces a running ban, unless that one would end later.
    """
    terms = check_reason(data.reason), read_time_ms("until", data.until)
    work = partial(moderation.ban, by, player_id, *terms)
    return await core.limiter.for_action(request.caller, work)


@delete(f"{_PLAYER}/ban", opt=governing("player_not_found"))
async def admin_lift_ban(
    by: NamedDependency[Authority], player_id: PlayerId, moderation: NamedDependency[Moderation]
) -> None:
    """Lift a ban

    They get their place on the leaderboards back.
    """
    await moderation.lift_ban(by, player_id)


@get(f"{_PLAYER}/export", opt=governing("player_not_found", "rate_limited", *DATABASE_PROBLEMS))
async def admin_export_player(
    request: Call,
    core: NamedDependency[Core],
    by: NamedDependency[Authority],
    player_id: PlayerId,
    moderation: NamedDependency[Moderation],
) -> LinesResponse[ExportLine]:
    """Export a player

    As their own export.
    """
    work = partial(moderation.export, by, player_id)
    return await as_file(request, await core.limiter.for_action(request.caller, work))


@delete("/v1/admin/tokens", opt=governing("not_an_app", "rate_limited"))
async def admin_end_tokens(
    request: Call,
    core: NamedDependency[Core],
    by: NamedDependency[Authority],
    moderation: NamedDependency[Moderation],
) -> None:
    """End every token of the app's players

    As after a leaked key. External ids still sign in. It answers when all have ended; if no answer
    comes, ask again.
    """
    work = partial(moderation.end_tokens, by)
    await core.limiter.for_action(request.caller, work)


def check_reason(typed: str) -> str:
    if not (reason := check_text("reason", typed)):
        raise Malformed("invalid_request", "Give a `reason`, which the player is shown.")
    return reason


def _examples() -> list[object]:
    blue = GovernedPlayer(sample.GUEST, "Blue", False, "tavern", "1001", True, *[None] * 4)
    return [
        GovernPlayerRequest(name="Blue", app_metadata={"level": 3}),
        BanRequest(reason="Stalling, again."),
        blue,
        Page([blue], None),
    ]


router = admin_router(
    route_handlers=[
        admin_list_players,
        admin_get_player,
        admin_change_player,
        admin_erase_player,
        admin_ban,
        admin_lift_ban,
        admin_export_player,
        admin_end_tokens,
    ],
    opt=RouterOpt(examples=_examples),
)
