"""The registry of rule sets: every version that a room may still be using."""

from ..errors import Malformed
from ..names import match_name
from . import poker_dice_v1, yahtzee_v1, yahtzee_v2, yatzy_v1, yatzy_v2
from .base import Options
from .hands import HandVariant
from .sheet import SheetVariant

Variant = SheetVariant | HandVariant

REGISTRY: dict[str, dict[int, Variant]] = {}


def register(variant: Variant) -> None:
    versions = REGISTRY.setdefault(variant.id, {})
    if variant.version in versions:
        raise ValueError(f"{variant.id} version {variant.version} is already registered.")
    versions[variant.version] = variant


def get_variant(name: str, version: int | None = None) -> Variant:
    """The rule set of that name, in its latest version unless one is given."""
    versions = REGISTRY[match_name(name, REGISTRY, "variant")]
    if version is None:
        return versions[max(versions)]
    if version not in versions:
        known = ", ".join(map(str, sorted(versions)))
        raise Malformed("unknown_version", f"Unknown version of this variant. Use one of: {known}.")
    return versions[version]


def get_rules(name: str, version: int | None = None, options: Options | None = None) -> Variant:
    """That rule set under these options, and the defaults of the others."""
    variant = get_variant(name, version)
    return variant.under(variant.complete_options(options or {}))


register(yatzy_v1.YATZY)
register(yatzy_v2.YATZY)
register(yahtzee_v1.YAHTZEE)
register(yahtzee_v2.YAHTZEE)
register(poker_dice_v1.POKER_DICE)
