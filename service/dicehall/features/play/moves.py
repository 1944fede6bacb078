from datetime import timedelta
from typing import Annotated

from litestar import Response, Router, post
from litestar.params import JSONBody
from msgspec import Meta

from dicehall.core.rooms.view import RoomView
from dicehall.http.call import Call
from dicehall.http.commands import command, run_command
from dicehall.http.guards import before_move
from dicehall.http.paths import ROOM, RoomId
from dicehall.http.routes import RouterOpt
from dicehall.http.shapes import CommandRequest, described, within
from dicehall_engine import commands
from dicehall_engine.dice import DICE_COUNTS
from dicehall_engine.room import MAX_SEATS

ON_TURN = ("not_seated", "not_playing", "not_your_turn", "must_roll_first")


Positions = Annotated[
    list[Annotated[int, described("A die's position.", **within(range(DICE_COUNTS[-1])))]],
    described("Positions of dice, from 0.", maxItems=DICE_COUNTS[-1], uniqueItems=True),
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


@post(
    f"{ROOM}/hold",
    status_code=200,
    opt=command("invalid_held", *ON_TURN, "no_rolls_left", "too_many_changes"),
)
async def hold(request: Call, room_id: RoomId, data: JSONBody[HoldRequest]) -> Response[RoomView]:
    """Set the held dice

    Holds last until they are changed or the turn ends, and everyone sees them.
    """
    return await run_command(request, room_id, commands.Hold(request.player.id, data.held), data)


@post(
    f"{ROOM}/roll",
    status_code=200,
    opt=command("invalid_held", *ON_TURN, "no_rolls_left", "all_dice_held"),
)
async def roll(request: Call, room_id: RoomId, data: JSONBody[RollRequest]) -> Response[RoomView]:
    """Roll the dice that are not held

    In Poker Dice, the last roll allowed stands by itself.
    """
    return await run_command(request, room_id, commands.Roll(request.player.id, data.held), data)


@post(
    f"{ROOM}/score",
    status_code=200,
    opt=command(
        "unknown_category",
        *ON_TURN,
        "wrong_game",
        "category_filled",
        "joker_placement",
        "box_out_of_order",
    ),
)
async def score(request: Call, room_id: RoomId, data: JSONBody[ScoreRequest]) -> Response[RoomView]:
    """Fill a box

    `turn.choices` lists the legal ones. This ends the turn.
    """
    return await run_command(
        request, room_id, commands.Score(request.player.id, data.category), data
    )


@post(f"{ROOM}/stand", status_code=200, opt=command(*ON_TURN, "wrong_game"))
async def stand(
    request: Call, room_id: RoomId, data: JSONBody[CommandRequest]
) -> Response[RoomView]:
    """Keep a Poker Dice hand

    The rolls used for the first finished hand are the limit for all the others.
    """
    return await run_command(request, room_id, commands.Stand(request.player.id), data)


@post(
    f"{ROOM}/resign",
    status_code=200,
    opt=command("not_seated", "not_your_seat", "unknown_seat", "not_playing", "already_resigned"),
)
async def resign(
    request: Call, room_id: RoomId, data: JSONBody[ResignRequest]
) -> Response[RoomView]:
    """Give up this round

    The seat is skipped and cannot win, but stays the player's.
    """
    return await run_command(request, room_id, commands.Resign(request.player.id, data.seat), data)


@post(
    f"{ROOM}/abandon", status_code=200, opt=command("not_seated", "not_playing", "player_not_gone")
)
async def abandon(
    request: Call, room_id: RoomId, data: JSONBody[CommandRequest]
) -> Response[RoomView]:
    """End the round with no winner

    Allowed once the person on turn has neither moved nor been connected for ten minutes. In a
    room with `turn_seconds` the clock decides instead.
    """
    patience = timedelta(seconds=request.core.settings.abandon_after_seconds)
    return await run_command(request, room_id, commands.Abandon(request.player.id, patience), data)


@post(f"{ROOM}/skip", status_code=200, opt=command("not_seated", "not_playing", "player_not_gone"))
async def skip_turn(
    request: Call, room_id: RoomId, data: JSONBody[CommandRequest]
) -> Response[RoomView]:
    """End an absent person's turn

    In a live room with no clock and three or more people still playing, once the person on turn has
    neither moved nor been connected for a minute. The turn ends as if a clock had run out, so a
    third in a row resigns the seat.
    """
    patience = timedelta(seconds=request.core.settings.skip_after_seconds)
    return await run_command(request, room_id, commands.Skip(request.player.id, patience), data)


def _examples() -> list[object]:
    return [
        HoldRequest(held=[0, 2]),
        RollRequest(held=[0, 2]),
        ScoreRequest(category="chance"),
        ResignRequest(seat=0),
    ]


router = Router(
    "/",
    route_handlers=[hold, roll, score, stand, resign, abandon, skip_turn],
    tags=["Moves"],
    before_request=before_move,
    opt=RouterOpt(examples=_examples),
)
