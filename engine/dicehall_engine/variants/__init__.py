"""The registry of rule sets: every version that a room may still be using."""

from ..errors import Malformed
from ..names import match_name
from .hands import HandVariant
from .poker_dice_v1 import POKER_DICE
from .sheet import SheetVariant
from .yahtzee_v1 import YAHTZEE
from .yatzy_v1 import YATZY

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


register(YATZY)
register(YAHTZEE)
register(POKER_DICE)
