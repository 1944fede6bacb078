from datetime import timedelta
from typing import Annotated

from litestar import Response
from litestar.params import JSONBody
from msgspec import Meta

from dicehall.core.rooms.view import RoomView
from dicehall.http.call import Call
from dicehall.http.paths import ROOM
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes
from dicehall.http.shapes import CommandRequest, described, within
from dicehall_engine import commands
from dicehall_engine.dice import DICE_COUNT, POSITIONS
from dicehall_engine.room import MAX_SEATS

routes = Routes("Moves", "Each answers with the room, and only once the move is stored.", place=40)

ON_TURN = "not_seated not_playing not_your_turn must_roll_first"

declare_problems(
    {
        400: {
            "invalid_held": "A held position is repeated, or is not from 0 to 4.",
            "unknown_category": "The variant has no such box.",
        },
        409: {
            "not_your_turn": "Another seat is on turn.",
            "not_playing": "No round is being played.",
            "must_roll_first": "The turn's first roll has not been made.",
            "no_rolls_left": "The turn's rolls are used up.",
            "all_dice_held": "A roll needs a die that is not held.",
            "category_filled": "The box is already filled.",
            "joker_placement": "A Joker must go in another box.",
            "box_out_of_order": "The rules have the boxes filled in order, and another is next.",
            "wrong_game": "The move belongs to another kind of game.",
            "already_resigned": "The seat has already resigned.",
            "player_not_gone": "The person on turn has not been gone long enough, or has a clock.",
        },
    }
)


Positions = Annotated[
    list[Annotated[int, described("A die's position.", **within(POSITIONS))]],
    described("Positions of dice, from 0.", maxItems=DICE_COUNT, uniqueItems=True),
]


class HoldRequest(CommandRequest, kw_only=True):
    held: Positions


class RollRequest(CommandRequest, kw_only=True):
    """Leave `held` out to keep the holds; send `[]` to release them."""

    held: Positions | None = None


class ScoreRequest(CommandRequest, kw_only=True):
    category: Annotated[str, described("A box's id, as in `turn.choices`.")]


class ResignRequest(CommandRequest, kw_only=True):
    """Default: the caller's seat on turn, or else their first that is still playing."""

    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] | None = None


@routes.command("POST", f"{ROOM}/hold", f"invalid_held {ON_TURN} no_rolls_left too_many_changes")
async def hold(request: Call, data: JSONBody[HoldRequest]) -> Response[RoomView]:
    """Set the held dice

    Holds last until they are changed or the turn ends, and everyone sees them.
    """
    return await request.command(commands.Hold(request.player.id, data.held), data)


@routes.command("POST", f"{ROOM}/roll", f"invalid_held {ON_TURN} no_rolls_left all_dice_held")
async def roll(request: Call, data: JSONBody[RollRequest]) -> Response[RoomView]:
    """Roll the dice that are not held

    In Poker Dice, the last roll allowed stands by itself.
    """
    return await request.command(commands.Roll(request.player.id, data.held), data)


@routes.command(
    "POST",
    f"{ROOM}/score",
    f"unknown_category {ON_TURN} wrong_game category_filled joker_placement box_out_of_order",
)
async def score(request: Call, data: JSONBody[ScoreRequest]) -> Response[RoomView]:
    """Fill a box

    `turn.choices` lists the legal ones. This ends the turn.
    """
    return await request.command(commands.Score(request.player.id, data.category), data)


@routes.command("POST", f"{ROOM}/stand", f"{ON_TURN} wrong_game")
async def stand(request: Call, data: JSONBody[CommandRequest]) -> Response[RoomView]:
    """Keep a Poker Dice hand

    The rolls used for the first finished hand are the limit for all the others.
    """
    return await request.command(commands.Stand(request.player.id), data)


@routes.command(
    "POST",
    f"{ROOM}/resign",
    "not_seated not_your_seat unknown_seat not_playing already_resigned",
)
async def resign(request: Call, data: JSONBody[ResignRequest]) -> Response[RoomView]:
    """Give up this round

    The seat is skipped and cannot win, but stays the player's.
    """
    return await request.command(commands.Resign(request.player.id, data.seat), data)


@routes.command(
    "POST",
    f"{ROOM}/abandon",
    "not_seated not_playing player_not_gone",
)
async def abandon(request: Call, data: JSONBody[CommandRequest]) -> Response[RoomView]:
    """End the round with no winner

    Allowed once the person on turn has neither moved nor been connected for ten minutes. In a
    room with `turn_seconds` the clock decides instead.
    """
    patience = timedelta(seconds=request.core.settings.abandon_after_seconds)
    return await request.command(commands.Abandon(request.player.id, patience), data)


@routes.examples
def _examples() -> list[object]:
    return [
        HoldRequest(held=[0, 2]),
        RollRequest(held=[0, 2]),
        ScoreRequest(category="chance"),
        ResignRequest(seat=0),
    ]
