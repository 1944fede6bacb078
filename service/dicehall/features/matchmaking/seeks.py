"""What a player asks for, and how it stands."""

import hashlib
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from dicehall.common import clock
from dicehall.core.rooms.deadlines import TURN_SECONDS_BY_PACE
from dicehall_engine.room import Difficulty, Pace, UnratedReason
from dicehall_engine.variants import Variant, is_unlisted
from dicehall_engine.variants.base import OptionValue

Opponents = Literal["people", "bots", "anyone"]

WEEK_MS = 7 * clock.DAY_MS
WAITS_MS: dict[Pace, int] = {"live": 30_000, "correspondence": WEEK_MS}


class Terms(Struct, frozen=True, omit_defaults=True):
    variant: str
    players: int
    pace: Pace
    opponents: Opponents
    computer_after_seconds: int | None
    difficulty: Difficulty
    options: dict[str, OptionValue] | None = None
    turn_seconds: int | None = None
    pool: str | None = None


def own_line(rules: Variant, terms: Terms, app: str | None) -> str:
    """A digest of all that is unusual. A default that is spelt out is not."""
    options = rules.complete_options(terms.options or {})
    clock_seconds = terms.turn_seconds or TURN_SECONDS_BY_PACE[terms.pace]
    usual = rules.complete_options({}), TURN_SECONDS_BY_PACE[terms.pace], None
    own = options, clock_seconds, terms.pool and (app, terms.pool)
    is_usual = own == usual and not is_unlisted(rules.id)
    return "" if is_usual else hashlib.sha256(msgspec.json.encode(own)).hexdigest()[:32]


class Seek(Terms, frozen=True, kw_only=True, omit_defaults=False):
    """A player's wish for a game with strangers. `room_id` is null until it is matched."""

    status: Literal["waiting", "matched"]
    room_id: str | None


class StoredSeek(Struct, frozen=True, omit_defaults=True):
    """The scripts read and write this too."""

    player: str
    kind: Literal["people", "bots"]
    terms: Terms
    owner: str
    """Whose quotas paid for it."""
    since_ms: int
    """Its place in line."""
    wait_ms: int
    until_ms: int
    room_id: str | None = None
    """Set as soon as a match claims it."""
    room_is_made: bool = False
    origin: str = ""
    """A digest of the address, or of an app's player. With none, any match may be rated."""
    own_line: str = ""
    """Only seeks with the same can match. It is empty on the usual terms."""

    @property
    def shown(self) -> Seek:
        room_id = self.room_id if self.room_is_made else None
        return Seek(
            **asdict(self.terms), status="matched" if room_id else "waiting", room_id=room_id
        )


class Match(Struct, frozen=True):
    """Seeks that have been claimed for a room. It lasts until the round starts or cannot."""

    players: tuple[str, ...]
    terms: Terms
    owner: str
    made_ms: int | None = None
    """When its room was known to be there. The time to join runs from then."""
    unrated_reason: UnratedReason | None = None
