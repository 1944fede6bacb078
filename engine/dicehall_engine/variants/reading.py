"""From rules as someone wrote them to their one standard form, or to what is wrong with them."""

import re
from collections.abc import Sequence
from typing import Any, get_args

from msgspec import UNSET
from msgspec.structs import replace

from ..dice import DICE_COUNTS, FACES, USUAL_DICE, USUAL_ROLLS
from ..names import MAX_NAME_LENGTH, plain_name
from .definition import (
    BOX_COUNTS,
    BOX_ID_PATTERN,
    MAX_DESCRIPTION_LENGTH,
    MAX_SUMMARY_LENGTH,
    POINTS,
    ROLLS,
    THRESHOLDS,
    Adds,
    BoxRules,
    Joker,
    Order,
    Placement,
    Rules,
    UpperBonus,
)
from .fields import Fields
from .patterns import most_paid
from .wording import description_of, summary_of

_PATTERNS = ("face", "groups", "run", "faces")


def read_rules(given: object) -> Rules:
    """Rules that differ only in spelling, or in which defaults they state, come out equal."""
    fields = Fields(given, Rules, "the rules")
    dice = fields.number("dice", DICE_COUNTS) or USUAL_DICE
    rules = Rules(
        name=fields.required("name", fields.text("name", MAX_NAME_LENGTH)),
        dice=dice,
        rolls=fields.number("rolls", ROLLS) or USUAL_ROLLS,
        saved_rolls=fields.flag("saved_rolls"),
        order=fields.word("order", get_args(Order)) or "free",
        boxes=_boxes(fields, dice),
    )
    if (summary := fields.text("summary", MAX_SUMMARY_LENGTH)) not in (None, summary_of(rules)):
        rules = replace(rules, summary=summary)
    if "upper_bonus" in fields.given:
        rules = replace(rules, upper_bonus=_upper_bonus(fields.given["upper_bonus"], rules))
    if "joker" in fields.given:
        rules = replace(rules, joker=_joker(fields.given["joker"], rules))
    return rules


def _boxes(fields: Fields, dice: int) -> tuple[BoxRules, ...]:
    right = f"a list of {BOX_COUNTS[0]} to {BOX_COUNTS[-1]} boxes"
    given = fields.of_type("boxes", list[Any], right) or []
    if len(given) not in BOX_COUNTS:
        fields.refuse(f"`boxes` must be {right}.")
    boxes: list[BoxRules] = []
    for number, each in enumerate(given):
        boxes.append(_box(Fields(each, BoxRules, _place(each, number)), dice, boxes))
    return tuple(boxes)


def _place(given: Any, number: int) -> str:
    id = given.get("id") if isinstance(given, dict) else None
    return f"box `{id}` (`boxes[{number}]`)" if _is_id(id) else f"`boxes[{number}]`"


def _is_id(id: object) -> bool:
    return isinstance(id, str) and bool(re.fullmatch(BOX_ID_PATTERN, id) and plain_name(id))


def _box(fields: Fields, dice: int, earlier: Sequence[BoxRules]) -> BoxRules:
    id = fields.given.get("id")
    if not isinstance(id, str) or not _is_id(id):
        fields.refuse(
            "`id` must be 1 to 32 lower-case letters, digits and `_`, such as `one_pair`."
        )
    label = fields.required("label", fields.text("label", MAX_NAME_LENGTH))
    box = _with_payment(_with_pattern(BoxRules(id, label), fields, dice), fields)
    for other in earlier:
        if plain_name(other.id) == plain_name(id):
            fields.refuse(f"`id` must differ from `{other.id}`, even without any `_`.")
        if box.face and other.face == box.face:
            fields.refuse(f"`face` must differ from that of `{other.id}`: a face has one box.")
    if not most_paid(box, dice):
        fields.refuse("nothing is ever paid. Give `points` above 0, or `adds`: matched or all.")
    description = fields.text("description", MAX_DESCRIPTION_LENGTH)
    is_own = description not in (None, description_of(box, dice))
    return replace(box, description=description) if is_own else box


def _with_pattern(box: BoxRules, fields: Fields, dice: int) -> BoxRules:
    if len(named := [name for name in _PATTERNS if name in fields.given]) > 1:
        fields.refuse(f"give only one of `{'` and `'.join(named)}`.")
    groups = fields.numbers("groups", range(1, dice + 1), dice) or []
    if sum(groups) > dice:
        fields.refuse(f"`groups` must add up to at most {dice}, the number of dice.")
    same_face = fields.flag("same_face")
    if same_face and not groups:
        fields.refuse("`same_face` goes only with `groups`.")
    return replace(
        box,
        face=fields.number("face", FACES) or UNSET,
        groups=tuple(sorted(groups, reverse=True)) or UNSET,
        same_face=(same_face and len(groups) > 1) or UNSET,
        run=fields.number("run", range(1, dice + 1)) or UNSET,
        faces=tuple(sorted(fields.numbers("faces", FACES, dice) or ())) or UNSET,
    )


def _with_payment(box: BoxRules, fields: Fields) -> BoxRules:
    points = fields.number("points", POINTS)
    adds = fields.word("adds", get_args(Adds)) or ("matched" if points is None else "nothing")
    box = replace(box, points=points or UNSET)
    return box if box.added == adds else replace(box, adds=adds)


def _upper_bonus(given: object, rules: Rules) -> UpperBonus:
    fields = Fields(given, UpperBonus, "`upper_bonus`")
    threshold = fields.required("threshold", fields.number("threshold", THRESHOLDS))
    most = sum(most_paid(box, rules.dice) for box in rules.boxes if box.face)
    if not most:
        fields.refuse("`threshold` cannot be reached. Add a box with a `face`, or drop the bonus.")
    if threshold > most:
        fields.refuse(f"`threshold` must be at most {most}, all that the upper boxes can pay.")
    return UpperBonus(threshold, fields.required("points", fields.number("points", POINTS)))


def _joker(given: object, rules: Rules) -> Joker:
    fields = Fields(given, Joker, "`joker`")
    if sum(bool(box.face) for box in rules.boxes) < len(FACES):
        fields.refuse("six upper boxes are needed: one with each `face`.")
    if rules.order != "free":
        fields.refuse("the rules' `order` must be free.")
    alike = [box.id for box in rules.boxes if box.groups == (rules.dice,)]
    if not alike:
        fields.refuse(f"`box` must ask for all dice alike, with `groups`: [{rules.dice}].")
    return Joker(
        fields.required("box", fields.word("box", alike)),
        fields.required("placement", fields.word("placement", get_args(Placement))),
        fields.required("bonus", fields.number("bonus", POINTS)),
    )
