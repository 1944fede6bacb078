"""An unlisted variant lasts a year from its last use, and each round is one."""

from dicehall.core.variants.catalog import Catalog
from dicehall_engine.events import Started
from dicehall_engine.variants import is_unlisted

from .outbox import Entry, Outbox, RoomChange


class _Use(Entry, frozen=True):
    variant: str


def renew_variants_in_use(outbox: Outbox, variants: Catalog) -> None:
    outbox.add_consumer(
        "variants",
        on=[Started],
        shape=_Use,
        describe=_use_in,
        consume=lambda room_id, use: variants.renew(use.variant),
    )


def _use_in(change: RoomChange) -> _Use | None:
    id = change.room.variant.id
    return _Use(change.room.version, change.at_ms, id) if is_unlisted(id) else None
