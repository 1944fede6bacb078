"""The rule sets: every built-in version that a room may still be using, and people's own."""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from ..errors import Malformed
from ..names import match_name
from . import built_in, poker_dice_v1
from .base import Options, first_seat
from .definition import Rules
from .hands import HandVariant
from .reading import read_rules
from .sheet import SheetVariant

Variant = SheetVariant | HandVariant

BUILT_IN: dict[str, dict[int, Variant]] = {}
_UNLISTED_ID = re.compile("rules-[0-9a-f]{24}")


def register(*variants: Variant) -> None:
    for variant in variants:
        versions = BUILT_IN.setdefault(variant.id, {})
        if variant.version in versions:
            raise ValueError(f"{variant.id} version {variant.version} is already registered.")
        versions[variant.version] = variant


def get_variant(name: str, version: int | None = None) -> Variant:
    """The built-in rule set of that name, in its latest version unless one is given."""
    versions = BUILT_IN[match_name(name, BUILT_IN, "variant")]
    if version is None:
        return versions[max(versions)]
    if version not in versions:
        known = ", ".join(map(str, sorted(versions)))
        raise Malformed("unknown_version", f"Unknown version of this variant. Use one of: {known}.")
    return versions[version]


def get_rules(name: str, version: int | None = None, options: Options | None = None) -> Variant:
    """That built-in rule set under these options, and the defaults of the others."""
    return get_variant(name, version).under(options or {})


def load_rules(mapping: Mapping[str, Any]) -> SheetVariant:
    """The variant that these rules describe. Its id follows from them and their texts."""
    return unlisted_variant(read_rules(mapping))


def unlisted_variant(definition: Rules) -> SheetVariant:
    digest = hashlib.sha256(msgspec.json.encode(definition)).hexdigest()
    return custom_variant(f"rules-{digest[:24]}", 1, definition)


def is_unlisted(id: str) -> bool:
    return _UNLISTED_ID.fullmatch(id) is not None


@lru_cache(256)
def custom_variant(id: str, version: int, definition: Rules) -> SheetVariant:
    """A variant that is not built in, from rules that have been read before."""
    return SheetVariant.of(definition, id=id, version=version, options=(first_seat("fixed"),))


def has_sheet(id: str) -> bool:
    return id not in BUILT_IN or isinstance(get_variant(id), SheetVariant)


def definition_of(variant: Variant) -> Rules | None:
    return variant.definition if isinstance(variant, SheetVariant) else None


def custom_rules(variant: Variant) -> Rules | msgspec.UnsetType:
    """What must be kept beside the variant's id in order to play it. Nothing, if it is built in."""
    return msgspec.UNSET if variant.id in BUILT_IN else variant.for_scoring().definition


register(*built_in.versions_of("yatzy"), *built_in.versions_of("yahtzee"), poker_dice_v1.POKER_DICE)
register(*built_in.versions_of("yacht"), *built_in.versions_of("maxi-yatzy"))
