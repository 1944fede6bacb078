"""Rules in plain English, for the texts that their author left out."""

from collections.abc import Sequence

from ..dice import NUMBER_WORDS
from .definition import BoxRules, Rules

_MORE_ROLLS = ("", "once more", "twice more", "three more times", "four more times")


def summary_of(rules: Rules) -> str:
    more, box = _MORE_ROLLS[rules.rolls - 1], "an" if rules.order == "free" else "the topmost"
    sentences = [
        f"On your turn, roll {NUMBER_WORDS[rules.dice]} dice.",
        more and f"You may roll {more}, holding any dice that you like.",
        more and rules.saved_rolls and "Rolls that you do not use are added to your next turn.",
        f"Then score them in {box} empty box, for zero if they do not fit it.",
        "When every box is filled, the highest total wins.",
    ]
    return " ".join(each for each in sentences if each)


def description_of(box: BoxRules, dice: int) -> str:
    if box.face and not box.points and box.added == "matched":
        return f"Add up the dice that show {box.face}."
    return f"{_asked(box, dice).capitalize()}: {_paid(box, dice)}."


def _asked(box: BoxRules, dice: int) -> str:
    if box.face:
        return f"any die that shows {box.face}"
    if box.run:
        return f"{_counted(box.run, 'number')} in a row"
    if box.faces:
        return f"dice that show {_listed([*map(str, box.faces)])}"
    if box.groups:
        return _groups(box.groups, bool(box.same_face), dice)
    return "any dice"


def _groups(groups: tuple[int, ...], same_face: bool, dice: int) -> str:
    if groups == (1,):
        return "any one die"
    if len(groups) == 1:
        return f"{'all ' * (groups[0] == dice)}{NUMBER_WORDS[groups[0]]} dice alike"
    if set(groups) == {2}:
        return f"{NUMBER_WORDS[len(groups)]} {'' if same_face else 'different '}pairs"
    first, *others = (NUMBER_WORDS[size] for size in groups)
    other = "any number" if same_face else "another"
    return _listed([f"{first} of one number", *(f"{size} of {other}" for size in others)])


def _paid(box: BoxRules, dice: int) -> str:
    points = f"{box.points} point{'s' * (box.points != 1)}"
    if box.added == "nothing":
        return points
    matched = sum(box.groups or ()) or box.run or len(box.faces or ()) or dice
    if box.added == "matched" and box.face:
        added = "those dice"
    elif box.added == "all" or matched == dice:
        added = f"all {NUMBER_WORDS[dice]}"
    else:
        added = f"those {NUMBER_WORDS[matched]}" if matched > 1 else "that die"
    return f"{points} plus the sum of {added}" if box.points else f"add up {added}"


def _counted(count: int, thing: str) -> str:
    return f"{NUMBER_WORDS[count]} {thing}{'s' * (count != 1)}"


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
