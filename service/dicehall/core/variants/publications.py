"""A published variant's history: each version, and each withdrawal."""

import re
from collections.abc import Mapping

from msgspec import Struct

from dicehall.common import clock
from dicehall_engine.errors import Illegal, Malformed
from dicehall_engine.names import plain_name
from dicehall_engine.variants import BUILT_IN, is_unlisted

ID_PATTERN = "[a-z0-9][a-z0-9_-]{0,31}"
MOST_PUBLISHED = 100
MOST_CHANGES = 200
OTHERS = "unlisted"
"""Stands for unlisted variants where they are too many to be told apart."""


class Change(Struct, frozen=True, array_like=True):
    at_ms: int
    version: int
    """0 for a withdrawal."""


class Publication(Struct, frozen=True):
    id: str
    versions: tuple[str, ...] = ()
    """For each, from version 1, the id that its rules would have if they were unlisted."""
    changes: tuple[Change, ...] = ()

    @property
    def is_listed(self) -> bool:
        return bool(self.changes and self.changes[-1].version)

    def with_rules(self, rules_id: str) -> "Publication":
        versions = self.versions if rules_id in self.versions[-1:] else (*self.versions, rules_id)
        if self.is_listed and versions == self.versions:
            return self
        if len(self.changes) >= MOST_CHANGES:
            raise Illegal(
                "too_many_variants",
                f"`{self.id}` has been changed {MOST_CHANGES} times. Publish under another id.",
            )
        return Publication(
            self.id, versions, (*self.changes, Change(clock.now_ms(), len(versions)))
        )

    def withdrawn(self) -> "Publication":
        if not self.is_listed:
            return self
        return Publication(self.id, self.versions, (*self.changes, Change(clock.now_ms(), 0)))

    def version_of_day(self, midnight_ms: int) -> int | None:
        """The one that was listed at midnight or, failing that, the first to be listed that day."""
        earlier = [each for each in self.changes if each.at_ms <= midnight_ms]
        that_day = [each for each in self.changes if 0 < each.at_ms - midnight_ms < clock.DAY_MS]
        return next((each.version for each in earlier[-1:] + that_day if each.version), None)


def check_id(typed: str, published: Mapping[str, Publication]) -> str:
    """The id under which to publish. Another spelling of a known one stands for that."""
    id, plain = typed.strip().lower(), plain_name(typed.strip())
    if plain in map(plain_name, BUILT_IN):
        raise Illegal("variant_built_in", "That variant is built in. Publish under another id.")
    if plain in published:
        return published[plain].id
    if not re.fullmatch(ID_PATTERN, id) or is_unlisted(id) or plain == OTHERS:
        raise Malformed(
            "invalid_request",
            "Choose an id such as `kniffel`: up to 32 letters, digits, `-` and `_`, and not one "
            "that the service gives to unlisted rules.",
        )
    if len(published) >= MOST_PUBLISHED:
        raise Illegal("too_many_variants", f"At most {MOST_PUBLISHED} variants can be published.")
    return id
