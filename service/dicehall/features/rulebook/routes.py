from typing import TYPE_CHECKING, Annotated, Any, Literal

from litestar import Router, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct, defstruct

from dicehall.http.cursors import bad_cursor
from dicehall.http.paths import in_path
from dicehall.http.problems import OPTION_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Page, PageQuery, described
from dicehall_engine.dice import Dice
from dicehall_engine.errors import Malformed, Unknown
from dicehall_engine.room import Difficulty
from dicehall_engine.strategy.tables import levels_of
from dicehall_engine.variants import REGISTRY, Variant, get_rules, get_variant
from dicehall_engine.variants.base import Option, Options, OptionValue
from dicehall_engine.variants.sheet import SheetVariant, UpperBonus

VARIANT = "/v1/variants/{variant:str}"
VariantId = Annotated[str, in_path("The variant's id.", "yahtzee")]


Version = Annotated[int, Meta(ge=1, description="A version of the rules. Default: the latest.")]


class VersionQuery(Struct, kw_only=True):
    version: Version | None = None


def _parameter(option: Option) -> Any:
    """It is read as text, so that the rule set's own message is the answer to a wrong value."""
    values = [str(value).lower() for value in option.values]
    return Annotated[str, described(option.description, enum=values)] | None


_OPTIONS = {
    option.id: option
    for versions in REGISTRY.values()
    for rules in versions.values()
    for option in rules.options
}
if TYPE_CHECKING:
    RulesQuery = VersionQuery
else:
    RulesQuery = defstruct(
        "RulesQuery",
        [(name, _parameter(option), None) for name, option in _OPTIONS.items()],
        bases=(VersionQuery,),
        kw_only=True,
    )


class VariantsQuery(PageQuery, kw_only=True):
    version: Version | None = None


class OptionInfo(Struct):
    """A choice that a room can make. `value_labels` are in the order of `values`."""

    id: str
    description: str
    values: tuple[OptionValue, ...]
    default: OptionValue
    label: str
    value_labels: list[str]


class BoxInfo(Struct):
    id: str
    label: str
    description: str
    section: Literal["upper", "lower"]


class HandInfo(Struct):
    """A kind of hand. Rank 1 is the best, under the options asked for."""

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
    summary: str


@get("/v1/variants")
async def list_variants(params: NamedDependency[VariantsQuery]) -> Page[VariantInfo]:
    """List the variants

    Each in its latest version or, with `version`, those that have that version.
    """
    ids = [id for id, versions in REGISTRY.items() if params.version in (None, *versions)]
    if params.after:
        if params.after not in ids:
            raise bad_cursor()
        ids = ids[ids.index(params.after) + 1 :]
    page = ids[: params.limit]
    items = [describe(get_variant(id, params.version)) for id in page]
    return Page(items, page[-1] if len(ids) > len(page) else None)


@get(VARIANT, opt=Opt(problems=["variant_not_found", *OPTION_PROBLEMS]))
async def describe_variant(variant: VariantId, params: NamedDependency[RulesQuery]) -> VariantInfo:
    """Describe a variant

    Give a room's version and options, to get its own bonus and order of hands.
    """
    return describe(rules_in_query(variant, params))


def rules_in_query(id: str, params: RulesQuery) -> Variant:
    options = {name: value for name in _OPTIONS if (value := getattr(params, name))}
    return variant_in_path(id, params.version, options)


def variant_in_path(id: str, version: int | None = None, options: Options | None = None) -> Variant:
    try:
        variant = get_variant(id, version)
    except Malformed as refusal:
        raise Unknown("variant_not_found", refusal.detail) from None
    return get_rules(variant.id, variant.version, options)


def describe(rules: Variant) -> VariantInfo:
    boxes = upper_bonus = hands = None
    if isinstance(rules, SheetVariant):
        boxes = [BoxInfo(box.id, box.label, box.description, box.section) for box in rules.boxes]
        upper_bonus = rules.upper_bonus
    else:
        ranking = enumerate(rules.kinds, start=1)
        hands = [HandInfo(kind.id, kind.label, rank, kind.example) for rank, kind in ranking]
    return VariantInfo(
        id=rules.id,
        version=rules.version,
        versions=sorted(REGISTRY[rules.id]),
        name=rules.name,
        face_labels=rules.face_labels,
        options=[
            OptionInfo(
                each.id,
                each.description,
                each.values,
                each.default,
                each.label,
                [*each.labels.values()],
            )
            for each in rules.options
        ],
        difficulties=levels_of(rules),
        boxes=boxes,
        upper_bonus=upper_bonus,
        hands=hands,
        summary=rules.summary,
    )


def _examples() -> list[object]:
    variant = describe(get_variant("yahtzee", 1))
    return [variant, Page([variant], "yahtzee")]


router = Router(
    "/",
    route_handlers=[list_variants, describe_variant],
    tags=["Variants"],
    opt=RouterOpt(examples=_examples),
)
