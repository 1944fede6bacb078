"""A turn: hold, roll, then score or stand."""

from collections.abc import Sequence
from typing import Literal

from msgspec import UNSET, UnsetType

from .. import commands, events
from ..dice import NUMBER_WORDS, Dice, check_held
from ..errors import Illegal
from ..fairness import SAME_DICE, derive_faces, same_faces
from ..names import match_name
from ..room import Room, Turn
from ..variants.hands import HandVariant
from ..variants.sheet import Choice, Restriction
from .draft import Draft
from .endings import finish_if_complete, resign_seat
from .guards import require_own_turn, require_seated, require_turn

Action = Literal["hold", "roll", "score", "stand"]

TIMEOUTS_TO_RESIGN = 3


def legal_actions(room: Room) -> list[Action]:
    """What the seat on turn may do with its present holds."""
    turn = room.turn
    if turn is None:
        return []
    if turn.dice is None:
        return ["roll"]
    actions: list[Action] = []
    if turn.rolls_left:
        actions += ["hold", "roll"] if len(turn.held) < len(turn.dice) else ["hold"]
    actions.append("score" if room.sheets else "stand")
    return actions


def legal_choices(room: Room) -> list[Choice]:
    """The boxes that the seat on turn may fill with the dice showing."""
    turn = room.turn
    if turn and turn.dice and room.sheets:
        return room.rules.for_scoring().choices(room.sheets[turn.seat].boxes, turn.dice)
    return []


def restriction_in(room: Room) -> Restriction | None:
    """What keeps the seat on turn from some of its empty boxes."""
    turn = room.turn
    if turn and turn.dice and room.sheets:
        return room.rules.for_scoring().restriction(room.sheets[turn.seat].boxes, turn.dice)
    return None


def hold(draft: Draft, command: commands.Hold) -> None:
    held = check_held(command.held, draft.room.rules.dice)
    turn = require_own_turn(draft.room, command.player)
    require_dice(turn)
    _require_roll_left(turn)
    draft.emit(events.Held(**draft.stamp(), seat=turn.seat, turn=turn.number, held=held))


def roll(draft: Draft, command: commands.Roll) -> None:
    count = draft.room.rules.dice
    chosen = None if command.held is None else check_held(command.held, count)
    turn = require_own_turn(draft.room, command.player)
    held = turn.held if chosen is None else chosen
    if held:
        require_dice(turn)
    _require_roll_left(turn)
    if len(held) == count:
        raise Illegal(
            "all_dice_held",
            f"All {NUMBER_WORDS[count]} dice are held. Release one, or end the turn.",
        )
    _throw(draft, turn, held)


def score(draft: Draft, command: commands.Score) -> None:
    room = draft.room
    if command.player is not None:
        require_seated(room, command.player)
    rules = room.rules.for_scoring()
    category = match_name(command.category, rules.box_ids, "category")
    turn = require_own_turn(room, command.player)
    assert room.sheets
    _fill(draft, turn, rules.choose(room.sheets[turn.seat].boxes, require_dice(turn), category))


def stand(draft: Draft, command: commands.Stand) -> None:
    room = draft.room
    if command.player is not None:
        require_seated(room, command.player)
    _keep_hand(draft, room.rules.for_standing(), require_own_turn(room, command.player))


def time_out(draft: Draft) -> None:
    turn = draft.room.turn
    if turn and turn.deadline and turn.deadline <= draft.now:
        end_turn_unplayed(draft, turn)


def end_turn_unplayed(draft: Draft, turn: Turn, skipped_by: int | UnsetType = UNSET) -> None:
    draft.emit(
        events.TimedOut(**draft.stamp(), seat=turn.seat, turn=turn.number, skipped_by=skipped_by)
    )
    if draft.room.seats[turn.seat].timeouts_in_a_row >= TIMEOUTS_TO_RESIGN:
        resign_seat(draft, turn.seat, "timeout")
        return
    if turn.dice is None:
        _throw(draft, turn, ())
    showing = draft.room.turn
    if choices := legal_choices(draft.room):
        _fill(draft, turn, max(choices, key=lambda choice: choice.points))
    elif showing and showing.seat == turn.seat:
        _keep_hand(draft, draft.room.rules.for_standing(), showing)


def require_dice(turn: Turn) -> Dice:
    if turn.dice is None:
        raise Illegal("must_roll_first", "Roll all the dice first.")
    return turn.dice


def _require_roll_left(turn: Turn) -> None:
    if not turn.rolls_left:
        raise Illegal("no_rolls_left", "This turn has no roll left. Score a box.")


def _throw(draft: Draft, turn: Turn, held: Sequence[int]) -> None:
    room, number = draft.room, turn.rolls_used + 1
    dice = list(room.test_throws[0] if room.test_throws else _faces(draft, turn, number))
    for position in held:
        dice[position] = require_dice(turn)[position]
    draft.emit(
        events.Rolled(
            **draft.stamp(),
            seat=turn.seat,
            turn=turn.number,
            roll=number,
            held=tuple(held),
            dice=tuple(dice),
        )
    )
    if room.hands and number == turn.roll_limit:
        _keep_hand(draft, room.rules.for_standing(), require_turn(draft.room))


def _faces(draft: Draft, turn: Turn, roll: int) -> Dice:
    room, dice = draft.room, draft.room.rules.dice
    if room.tournament and room.fairness.scheme == SAME_DICE:
        id, round = room.tournament.id, room.tournament.round
        return same_faces(
            draft.secret, tournament_id=id, round=round, turn=turn.number, roll=roll, dice=dice
        )
    return derive_faces(
        draft.secret,
        room_id=room.id,
        round=room.round,
        seeds=room.fairness.seeds,
        seat=turn.seat,
        turn=turn.number,
        roll=roll,
        dice=dice,
    )


def _fill(draft: Draft, turn: Turn, choice: Choice) -> None:
    draft.emit(
        events.Scored(
            **draft.stamp(),
            seat=turn.seat,
            turn=turn.number,
            category=choice.category,
            points=choice.points,
            bonus=choice.bonus,
        )
    )
    finish_if_complete(draft)


def _keep_hand(draft: Draft, rules: HandVariant, turn: Turn) -> None:
    dice = require_dice(turn)
    draft.emit(
        events.Stood(
            **draft.stamp(),
            seat=turn.seat,
            turn=turn.number,
            dice=dice,
            hand=rules.classify(dice).id,
            rolls=turn.rolls_used,
            strength=rules.strength(dice),
        )
    )
    finish_if_complete(draft)
