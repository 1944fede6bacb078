"""Rules as data: all that there is to say about a game on a score sheet."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from ..dice import DICE_COUNTS, FACES, USUAL_DICE, USUAL_ROLLS
from ..names import MAX_NAME_LENGTH

ROLLS = range(1, 6)
BOX_COUNTS = range(1, 25)
POINTS = range(201)
THRESHOLDS = range(1, 201)
BOX_ID_PATTERN = "[a-z0-9_]{1,32}"
MAX_DESCRIPTION_LENGTH = 200
MAX_SUMMARY_LENGTH = 500
MOST_ROLLS = ROLLS[-1] + (ROLLS[-1] - 1) * (BOX_COUNTS[-1] - 1)
"""In the last turn of someone who has saved every roll that can be saved."""

Adds = Literal["matched", "all", "nothing"]
Order = Literal["free", "forced"]
Placement = Literal["forced", "free", "none"]


def _about(description: str, allowed: Iterable[int] = (), **schema: Any) -> Meta:
    """Bounds are only described here. `reading.py` checks them, to say what would be right."""
    bounds = {"minimum": min(allowed), "maximum": max(allowed)} if allowed else {}
    return Meta(description=description, extra_json_schema=schema | bounds)


_Face = Annotated[int, _about("A face.", FACES)]
_DiceCount = Annotated[int, _about("A number of dice.", range(1, DICE_COUNTS.stop))]
_Name = Annotated[str, _about("Tidied as a player's name is.", maxLength=MAX_NAME_LENGTH)]


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class BoxRules(_Part, frozen=True):
    """One box, with at most one pattern: `face`, `groups`, `run` or `faces`.

    Dice that meet it pay `points` plus what `adds` names. Without `points`, `adds` is `matched`,
    and with it `nothing`. Fields that have their default are left out.
    """

    id: Annotated[str, _about("What moves call it.", pattern=f"^{BOX_ID_PATTERN}$")]
    label: _Name
    description: (
        Annotated[str, _about("Default: written from its rule.", maxLength=MAX_DESCRIPTION_LENGTH)]
        | UnsetType
    ) = UNSET
    face: Annotated[int, _about("Any die with this face. An upper box.", FACES)] | UnsetType = UNSET
    groups: (
        Annotated[tuple[_DiceCount, ...], _about("So many alike, for each group.")] | UnsetType
    ) = UNSET
    same_face: Annotated[bool, _about("Groups may share a face.")] | UnsetType = UNSET
    run: Annotated[int, _about("So many faces in a row.", FACES)] | UnsetType = UNSET
    faces: Annotated[tuple[_Face, ...], _about("All of these faces.")] | UnsetType = UNSET
    points: Annotated[int, _about("Paid whenever it is met.", POINTS)] | UnsetType = UNSET
    adds: Adds | UnsetType = UNSET

    @property
    def added(self) -> Adds:
        return self.adds or ("matched" if self.points is UNSET else "nothing")


class UpperBonus(Struct, frozen=True):
    """The `points` added as soon as the upper section reaches `threshold`."""

    threshold: int
    points: int


class Joker(_Part, frozen=True):
    """Dice all alike are a Joker once `box` is filled. They earn `bonus` unless it holds 0."""

    box: str
    placement: Placement
    bonus: Annotated[int, _about("For each Joker.", POINTS)]


class Rules(_Part, frozen=True, kw_only=True, cache_hash=True):
    """A game on a score sheet. It holds no text that was written from it."""

    name: _Name
    summary: (
        Annotated[str, _about("Default: written from the rules.", maxLength=MAX_SUMMARY_LENGTH)]
        | UnsetType
    ) = UNSET
    dice: Annotated[int, _about("Each has six faces.", DICE_COUNTS)] = USUAL_DICE
    rolls: Annotated[int, _about("In a turn.", ROLLS)] = USUAL_ROLLS
    saved_rolls: Annotated[bool, _about("Unused rolls are added to the next turn.")] = False
    order: Order = "free"
    boxes: Annotated[
        tuple[BoxRules, ...], _about("From the top down.", minItems=1, maxItems=BOX_COUNTS[-1])
    ]
    upper_bonus: UpperBonus | None = None
    joker: Joker | None = None
