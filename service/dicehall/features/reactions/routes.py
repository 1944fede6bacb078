from typing import Annotated

from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Struct

from dicehall.common import metrics
from dicehall.common.settings import Settings
from dicehall.core import Core
from dicehall.core.rooms import keys
from dicehall.core.rooms.publications import Reaction
from dicehall.features.blocks.blocks import Blocks
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.paths import ROOM, RoomId
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, Page, described
from dicehall_engine.names import match_name
from dicehall_engine.rules.guards import require_not_closed, require_seated

_DEFAULTS = {
    "hello": "Hello!",
    "good_luck": "Good luck!",
    "nice": "Nice!",
    "wow": "Wow!",
    "ouch": "Ouch!",
    "thanks": "Thanks!",
    "good_game": "Good game!",
}


class ReactionRequest(Body, kw_only=True):
    reaction: Annotated[str, described("An `id` from the list of reactions.")]


class ReactionInfo(Struct):
    id: str
    text: str


@get("/v1/reactions")
async def list_reactions(core: NamedDependency[Core]) -> Page[ReactionInfo]:
    """List the reactions that may be sent

    The operator chooses them.
    """
    return Page([ReactionInfo(*each) for each in _offered(core.settings).items()], None)


@post(
    f"{ROOM}/reactions",
    status_code=204,
    guards=[require_player],
    opt=Opt(problems=["unknown_reaction", "not_seated", "room_closed", "rate_limited"]),
)
async def react(
    core: NamedDependency[Core],
    player: CurrentPlayer,
    room_id: RoomId,
    data: JSONBody[ReactionRequest],
    blocks: NamedDependency[Blocks],
) -> None:
    """Send a reaction

    The room's open streams get it. It is not stored, and leaves the room's version as it is.
    """
    reaction = match_name(data.reaction, _offered(core.settings), "reaction")
    room = (await core.rooms.load(room_id)).record.room
    seat, *_ = require_seated(room, player.id)
    require_not_closed(room)
    await core.limiter.spend_reaction(player.id, room.id)
    blockers = frozenset(await blocks.blockers_of(player.id, surely=room.members))
    key, message = keys.room(room.id).state, Reaction(seat, reaction, blockers).encode()
    await core.redis.call(key, ("SPUBLISH", core.redis.channel(key), message))
    metrics.REACTIONS.inc()


def _offered(settings: Settings) -> dict[str, str]:
    return _DEFAULTS if settings.reactions is None else dict(settings.reactions)


def _examples() -> list[object]:
    listed = [ReactionInfo(*each) for each in _DEFAULTS.items()]
    return [ReactionRequest(reaction="good_luck"), Page(listed, None)]


router = Router(
    "/",
    route_handlers=[list_reactions, react],
    tags=["Reactions"],
    opt=RouterOpt(examples=_examples),
)
