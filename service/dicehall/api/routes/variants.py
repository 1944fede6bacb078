from dicehall.api.answers import BoxInfo, HandInfo, OptionInfo, VariantInfo, VariantList
from dicehall.api.call import Call
from dicehall.api.cursors import bad_cursor
from dicehall.api.operations import Routes
from dicehall.api.reply import Reply
from dicehall.api.requests import VariantsQuery, VersionQuery
from dicehall_engine.errors import Malformed, Unknown
from dicehall_engine.room import DIFFICULTIES
from dicehall_engine.strategy.tables import is_solved
from dicehall_engine.variants import REGISTRY, Variant, get_variant
from dicehall_engine.variants.sheet import SheetVariant

routes = Routes("Variants", "The games, described so that a frontend needs no rules of its own.")

VARIANT = "/v1/variants/{variant}"


@routes("GET", "/v1/variants", VariantList)
async def list_variants(call: Call, query: VariantsQuery) -> Reply:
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
    return Reply.json(VariantList(items, page[-1] if len(ids) > len(page) else None))


@routes("GET", VARIANT, VariantInfo, problems="variant_not_found")
async def describe_variant(call: Call, query: VersionQuery) -> Reply:
    """Describe a variant"""
    return Reply.json(describe(variant_in_path(call, query.version)))


def variant_in_path(call: Call, version: int | None) -> Variant:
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
