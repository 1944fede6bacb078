import unicodedata
from functools import partial
from typing import Annotated

from litestar import Response, Router, delete, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from dicehall.core import Core
from dicehall.features.rulebook.routes import VariantName
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.problems import OPTION_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, Name, described, within
from dicehall.http.waiting import OpensInboxes, Postponed, WaitSeconds
from dicehall_engine.errors import Unknown
from dicehall_engine.names import check_person_name, match_name
from dicehall_engine.room import DIFFICULTIES, Pace
from dicehall_engine.rules.creation import TURN_SECONDS, check_turn_seconds
from dicehall_engine.variants.base import OptionValue

from .matchmaking import Matchmaking, Seeker
from .seeks import WEEK_MS, Opponents, Seek, Terms

_Patience = Annotated[
    int,
    Meta(ge=0, le=WEEK_MS // 1000, description="When to play computers instead. Default: never."),
]


class SeekRequest(Body, kw_only=True):
    """By default a person seeks `people` and a bot `anyone`, at a `live` pace.

    It matches only seeks with the same `options`, `turn_seconds` and `pool`, which is any
    label and is private to the seeker's app. A match with any of the three is not rated, nor is
    one of an unlisted variant.
    """

    variant: VariantName
    players: Annotated[int, Meta(ge=2, le=4, description="The seeker included.")] = 2
    pace: Pace | None = None
    opponents: Opponents | None = None
    computer_after_seconds: _Patience | None = None
    difficulty: Annotated[str, described("The level of those computers.")] = "medium"
    options: dict[str, OptionValue] | None = None
    turn_seconds: (
        Annotated[int, described("Default: a minute, or three days.", **within(TURN_SECONDS))]
        | None
    ) = None
    pool: Name | None = None


@post(
    "/v1/me/seek",
    status_code=200,
    opt=Opt(
        headers=["Idempotency-Key", "X-API-Key"],
        problems=[
            "unknown_variant",
            "unknown_difficulty",
            "api_key_required",
            "idempotency_key_reused",
            "rate_limited",
            "too_many_failed_matches",
            "too_many_rounds",
            *OPTION_PROBLEMS,
            "invalid_name",
        ],
    ),
)
async def seek(
    request: Call,
    core: NamedDependency[Core],
    player: CurrentPlayer,
    data: JSONBody[SeekRequest],
    matchmaking: NamedDependency[Matchmaking],
) -> Seek:
    """Look for opponents

    This replaces any earlier seek, and counts as a new room. Once it is `matched`, join its room
    within 30 seconds, or two days in correspondence. Until then, the same terms again answer that
    match, and other terms decline it if it is live.
    """
    profile = await request.profile()
    core.limiter.require_key_to_create(request.caller, profile.app)
    rules, pool = await core.variants.use(data.variant), check_person_name(data.pool, "pool")
    options = rules.complete_options(data.options or {})
    check_turn_seconds(data.turn_seconds)
    terms = Terms(
        variant=rules.id,
        players=data.players,
        pace=data.pace or "live",
        opponents=data.opponents or ("anyone" if profile.bot else "people"),
        computer_after_seconds=data.computer_after_seconds,
        difficulty=match_name(data.difficulty, DIFFICULTIES, "difficulty"),
        options={name: options[name] for name in data.options or ()} or None,
        turn_seconds=data.turn_seconds,
        pool=pool and unicodedata.normalize("NFC", pool),
    )
    seeker = Seeker(player.id, profile, None if request.is_local else request.context.address.name)
    return await matchmaking.place(seeker, rules, terms, request.caller, request.attempt(terms))


class SeekQuery(Struct, kw_only=True):
    wait: WaitSeconds | None = None


@get("/v1/me/seek", opt=Opt(problems=["no_seek", "too_many_streams"]))
async def get_seek(
    request: Call,
    player: CurrentPlayer,
    params: NamedDependency[SeekQuery],
    matchmaking: NamedDependency[Matchmaking],
    inboxes: NamedDependency[OpensInboxes],
) -> Response[Seek]:
    """See how the seek stands

    A waiting live seek ends 30 seconds after it was last read, unless the player's inbox is open.
    With `wait`, the answer comes as soon as it is no longer `waiting`, or else when the time is up.
    """
    found = await matchmaking.read(player.id)
    if found is None:
        raise Unknown("no_seek", "You have no seek, or it has ended. Make one with POST.")
    follow = partial(inboxes.open, player.id, player.token_hash, request.context.origin)
    if found.status == "waiting" and await request.postpone(params.wait, follow):
        return Postponed()
    return Response(found)


@delete("/v1/me/seek")
async def end_seek(
    request: Call, player: CurrentPlayer, matchmaking: NamedDependency[Matchmaking]
) -> None:
    """End the seek

    If it is matched and the caller has not joined, this declines the match.
    """
    await request.profile()
    await matchmaking.end(player.id)


def _examples() -> list[object]:
    return [
        SeekRequest(variant="yahtzee", computer_after_seconds=20),
        Seek(
            "yahtzee", 2, "live", "people", 20, "medium", status="matched", room_id=sample.ROOM_ID
        ),
    ]


router = Router(
    "/",
    route_handlers=[seek, get_seek, end_seek],
    tags=["Seeks"],
    guards=[require_player],
    opt=RouterOpt(examples=_examples, unions={"Opponents": Opponents}),
)
