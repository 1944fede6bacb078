"""The daily game. Its id spells its variant and date, so a day is stored only if it is played."""

import base64
import hashlib
import hmac
from datetime import date, timedelta

from sqlalchemy import Connection

from dicehall.common import clock, ids
from dicehall.core.variants.publishing import published_ids, variant_of_day
from dicehall_engine.variants import BUILT_IN, Variant, get_variant

from .shapes import Tournament
from .terms import CreateTournamentRequest, fitted_name, tournament_for

_MARK = b"daily"
_DAY_BYTES, _NAME_BYTES = 3, 7
FIRST_DAY = date(1970, 1, 1)


def id_of(variant: str, day: date) -> str:
    return ids.as_text(_MARK + day.toordinal().to_bytes(_DAY_BYTES) + _name_in_id(variant))


def _name_in_id(variant: str) -> bytes:
    """A name that is too long for its place is stood for by its digest."""
    name = variant.encode().ljust(_NAME_BYTES)
    return name if len(name) == _NAME_BYTES else hashlib.sha256(name).digest()[:_NAME_BYTES]


def day_of(id: str) -> date | None:
    """None unless it has the form of a daily game's id, and that day has begun."""
    spelt = base64.b32decode(id.upper())
    ordinal = int.from_bytes(spelt[len(_MARK) :][:_DAY_BYTES])
    has_begun = FIRST_DAY.toordinal() <= ordinal <= clock.now().date().toordinal()
    return date.fromordinal(ordinal) if spelt.startswith(_MARK) and has_begun else None


def variant_of(connection: Connection, id: str, day: date) -> Variant | None:
    """In the version of that day's midnight."""
    for built_in in BUILT_IN:
        if id_of(built_in, day) == id:
            return get_variant(built_in)
    for published in published_ids(connection):
        if id_of(published, day) == id:
            return variant_of_day(connection, published, (day - FIRST_DAY).days * clock.DAY_MS)
    return None


def secret_of(id: str, key: bytes) -> bytes:
    return hmac.digest(key, id.encode(), "sha256")


def unplayed(rules: Variant, day: date, key: bytes) -> Tournament:
    """As it is until someone enters."""
    id = id_of(rules.id, day)
    asked = CreateTournamentRequest(
        variant=rules.id,
        name=fitted_name("Daily ", rules, f", {day}"),
        format="same_dice",
        entry="anyone",
        admits="people",
        starts_at=str(day),
        ends_at=str(day + timedelta(days=1)),
    )
    daily = tournament_for(asked, rules, id, None, secret_of(id, key))
    daily.status, daily.round = "playing", 1
    return daily
