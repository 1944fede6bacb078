from datetime import timedelta

from dicehall.api.call import Call
from dicehall.api.operations import Routes
from dicehall.api.reply import Reply
from dicehall.api.requests import (
    CommandRequest,
    HoldRequest,
    ResignRequest,
    RollRequest,
    ScoreRequest,
)
from dicehall.rooms.view import RoomView
from dicehall_engine import commands

from .rooms import ROOM

routes = Routes("Moves", "Each answers with the room, and only once the move is stored.")

ON_TURN = "not_seated not_playing not_your_turn must_roll_first"


@routes.command(
    "POST", f"{ROOM}/hold", RoomView, f"invalid_held {ON_TURN} no_rolls_left too_many_changes"
)
async def hold(call: Call, body: HoldRequest) -> Reply:
    """Set the held dice

    Holds last until they are changed or the turn ends, and everyone sees them.
    """
    return await call.command(commands.Hold(call.player.id, body.held), body)


@routes.command(
    "POST", f"{ROOM}/roll", RoomView, f"invalid_held {ON_TURN} no_rolls_left all_dice_held"
)
async def roll(call: Call, body: RollRequest) -> Reply:
    """Roll the dice that are not held

    In Poker Dice, the last roll allowed stands by itself.
    """
    return await call.command(commands.Roll(call.player.id, body.held), body)


@routes.command(
    "POST",
    f"{ROOM}/score",
    RoomView,
    f"unknown_category {ON_TURN} wrong_game category_filled joker_placement",
)
async def score(call: Call, body: ScoreRequest) -> Reply:
    """Fill a box

    `turn.choices` lists the legal ones. This ends the turn.
    """
    return await call.command(commands.Score(call.player.id, body.category), body)


@routes.command("POST", f"{ROOM}/stand", RoomView, f"{ON_TURN} wrong_game")
async def stand(call: Call, body: CommandRequest) -> Reply:
    """Keep a Poker Dice hand

    The rolls used for the first finished hand are the limit for all the others.
    """
    return await call.command(commands.Stand(call.player.id), body)


@routes.command(
    "POST",
    f"{ROOM}/resign",
    RoomView,
    "not_seated not_your_seat unknown_seat not_playing already_resigned",
)
async def resign(call: Call, body: ResignRequest) -> Reply:
    """Give up this round

    The seat is skipped and cannot win, but stays the player's.
    """
    return await call.command(commands.Resign(call.player.id, body.seat), body)


@routes.command("POST", f"{ROOM}/abandon", RoomView, "not_seated not_playing player_not_gone")
async def abandon(call: Call, body: CommandRequest) -> Reply:
    """End the round with no winner

    Allowed once the person on turn has neither moved nor been connected for ten minutes. In a
    room with `turn_seconds` the clock decides instead.
    """
    patience = timedelta(seconds=call.services.settings.abandon_after_seconds)
    return await call.command(commands.Abandon(call.player.id, patience), body)
