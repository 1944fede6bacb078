"""From a variant's name to its rules, whether it is built in, published or unlisted."""

from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple

from dicehall.common import metrics
from dicehall.core.limits.quotas import Caller, Limiter
from dicehall_engine.errors import Malformed
from dicehall_engine.names import plain_name
from dicehall_engine.variants import (
    BUILT_IN,
    Variant,
    custom_variant,
    get_variant,
    is_unlisted,
    unlisted_variant,
)
from dicehall_engine.variants.definition import Rules

from .publications import OTHERS, Publication
from .store import VariantStore, encode

_BUILT_IN_IDS = {plain_name(id): id for id in BUILT_IN}
_NAMED_IN_A_REFUSAL = 12


class Entry(NamedTuple):
    """One version of a variant, under its default options."""

    variant: Variant
    versions: list[int]
    is_published: bool
    is_withdrawn: bool = False


class Catalog:
    def __init__(self, store: VariantStore, limiter: Limiter) -> None:
        self._store = store
        self._limiter = limiter

    async def find(self, name: str, version: int | None = None) -> Entry:
        """In its latest version unless one is given. It may have been withdrawn."""
        if id := _BUILT_IN_IDS.get(plain_name(name)):
            return Entry(get_variant(id, version), sorted(BUILT_IN[id]), is_published=True)
        if is_unlisted(id := name.strip().lower()):
            if rules := await self._store.unlisted(id):
                return Entry(custom_variant(id, _checked(version, 1), rules), [1], False)
            raise Malformed("unknown_variant", "These rules are not known here. Send them again.")
        return await self._entry(await self._publication(name), version)

    async def use(self, name: str, version: int | None = None) -> Variant:
        """For a new room, seek or tournament."""
        entry = await self.find(name, version)
        if entry.is_withdrawn:
            raise Malformed("unknown_variant", f"`{entry.variant.id}` has been withdrawn.")
        await self.renew(entry.variant.id)
        return entry.variant

    async def renew(self, id: str) -> None:
        if is_unlisted(id):
            await self._store.renew_unlisted(id)

    async def id_of(self, name: str | None) -> str | None:
        """For looking among what has been played, which outlasts an unlisted variant."""
        if not name or is_unlisted(id := name.strip().lower()):
            return id if name else None
        return _BUILT_IN_IDS.get(plain_name(name)) or (await self._publication(name)).id

    async def rated_ids(self) -> list[str]:
        """Of all that have ever been published."""
        return [*BUILT_IN, *(each.id for each in (await self._store.publications()).values())]

    async def listed(self, version: int | None = None) -> AsyncIterator[Entry]:
        """Each in its latest version, or else those that have this one."""
        for id, versions in BUILT_IN.items():
            if version in (None, *versions):
                yield await self.find(id, version)
        for publication in (await self._store.publications()).values():
            if publication.is_listed and (version or 1) <= len(publication.versions):
                yield await self._entry(publication, version)

    async def add(self, rules: Rules, caller: Caller) -> tuple[Entry, bool]:
        """As an unlisted variant. Also tells whether it is new."""
        variant, is_new = unlisted_variant(rules), False
        if not await self._store.renew_unlisted(variant.id):
            store = partial(self._store.add_unlisted, variant.id, rules)
            is_new = await self._limiter.for_variant(caller, len(encode(rules)) // 1024 + 1, store)
        metrics.VARIANTS.labels("made").inc(is_new)
        return Entry(variant, [1], is_published=False), is_new

    async def _publication(self, name: str) -> Publication:
        if publication := await self._store.publication(name.strip()):
            return publication
        published = (await self._store.publications()).values()
        ids = [*BUILT_IN, *(each.id for each in published if each.is_listed)]
        more = ", or another from GET /v1/variants" * (len(ids) > _NAMED_IN_A_REFUSAL)
        named = ", ".join(ids[:_NAMED_IN_A_REFUSAL])
        raise Malformed("unknown_variant", f"Unknown variant. Use one of: {named}{more}.")

    async def _entry(self, publication: Publication, version: int | None) -> Entry:
        latest, is_listed = len(publication.versions), publication.is_listed
        rules = await self._store.published_rules(publication, version := _checked(version, latest))
        variant = custom_variant(publication.id, version, rules)
        return Entry(variant, [*range(1, latest + 1)], is_listed, not is_listed)


def metric_label(id: str) -> str:
    return OTHERS if is_unlisted(id) else id


def _checked(version: int | None, latest: int) -> int:
    if version and version > latest:
        raise Malformed(
            "unknown_version", f"Unknown version of this variant. Its latest is {latest}."
        )
    return version or latest
