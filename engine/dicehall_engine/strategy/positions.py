"""A moment of decision, taken from a room or described by someone playing elsewhere."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..dice import FACES, Dice, check_dice
from ..errors import Malformed
from ..names import match_name
from ..room import MAX_SEATS, Room
from ..rules.guards import require_turn
from ..variants.hands import HandVariant
from ..variants.sheet import Sheet, SheetVariant
from .sheet_model import model_of


class SheetPosition(NamedTuple):
    rules: SheetVariant
    dice: Dice | None
    rolls_left: int
    sheet: Sheet

    @property
    def roll_limit(self) -> int:
        """Of a position that is only described, it may be less than it really was."""
        return max(self.rules.rolls + self.sheet.saved_rolls, self.rolls_left + bool(self.dice))


class HandPosition(NamedTuple):
    rules: HandVariant
    dice: Dice | None
    rolls_left: int
    roll_limit: int
    sets_limit: bool
    to_beat: int
    """The best finished hand's strength, or 0."""
    holders: int
    """How many seats have that strength."""
    players_after: int

    @property
    def is_alone(self) -> bool:
        return not self.holders and not self.players_after


Position = SheetPosition | HandPosition


def position_in(room: Room) -> Position:
    turn = require_turn(room)
    if room.sheets:
        sheet = room.sheets[turn.seat]
        return SheetPosition(room.rules.for_scoring(), turn.dice, turn.rolls_left, sheet)
    assert room.hands
    strengths = [hand.strength for seat in room.contenders if (hand := room.hands[seat])]
    to_beat = max(strengths, default=0)
    return HandPosition(
        room.rules.for_standing(),
        turn.dice,
        turn.rolls_left,
        turn.roll_limit,
        sets_limit=not any(room.hands),
        to_beat=to_beat,
        holders=strengths.count(to_beat),
        players_after=len(room.contenders) - len(strengths) - 1,
    )


def sheet_position(
    rules: SheetVariant,
    dice: Sequence[int],
    rolls_left: int,
    boxes: Mapping[str, int | None] | None = None,
    extra_bonus: int = 0,
) -> SheetPosition:
    filled: dict[str, int] = {}
    for name, points in (boxes or {}).items():
        box = match_name(name, rules.box_ids, "category")
        if box in filled:
            raise _impossible(f"`boxes` names `{box}` twice.")
        if points is not None:
            filled[box] = _check_points(rules, box, points)
    if len(filled) == len(rules.boxes):
        raise _impossible("Every box is filled, so the game is over.")
    _check_rolls_left(rolls_left, rules.most_rolls(len(filled)))
    if rules.definition.order == "forced" and filled.keys() != set(rules.box_ids[: len(filled)]):
        raise _impossible("These rules do not allow those boxes to be filled before the others.")
    _check_extra_bonus(rules, filled, extra_bonus)
    sheet = rules.sheet(filled, extra_bonus)
    return SheetPosition(rules, check_dice(dice, rules.dice), rolls_left, sheet)


def hand_position(
    rules: HandVariant,
    dice: Sequence[int],
    rolls_left: int,
    rolls_used: int | None = None,
    to_beat: Sequence[int] | None = None,
    players_after: int = 0,
) -> HandPosition:
    _check_rolls_left(rolls_left, rules.rolls)
    limit = rules.rolls if rolls_used is None else rolls_used + rolls_left
    if not rolls_left < limit <= rules.rolls:
        raise _impossible("`rolls_used` is at least 1, and with `rolls_left` makes at most 3.")
    holders = 0 if to_beat is None else 1
    if not 0 <= players_after < MAX_SEATS - holders:
        raise _impossible(f"`players_after` must be from 0 to {MAX_SEATS - holders - 1} here.")
    return HandPosition(
        rules,
        check_dice(dice, rules.dice),
        rolls_left,
        limit,
        sets_limit=to_beat is None and limit == rules.rolls,
        to_beat=0
        if to_beat is None
        else rules.strength(check_dice(to_beat, rules.dice, "to_beat")),
        holders=holders,
        players_after=players_after,
    )


def _check_rolls_left(rolls_left: int, most_rolls: int) -> None:
    if rolls_left not in range(most_rolls):
        raise _impossible(f"With these dice on the table, `rolls_left` is 0 to {most_rolls - 1}.")


def _check_points(rules: SheetVariant, box: str, points: int) -> int:
    possible = model_of(rules).possible_points[box]
    joker = rules.definition.joker
    if joker and joker.placement != "none" and box != joker.box:
        own = rules.boxes[rules.box_ids.index(box)]
        possible = sorted({*possible, *(own.score_as_joker((n,) * rules.dice) for n in FACES)})
    if points not in possible:
        raise _impossible(f"`{box}` cannot hold {points}, only {', '.join(map(str, possible))}.")
    return points


def _check_extra_bonus(rules: SheetVariant, filled: Mapping[str, int], extra_bonus: int) -> None:
    possible: Sequence[int] = [0]
    if (joker := rules.definition.joker) and joker.bonus and filled.get(joker.box):
        possible = range(0, joker.bonus * len(filled), joker.bonus)
    if extra_bonus not in possible:
        allowed = ", ".join(map(str, possible))
        raise _impossible(f"With these boxes, `extra_bonus` can only be {allowed}.")


def _impossible(reason: str) -> Malformed:
    return Malformed("impossible_position", reason)
