from typing import TYPE_CHECKING, Annotated, Any, Literal

from litestar import Response, Router, get, post
from litestar.config.compression import CompressionConfig
from litestar.di import NamedDependency
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.params import JSONBody
from msgspec import Meta, Struct, defstruct, json

from dicehall.core import Core
from dicehall.core.variants.catalog import Entry
from dicehall.core.variants.solutions import Solver
from dicehall.http.call import Call
from dicehall.http.cursors import bad_cursor
from dicehall.http.guards import require_player
from dicehall.http.paths import in_path
from dicehall.http.problems import OPTION_PROBLEMS, REDIS_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Page, PageQuery, described
from dicehall_engine.dice import USUAL_DICE, USUAL_ROLLS
from dicehall_engine.errors import Malformed, Unknown
from dicehall_engine.variants import BUILT_IN, Variant, get_variant
from dicehall_engine.variants.base import Option, Options
from dicehall_engine.variants.definition import BoxRules, Rules, UpperBonus
from dicehall_engine.variants.sheet import SheetVariant

from .descriptions import VariantInfo, describe

VARIANT = "/v1/variants/{variant:str}"
VariantId = Annotated[str, in_path("The variant's id.", "yahtzee")]
VariantName = Annotated[str, described("A variant's id, such as `yatzy` or `poker-dice`.")]
Version = Annotated[int, Meta(ge=1, description="A version of the rules. Default: the latest.")]

# The list is long, and a frontend reads it on every visit.
_GZIP = DefineMiddleware(
    CompressionMiddleware, config=CompressionConfig("gzip", gzip_compress_level=5)
)
# Compressing more at once would hold up moves.
_PAGE_BYTES = 768 * 1024


class VersionQuery(Struct, kw_only=True):
    version: Version | None = None


def _parameter(option: Option) -> Any:
    """It is read as text, so that the rule set's own message is the answer to a wrong value."""
    values = [str(value).lower() for value in option.values]
    return Annotated[str, described(option.description, enum=values)] | None


_OPTIONS = {
    option.id: option
    for versions in BUILT_IN.values()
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
    all: Annotated[Literal["true", "false"], described("Also those of other shapes.")] | None = None


@get("/v1/variants", middleware=[_GZIP], opt=Opt(problems=REDIS_PROBLEMS, costly=True))
async def list_variants(request: Call, params: NamedDependency[VariantsQuery]) -> Page[VariantInfo]:
    """List the published variants

    Each in its latest version or, with `version`, those that have that version. Without `all`,
    only those with five dice, three rolls, none saved, and on a sheet an upper bonus.
    """
    entries = [each async for each in request.core.variants.listed(params.version)]
    ids = [each.variant.id for each in entries]
    if params.after and params.after not in await request.core.variants.rated_ids():
        raise bad_cursor()
    later = entries[ids.index(params.after) + 1 :] if params.after in ids else entries
    shown = [each for each in later if params.all == "true" or _has_usual_shape(each.variant)]
    items, size = list[VariantInfo](), 0
    for entry in shown[: params.limit]:
        items.append(await described_to(request, entry))
        if (size := size + len(json.encode(items[-1]))) > _PAGE_BYTES:
            break
    return Page(items, items[-1].id if shown[len(items) :] else None)


@post(
    "/v1/variants",
    guards=[require_player],
    opt=Opt(
        headers=["X-API-Key"],
        problems=["invalid_rules", "api_key_required", "rate_limited"],
        repeat_status_code=200,
    ),
)
async def create_variant(request: Call, data: JSONBody[Rules]) -> Response[VariantInfo]:
    """Make a variant of some rules

    Its id follows from the rules, so sending them again answers 200 with the same variant. It is
    unlisted and unrated, records no author, and lasts a year from its last use.
    """
    request.core.limiter.require_key_to_create(request.caller, (await request.profile()).app)
    return await made(request, *await request.core.variants.add(data, request.caller))


@get(VARIANT, opt=Opt(problems=["variant_not_found", *OPTION_PROBLEMS, *REDIS_PROBLEMS]))
async def describe_variant(
    request: Call, variant: VariantId, params: NamedDependency[RulesQuery]
) -> VariantInfo:
    """Describe a variant

    Give a room's version and options, to get its own rules.
    """
    entry = await entry_in_path(request.core, variant, params.version)
    return await described_to(request, entry, options_in(params))


async def made(request: Call, entry: Entry, is_new: bool) -> Response[VariantInfo]:
    location = f"{request.urls.own}/v1/variants/{entry.variant.id}"
    info = await described_to(request, entry)
    return Response(info, status_code=201 if is_new else 200, headers={"location": location})


async def described_to(request: Call, entry: Entry, options: Options | None = None) -> VariantInfo:
    rules = entry.variant.under(options or {})
    solver = await request.core.solutions.status(rules, request.context.origin.alias)
    return describe(entry._replace(variant=rules), solver)


def options_in(params: RulesQuery) -> Options:
    return {name: value for name in _OPTIONS if (value := getattr(params, name))}


async def entry_in_path(core: Core, id: str, version: int | None = None) -> Entry:
    try:
        return await core.variants.find(id, version)
    except Malformed as refusal:
        raise Unknown("variant_not_found", refusal.detail) from None


def _has_usual_shape(rules: Variant) -> bool:
    """Frontends that were written for Yatzy and Yahtzee can draw such a game."""
    has_bonus = not isinstance(rules, SheetVariant) or rules.definition.upper_bonus is not None
    return (rules.dice, rules.rolls, rules.saved_rolls) == (
        USUAL_DICE,
        USUAL_ROLLS,
        False,
    ) and has_bonus


def _examples() -> list[object]:
    variant = describe(
        Entry(get_variant("yahtzee", 1), [1, 2], True), Solver("ready", True, 254.59)
    )
    boxes = (
        BoxRules("sixes", "Sixes", face=6),
        BoxRules("two_pairs", "Two Pairs", groups=(2, 2)),
        BoxRules("straight", "Straight", run=4, points=30),
        BoxRules("chance", "Chance"),
    )
    rules = Rules(name="Short game", boxes=boxes, upper_bonus=UpperBonus(18, 10))
    return [variant, Page([variant], "yahtzee"), rules]


router = Router(
    "/",
    route_handlers=[list_variants, create_variant, describe_variant],
    tags=["Variants"],
    opt=RouterOpt(examples=_examples),
)
