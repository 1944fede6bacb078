import re

import msgspec

from dicehall.api.answers import OddsList
from dicehall.api.call import Call
from dicehall.api.operations import Routes
from dicehall.api.reply import Reply
from dicehall.api.requests import AdviceRequest, OddsQuery, VersionQuery
from dicehall.limits.share import in_steps
from dicehall_engine.errors import Illegal, Malformed
from dicehall_engine.rules.guards import require_own_turn, require_seated
from dicehall_engine.strategy.advice import Advice, advise
from dicehall_engine.strategy.odds import odds
from dicehall_engine.strategy.positions import Position, hand_position, position_in, sheet_position
from dicehall_engine.strategy.review import Review, review
from dicehall_engine.variants import Variant
from dicehall_engine.variants.sheet import SheetVariant

from .rooms import ROOM
from .rounds import FINISHED, ROUND, round_in_path
from .variants import VARIANT, variant_in_path

routes = Routes("Advice", "Exact odds and best moves, in a room or for a game played anywhere.")

_KEY = ("X-API-Key",)
_SHEET_FIELDS = ("dice", "rolls_left", "boxes", "extra_bonus")
_HAND_FIELDS = ("dice", "rolls_left", "rolls_used", "to_beat", "players_after", "options")


@routes(
    "GET",
    f"{VARIANT}/odds",
    OddsList,
    token="optional",
    headers=_KEY,
    problems="invalid_dice variant_not_found rate_limited",
    costly=True,
)
async def get_odds(call: Call, query: OddsQuery) -> Reply:
    """Get the chance of each hand or box

    `faces` are kept and the rest thrown. With more than one roll, the later holds chase the item
    in question.
    """
    rules = variant_in_path(call, query.version)
    faces = [int(face) if re.fullmatch("[0-9]", face) else 0 for face in _listed(query.faces)]
    found = odds(rules, faces, query.rolls)
    await _spend(call)
    return Reply.json(OddsList(found, None))


@routes(
    "POST",
    f"{VARIANT}/advice",
    Advice,
    token="optional",
    headers=_KEY,
    problems="""invalid_dice impossible_position unknown_category unknown_option invalid_option
    variant_not_found no_solver rate_limited""",
    costly=True,
)
async def get_advice(call: Call, query: VersionQuery, body: AdviceRequest) -> Reply:
    """Get advice on any position

    Every move with its exact value, the best first. Holds that keep the same faces are given once.
    """
    position = _position(variant_in_path(call, query.version), body)
    await _spend(call)
    return Reply.json(advise(position))


@routes(
    "GET",
    f"{ROOM}/hint",
    Advice,
    token="required",
    headers=_KEY,
    problems="not_seated hints_off not_playing not_your_turn no_solver rate_limited",
    costly=True,
)
async def get_hint(call: Call) -> Reply:
    """Get advice on the caller's turn

    Only in rooms made with `hints`.
    """
    room = (await call.load_room()).record.room
    require_seated(room, call.player.id)
    if not room.hints:
        raise Illegal("hints_off", "This room has no hints. Create one with `hints` to get them.")
    require_own_turn(room, call.player.id)
    await _spend(call)
    return Reply.json(advise(position_in(room)))


@routes(
    "GET",
    f"{ROUND}/review",
    Review,
    token="optional",
    headers=_KEY,
    problems=f"{FINISHED} no_solver rate_limited",
    costly=True,
)
async def review_round(call: Call) -> Reply:
    """Review a finished round

    Each decision against the best one, and each seat's result split into luck and skill.
    """
    played = await round_in_path(call)
    await _spend(call)
    return Reply.json(await in_steps(review(played.before, played.events)))


async def _spend(call: Call) -> None:
    await call.services.limiter.spend_advice(call.caller, call.visitor.id if call.visitor else None)


def _listed(text: str | None) -> list[str]:
    return (text or "").replace(",", " ").split()


def _position(rules: Variant, body: AdviceRequest) -> Position:
    given = {
        name: value for name, value in msgspec.structs.asdict(body).items() if value is not None
    }
    taken = _SHEET_FIELDS if isinstance(rules, SheetVariant) else _HAND_FIELDS
    for name in given:
        if name not in taken:
            raise Malformed(
                "unknown_field", f"{rules.name} has no `{name}`. It takes: {', '.join(taken)}."
            )
    if isinstance(rules, SheetVariant):
        return sheet_position(rules, **given)
    return hand_position(rules, **given)
