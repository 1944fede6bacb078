from typing import Annotated, Literal

from msgspec import Meta, Struct

from dicehall.api.call import Call
from dicehall.api.cursors import bad_cursor
from dicehall.api.operations import Routes, path_parameter
from dicehall.api.problems import declare_problems
from dicehall.api.shapes import PageQuery
from dicehall_engine.dice import Dice
from dicehall_engine.errors import Malformed, Unknown
from dicehall_engine.room import (
    DIFFICULTIES,
    Difficulty,
)
from dicehall_engine.strategy.tables import is_solved
from dicehall_engine.variants import REGISTRY, Variant, get_variant
from dicehall_engine.variants.base import OptionValue
from dicehall_engine.variants.sheet import SheetVariant, UpperBonus

routes = Routes(
    "Variants", "The games, described so that a frontend needs no rules of its own.", place=20
)

VARIANT = "/v1/variants/" + path_parameter("variant", "The variant's id.", "yahtzee")

declare_problems(
    {
        400: {
            "invalid_option": "An option has a value that it does not allow.",
            "unknown_variant": "There is no such variant.",
            "unknown_version": "The variant has no such version.",
            "unknown_option": "The variant has no such option.",
        },
        404: {"variant_not_found": "There is no such variant or version."},
        409: {"no_solver": "This version of the rules has no solver tables."},
    }
)


Version = Annotated[int, Meta(ge=1, description="A version of the rules. Default: the latest.")]


class VersionQuery(Struct, kw_only=True):
    version: Version | None = None


class VariantsQuery(PageQuery, kw_only=True):
    version: Version | None = None


class OptionInfo(Struct):
    id: str
    description: str
    values: tuple[OptionValue, ...]
    default: OptionValue


class BoxInfo(Struct):
    id: str
    label: str
    description: str
    section: Literal["upper", "lower"]


class HandInfo(Struct):
    """A kind of hand. Rank 1 is the best, under the default options."""

    id: str
    label: str
    rank: int
    example: Dice


class VariantInfo(Struct):
    """All that a frontend needs to draw a game. A variant has either `boxes` or `hands`."""

    id: str
    version: int
    versions: list[int]
    name: str
    face_labels: tuple[str, ...]
    options: list[OptionInfo]
    difficulties: tuple[Difficulty, ...]
    boxes: list[BoxInfo] | None
    upper_bonus: UpperBonus | None
    hands: list[HandInfo] | None


class VariantList(Struct):
    items: list[VariantInfo]
    next: str | None


@routes("GET", "/v1/variants")
async def list_variants(call: Call, query: VariantsQuery) -> VariantList:
    """List the variants

    Each in its latest version or, with `version`, those that have that version.
    """
    ids = [id for id, versions in REGISTRY.items() if query.version in (None, *versions)]
    if query.after:
        if query.after not in ids:
            raise bad_cursor()
        ids = ids[ids.index(query.after) + 1 :]
    page = ids[: query.limit]
    items = [describe(get_variant(id, query.version)) for id in page]
    return VariantList(items, page[-1] if len(ids) > len(page) else None)


@routes("GET", VARIANT, problems="variant_not_found")
async def describe_variant(call: Call, query: VersionQuery) -> VariantInfo:
    """Describe a variant"""
    return describe(variant_in_path(call, query.version))


def variant_in_path(call: Call, version: int | None = None) -> Variant:
    try:
        return get_variant(call.path_text("variant"), version)
    except Malformed as refusal:
        raise Unknown("variant_not_found", refusal.detail) from None


def describe(rules: Variant) -> VariantInfo:
    boxes = upper_bonus = hands = None
    if isinstance(rules, SheetVariant):
        boxes = [BoxInfo(box.id, box.label, box.description, box.section) for box in rules.boxes]
        upper_bonus = rules.upper_bonus
    else:
        ranking = enumerate(rules.ranking(rules.complete_options({})), start=1)
        hands = [HandInfo(kind.id, kind.label, rank, kind.example) for rank, kind in ranking]
    return VariantInfo(
        id=rules.id,
        version=rules.version,
        versions=sorted(REGISTRY[rules.id]),
        name=rules.name,
        face_labels=rules.face_labels,
        options=[
            OptionInfo(option.id, option.description, option.values, option.default)
            for option in rules.options
        ],
        difficulties=DIFFICULTIES if is_solved(rules) else (),
        boxes=boxes,
        upper_bonus=upper_bonus,
        hands=hands,
    )


@routes.examples
def _examples() -> list[object]:
    variant = describe(get_variant("yahtzee", 1))
    return [variant, VariantList([variant], "yahtzee")]
