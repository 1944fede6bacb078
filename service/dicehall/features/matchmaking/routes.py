from typing import Annotated

from msgspec import Meta

from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes
from dicehall.http.shapes import Body, described
from dicehall_engine.errors import Unknown
from dicehall_engine.names import match_name
from dicehall_engine.room import DIFFICULTIES, Pace
from dicehall_engine.strategy.tables import require_level
from dicehall_engine.variants import get_variant

from .matchmaking import Seeker
from .seeks import WEEK_MS, Opponents, Seek, Terms

routes = Routes("Seeks", "Finding an opponent among strangers.", place=68)

declare_problems(
    {
        404: {"no_seek": "The player has no seek."},
        429: {"too_many_failed_matches": "The player has declined or missed three in an hour."},
    }
)

_Patience = Annotated[
    int,
    Meta(ge=0, le=WEEK_MS // 1000, description="When to play computers instead. Default: never."),
]


class SeekRequest(Body, kw_only=True):
    """By default a person seeks `people` and a bot `anyone`, at a `live` pace."""

    variant: Annotated[str, described("`yatzy`, `yahtzee` or `poker-dice`.")]
    players: Annotated[int, Meta(ge=2, le=4, description="The seeker included.")] = 2
    pace: Pace | None = None
    opponents: Opponents | None = None
    computer_after_seconds: _Patience | None = None
    difficulty: Annotated[str, described("The level of those computers.")] = "medium"


@routes(
    "POST",
    "/v1/me/seek",
    token="required",
    headers=("Idempotency-Key", "X-API-Key"),
    problems="""unknown_variant unknown_difficulty no_solver api_key_required idempotency_key_reused
    rate_limited too_many_failed_matches too_many_rounds""",
)
async def seek(call: Call, body: SeekRequest) -> Seek:
    """Look for opponents

    This replaces any earlier seek, and counts as a new room. Once it is `matched`, join its room
    within 30 seconds, or two days in correspondence. Until then, the same terms again answer that
    match, and other terms decline it if it is live.
    """
    call.services.limiter.require_key_to_create(call.caller)
    rules, profile = get_variant(body.variant), await call.profile()
    terms = Terms(
        variant=rules.id,
        players=body.players,
        pace=body.pace or "live",
        opponents=body.opponents or ("anyone" if profile.bot else "people"),
        computer_after_seconds=body.computer_after_seconds,
        difficulty=match_name(body.difficulty, DIFFICULTIES, "difficulty"),
    )
    if terms.computer_after_seconds is not None:
        require_level(rules, terms.difficulty)
    seeker = Seeker(call.player.id, profile, None if call.is_local else call.address.name)
    return await call.services.matchmaking.place(seeker, terms, call.caller, call.attempt(terms))


@routes("GET", "/v1/me/seek", token="required", problems="no_seek")
async def get_seek(call: Call) -> Seek:
    """See how the seek stands

    A waiting live seek ends 30 seconds after it was last read, unless the player's inbox is open.
    """
    found = await call.services.matchmaking.read(call.player.id)
    if found is None:
        raise Unknown("no_seek", "You have no seek, or it has ended. Make one with POST.")
    return found


@routes("DELETE", "/v1/me/seek", status=204, token="required")
async def end_seek(call: Call) -> None:
    """End the seek

    If it is matched and the caller has not joined, this declines the match.
    """
    await call.profile()
    await call.services.matchmaking.end(call.player.id)


@routes.examples
def _examples() -> list[object]:
    return [
        SeekRequest(variant="yahtzee", computer_after_seconds=20),
        Seek("yahtzee", 2, "live", "people", 20, "medium", "matched", sample.ROOM_ID),
    ]
