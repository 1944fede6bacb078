"""What a caller may ask of a list of games."""

import re
from typing import Annotated, Literal

from msgspec import Struct

from dicehall.common import ids
from dicehall.core.variants.catalog import Catalog
from dicehall.http.cursors import bad_cursor
from dicehall.http.shapes import After, Limit, described
from dicehall.http.times import read_time_ms
from dicehall_engine.errors import Malformed
from dicehall_engine.room import Mode
from dicehall_engine.variants import has_sheet

from .reading import SORTED_BY, Filter, Order, SortKey
from .tables import ANYONE, Outcome

_NUMBER = re.compile("[0-9]{1,15}")
_TIME = "A date, which begins at midnight UTC, or an RFC 3339 time."

Since = Annotated[str, described(f"Only games that ended then or later. {_TIME}")]
Until = Annotated[str, described(f"Only games that ended before then. {_TIME}")]


class OpponentsQuery(Struct, kw_only=True):
    variant: Annotated[str, described("Only this variant.")] | None = None
    after: After | None = None
    limit: Limit = 50


class HistoryQuery(OpponentsQuery, kw_only=True):
    mode: Mode | None = None
    opponent: Annotated[str, described("Only games with the player of this id.")] | None = None
    rated: Annotated[Literal["true", "false"], described("Only rated, or unrated.")] | None = None
    outcome: Annotated[Outcome, described("A solo or abandoned round has no outcome.")] | None = (
        None
    )
    since: Since | None = None
    until: Until | None = None
    order: Annotated[
        Order,
        described(
            "`best` lists completed games without test dice by the player's total, and needs a "
            "`variant` with a sheet."
        ),
    ] = "latest"

    async def as_filter(self, player: str, variants: Catalog) -> Filter:
        variant = await variants.id_of(self.variant)
        if self.order == "best" and not (variant and has_sheet(variant)):
            raise Malformed(
                "invalid_request", "`order=best` needs a `variant` with a sheet, such as yatzy."
            )
        if self.opponent and not ids.is_id(self.opponent):
            raise Malformed("invalid_request", "`opponent` must be a player's id, not their name.")
        if self.outcome and not ids.is_id(player):
            raise Malformed("invalid_request", "`outcome` is one player's, so it needs a `player`.")
        return Filter(
            player,
            opponent=self.opponent or ANYONE,
            variant=variant,
            mode=self.mode,
            rated=self.rated == "true" if self.rated else None,
            outcome=self.outcome,
            since_ms=read_time_ms("since", self.since),
            until_ms=read_time_ms("until", self.until),
        )

    @property
    def sort_key(self) -> SortKey | None:
        if not self.after:
            return None
        parts = self.after.split(".")
        if len(parts) != len(SORTED_BY[self.order]) or not all(map(_NUMBER.fullmatch, parts)):
            raise bad_cursor()
        return tuple(map(int, parts))
