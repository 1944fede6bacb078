"""The daily game. Its id spells its variant and date, so a day is stored only if it is played."""

import base64
import contextlib
import hmac
from datetime import date, timedelta

from dicehall.common import clock, ids
from dicehall_engine.errors import Refusal
from dicehall_engine.variants import get_variant

from .shapes import Tournament
from .terms import CreateTournamentRequest, tournament_for

_MARK = b"daily"
_DAY_BYTES = 3
FIRST_DAY = date(1970, 1, 1)


def id_of(variant: str, day: date) -> str:
    spelt = _MARK + day.toordinal().to_bytes(_DAY_BYTES) + variant.encode()
    return ids.as_text(spelt.ljust(ids.ID_BYTES, b" "))


def read_id(id: str) -> tuple[str, date] | None:
    """None unless it is the id of a daily game that has begun."""
    spelt = base64.b32decode(id.upper())
    if spelt.startswith(_MARK):
        day, variant = spelt[len(_MARK) :][:_DAY_BYTES], spelt[len(_MARK) + _DAY_BYTES :]
        with contextlib.suppress(ValueError, Refusal):
            found = variant.decode().strip(), date.fromordinal(int.from_bytes(day))
            if FIRST_DAY <= found[1] <= clock.now().date() and unplayed(*found, b"").id == id:
                return found
    return None


def secret_of(id: str, key: bytes) -> bytes:
    return hmac.digest(key, id.encode(), "sha256")


def unplayed(variant: str, day: date, key: bytes) -> Tournament:
    """As it is until someone enters."""
    rules = get_variant(variant)
    id = id_of(rules.id, day)
    asked = CreateTournamentRequest(
        variant=variant,
        name=f"Daily {rules.name}, {day}",
        format="same_dice",
        entry="anyone",
        admits="people",
        starts_at=str(day),
        ends_at=str(day + timedelta(days=1)),
    )
    daily = tournament_for(asked, id, None, secret_of(id, key))
    daily.status, daily.round = "playing", 1
    return daily
