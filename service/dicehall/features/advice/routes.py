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
    entry_in_path,
    options_in,
)
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.decoding import listed
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import allow_player, require_player
from dicehall.http.paths import ROOM, RoomId
from dicehall.http.problems import DATABASE_PROBLEMS, OPTION_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Body, Page, Throw, described, within
from dicehall_engine import solver
from dicehall_engine.errors import Illegal, Malformed
from dicehall_engine.events import Event
from dicehall_engine.room import Room
from dicehall_engine.rules.guards import require_own_turn, require_seated
from dicehall_engine.steps import at_once
from dicehall_engine.strategy.advice import Advice, Move, advise
from dicehall_engine.strategy.odds import Odds, odds
from dicehall_engine.strategy.positions import Position, hand_position, position_in, sheet_position
from dicehall_engine.strategy.review import Review, review_in_steps
from dicehall_engine.strategy.solutions import Solution, solution_of
from dicehall_engine.variants import Variant, get_variant
from dicehall_engine.variants.base import OptionValue
from dicehall_engine.variants.definition import MOST_ROLLS
from dicehall_engine.variants.sheet import SheetVariant

_KEY = ["X-API-Key"]
_SHEET_FIELDS = ("dice", "rolls_left", "boxes", "extra_bonus")
_HAND_FIELDS = ("dice", "rolls_left", "rolls_used", "to_beat", "players_after")


class AdviceRequest(Body, kw_only=True):
    """A position. `boxes` and `extra_bonus` are for sheets, and the next three for Poker Dice."""

    dice: Throw
    rolls_left: Annotated[
        int, described("After these dice, saved ones included.", **within(range(MOST_ROLLS)))
    ]
    boxes: Annotated[dict[str, int | None], described("Points by filled box.")] | None = None
    extra_bonus: Annotated[int, described("Joker bonuses so far.")] | None = None
    rolls_used: Annotated[int, described("Default: 3 less `rolls_left`.")] | None = None
    to_beat: Throw | None = None
    players_after: Annotated[int, described("Seats still to play. Default: 0.")] | None = None
    options: dict[str, OptionValue] | None = None


class OddsQuery(RulesQuery, kw_only=True):
    faces: Annotated[str, described("The faces kept, such as `2,3,4,5`.")] | None = None
    rolls: Annotated[int, Meta(ge=1, le=MOST_ROLLS, description="The rolls to be made.")] = 1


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
    rules = (await entry_in_path(request.core, variant, params.version)).variant.under(
        options_in(params)
    )
    faces = [int(face) if re.fullmatch("[0-9]", face) else 0 for face in listed(params.faces)]
    await _spend(request)
    return Page(await in_steps(odds(rules, faces, params.rolls)), None)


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
            "solving",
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

    Every move with its value, the best first. Holds that keep the same faces are given once.
    """
    entry = await entry_in_path(request.core, variant, params.version)
    position = _position(entry.variant.under(data.options or {}), data)
    return advise(position, await _solution_for(request, position.rules))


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
            "solving",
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
    return advise(position_in(room), await _solution_for(request, room.rules))


@get(
    f"{ROUND}/review",
    guards=[allow_player],
    opt=Opt(headers=_KEY, problems=[*FINISHED, "solving", "rate_limited"], costly=True),
)
async def review_round(
    request: Call, core: NamedDependency[Core], room_id: RoomId, round: RoundNumber
) -> Review:
    """Review a finished round

    Each decision against the best one, and each seat's result split into luck and skill.
    """
    played = await core.replays.round((await core.rooms.load(room_id)).record, round)
    return await _review(request, played.before, played.events)


@get(
    f"{GAME}/review",
    guards=[allow_player],
    opt=Opt(
        headers=_KEY,
        problems=["game_not_found", "solving", "rate_limited", *DATABASE_PROBLEMS],
        costly=True,
    ),
)
async def review_game(request: Call, game_id: GameId, history: NamedDependency[History]) -> Review:
    """Review a game

    As a round's review, for as long as the game is kept.
    """
    game = await history.game(game_id)
    return await _review(request, room_before(game), game.events)


async def _review(request: Call, before: Room, events: list[Event]) -> Review:
    solution = await _solution_for(request, before.rules)
    return await in_steps(review_in_steps(before, events, solution))


async def _solution_for(request: Call, rules: Variant) -> Solution:
    """A caller who must wait for it is not charged."""
    solution = await request.core.solutions.require(rules, request.caller.alias)
    await _spend(request)
    return solution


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
    room = sample.room_at(4)
    return [
        AdviceRequest(dice=[2, 2, 5, 5, 5], rolls_left=1, boxes={"ones": 3}),
        Page(at_once(odds(get_variant("poker-dice", 1), [2, 3, 4, 5], 1)), None),
        advise(position_in(room), solution_of(room.rules)),
        solver.review(sample.log()),
    ]


router = Router(
    "/",
    route_handlers=[get_odds, get_advice, get_hint, review_round, review_game],
    tags=["Advice"],
    opt=RouterOpt(examples=_examples, unions={"Move": Move}),
)
