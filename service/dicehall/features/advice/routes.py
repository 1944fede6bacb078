import re
from typing import Annotated

import msgspec
from litestar import Router, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta

from dicehall.core import Core
from dicehall.core.limits.steps import in_steps
from dicehall.features.history.history import History
from dicehall.features.history.rounds import room_before
from dicehall.features.history.routes import GAME, GameId
from dicehall.features.play.rounds import FINISHED, ROUND, RoundNumber
from dicehall.features.rulebook.routes import (
    VARIANT,
    RulesQuery,
    VariantId,
    VersionQuery,
    rules_in_query,
    variant_in_path,
)
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.decoding import listed
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import allow_player, require_player
from dicehall.http.paths import ROOM, RoomId
from dicehall.http.problems import DATABASE_PROBLEMS, OPTION_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, FiveDice, Page, described, within
from dicehall_engine import solver
from dicehall_engine.dice import MAX_ROLLS
from dicehall_engine.errors import Illegal, Malformed
from dicehall_engine.rules.guards import require_own_turn, require_seated
from dicehall_engine.rules.moves import legal_choices
from dicehall_engine.strategy.advice import Advice, Move, advise
from dicehall_engine.strategy.odds import Odds, odds
from dicehall_engine.strategy.positions import Position, hand_position, position_in, sheet_position
from dicehall_engine.strategy.review import Review, review_in_steps
from dicehall_engine.variants import Variant, get_variant
from dicehall_engine.variants.base import OptionValue
from dicehall_engine.variants.sheet import SheetVariant

_KEY = ["X-API-Key"]
_SHEET_FIELDS = ("dice", "rolls_left", "boxes", "extra_bonus")
_HAND_FIELDS = ("dice", "rolls_left", "rolls_used", "to_beat", "players_after")


class AdviceRequest(Body, kw_only=True):
    """A position. `boxes` and `extra_bonus` are for sheets, and the next three for Poker Dice."""

    dice: FiveDice
    rolls_left: Annotated[int, described("After these dice.", **within(range(MAX_ROLLS)))]
    boxes: Annotated[dict[str, int | None], described("Points by filled box.")] | None = None
    extra_bonus: Annotated[int, described("Joker bonuses so far.")] | None = None
    rolls_used: Annotated[int, described("Default: 3 less `rolls_left`.")] | None = None
    to_beat: FiveDice | None = None
    players_after: Annotated[int, described("Seats still to play. Default: 0.")] | None = None
    options: dict[str, OptionValue] | None = None


class OddsQuery(RulesQuery, kw_only=True):
    faces: Annotated[str, described("The faces kept, such as `2,3,4,5`.")] | None = None
    rolls: Annotated[int, Meta(ge=1, le=MAX_ROLLS, description="The rolls to be made.")] = 1


@get(
    f"{VARIANT}/odds",
    guards=[allow_player],
    opt=Opt(
        headers=_KEY,
        problems=["invalid_dice", *OPTION_PROBLEMS, "variant_not_found", "rate_limited"],
        costly=True,
    ),
)
async def get_odds(
    request: Call, variant: VariantId, params: NamedDependency[OddsQuery]
) -> Page[Odds]:
    """Get the chance of each hand or box

    `faces` are kept and the rest thrown. With more than one roll, the later holds chase the item
    in question.
    """
    rules = rules_in_query(variant, params)
    faces = [int(face) if re.fullmatch("[0-9]", face) else 0 for face in listed(params.faces)]
    found = odds(rules, faces, params.rolls)
    await _spend(request)
    return Page(found, None)


@post(
    f"{VARIANT}/advice",
    status_code=200,
    guards=[allow_player],
    opt=Opt(
        headers=_KEY,
        problems=[
            "invalid_dice",
            "impossible_position",
            "unknown_category",
            *OPTION_PROBLEMS,
            "variant_not_found",
            "no_solver",
            "rate_limited",
        ],
        costly=True,
    ),
)
async def get_advice(
    request: Call,
    variant: VariantId,
    params: NamedDependency[VersionQuery],
    data: JSONBody[AdviceRequest],
) -> Advice:
    """Get advice on any position

    Every move with its exact value, the best first. Holds that keep the same faces are given once.
    """
    position = _position(variant_in_path(variant, params.version, data.options), data)
    await _spend(request)
    return advise(position)


@get(
    f"{ROOM}/hint",
    guards=[require_player],
    opt=Opt(
        headers=_KEY,
        problems=[
            "not_seated",
            "hints_off",
            "not_playing",
            "not_your_turn",
            "no_solver",
            "rate_limited",
        ],
        costly=True,
    ),
)
async def get_hint(
    request: Call, core: NamedDependency[Core], player: CurrentPlayer, room_id: RoomId
) -> Advice:
    """Get advice on the caller's turn

    Only in rooms made with `hints`.
    """
    room = (await core.rooms.load(room_id)).record.room
    require_seated(room, player.id)
    if not room.hints:
        raise Illegal("hints_off", "This room has no hints. Create one with `hints` to get them.")
    require_own_turn(room, player.id)
    await _spend(request)
    return Advice(legal_choices(room), solver.advise(room))


@get(
    f"{ROUND}/review",
    guards=[allow_player],
    opt=Opt(headers=_KEY, problems=[*FINISHED, "no_solver", "rate_limited"], costly=True),
)
async def review_round(
    request: Call, core: NamedDependency[Core], room_id: RoomId, round: RoundNumber
) -> Review:
    """Review a finished round

    Each decision against the best one, and each seat's result split into luck and skill.
    """
    played = await core.replays.round((await core.rooms.load(room_id)).record, round)
    await _spend(request)
    return await in_steps(review_in_steps(played.before, played.events))


@get(
    f"{GAME}/review",
    guards=[allow_player],
    opt=Opt(
        headers=_KEY,
        problems=["game_not_found", "no_solver", "rate_limited", *DATABASE_PROBLEMS],
        costly=True,
    ),
)
async def review_game(request: Call, game_id: GameId, history: NamedDependency[History]) -> Review:
    """Review a game

    As a round's review, for as long as the game is kept.
    """
    game = await history.game(game_id)
    await _spend(request)
    return await in_steps(review_in_steps(room_before(game), game.events))


async def _spend(request: Call) -> None:
    player = request.context.player
    await request.core.limiter.spend_advice(request.caller, player.id if player else None)


def _position(rules: Variant, data: AdviceRequest) -> Position:
    given = {
        name: value for name, value in msgspec.structs.asdict(data).items() if value is not None
    }
    given.pop("options", None)
    taken = _SHEET_FIELDS if isinstance(rules, SheetVariant) else _HAND_FIELDS
    for name in given:
        if name not in taken:
            raise Malformed(
                "unknown_field",
                f"{rules.name} has no `{name}`. It takes: {', '.join(taken)}, options.",
            )
    if isinstance(rules, SheetVariant):
        return sheet_position(rules, **given)
    return hand_position(rules, **given)


def _examples() -> list[object]:
    return [
        AdviceRequest(dice=[2, 2, 5, 5, 5], rolls_left=1, boxes={"ones": 3}),
        Page(odds(get_variant("poker-dice", 1), [2, 3, 4, 5], 1), None),
        advise(position_in(sample.room_at(4))),
        solver.review(sample.log()),
    ]


router = Router(
    "/",
    route_handlers=[get_odds, get_advice, get_hint, review_round, review_game],
    tags=["Advice"],
    opt=RouterOpt(examples=_examples, unions={"Move": Move}),
)
