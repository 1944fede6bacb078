"""What the service knows of a player: saved games and statistics, and erasing both."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from dicehall.core import Core
from dicehall.rooms.formats import Cursor
from dicehall.rooms.orders import Order
from dicehall.rooms.store import Listed
from dicehall_engine.commands import Erase
from dicehall_engine.errors import Unknown
from dicehall_engine.room import Mode, Room, Status
from dicehall_engine.variants import REGISTRY, get_variant
from dicehall_engine.variants.hands import HandVariant

from .store import ProfileStore
from .tallies import HAND_PREFIX, NEWSWORTHY, ProfileEntry, entry_for

_LISTED_AT_ONCE = 50
_LOADED_AT_ONCE = 5


class Stats(Struct):
    """A player's finished rounds. Scores are of full sheets; `hands` is for Poker Dice."""

    rounds: int
    wins: int
    draws: int
    best_score: int | None
    mean_score: float | None
    hands: dict[str, int] | None


class Filter(NamedTuple):
    variant: str | None
    mode: Mode | None
    status: Status | None

    def admits(self, variant: str, mode: Mode, status: Status) -> bool:
        fits_status = status == self.status if self.status else status != "closed"
        return fits_status and self.variant in (None, variant) and self.mode in (None, mode)


class Profiles:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._store = ProfileStore(core.database)
        # The first release had only this consumer, and its nodes know it by this name.
        core.outbox.add_consumer(
            "outbox", on=NEWSWORTHY, shape=ProfileEntry, describe=entry_for, consume=self._file
        )

    async def _file(self, room_id: str, entry: ProfileEntry) -> None:
        settings = self._core.settings
        listed, remember_ms = settings.rooms_listed, settings.room_ttl_seconds * 1000
        for player in entry.tallies:
            if not await self._store.file(player, room_id, entry, listed, remember_ms):
                # They were erased before their own records knew of this room.
                await self._remove_from(room_id, player)

    async def saved_games(
        self, player: str, wanted: Filter, before: Cursor | None, limit: int
    ) -> tuple[list[Room], Cursor | None]:
        """A page of rooms, the latest changed first, and its last place if more follow."""
        places = [
            Cursor(listing.at_ms, room_id)
            for room_id, listing, members in await self._listed(player)
            if player in members and wanted.admits(listing.variant, listing.mode, listing.status)
        ]
        places = sorted((place for place in places if not before or place < before), reverse=True)
        rooms = []
        for some in _batches([room_id for _, room_id in places[:limit]], _LOADED_AT_ONCE):
            found = await asyncio.gather(*map(self._core.rooms.find, some))
            rooms += [stored.record.room for stored in found if stored]
        rooms = [room for room in rooms if wanted.admits(room.variant.id, room.mode, room.status)]
        return rooms, places[limit - 1] if len(places) > limit else None

    async def _listed(self, player: str) -> list[Listed]:
        found: dict[str, Listed | None] = {}
        for some in _batches(await self._store.room_ids(player), _LISTED_AT_ONCE):
            found.update(zip(some, await self._core.rooms.listings(some), strict=True))
        if expired := [room_id for room_id, listed in found.items() if listed is None]:
            await self._store.forget_rooms(player, expired)
        return [listed for listed in found.values() if listed]

    async def stats_of(self, player: str, variant: str | None, mode: str | None) -> Stats:
        sums: Counter[str] = Counter()
        best_scores = []
        for statistic in await self._store.statistics(player):
            if variant in (None, statistic.variant) and mode in (None, statistic.mode):
                if statistic.name == "best_score":
                    best_scores.append(statistic.value)
                else:
                    sums[statistic.name] += statistic.value
        hands = {
            kind.id: sums[HAND_PREFIX + kind.id]
            for rules in map(get_variant, [variant] if variant else REGISTRY)
            if isinstance(rules, HandVariant)
            for kind in rules.ranking(rules.complete_options({}))
        }
        return Stats(
            rounds=sums["rounds"],
            wins=sums["wins"],
            draws=sums["draws"],
            best_score=max(best_scores, default=None),
            mean_score=sums["points"] / sums["sheets"] if sums["sheets"] else None,
            hands=hands or None,
        )

    async def erase(self, player: str) -> None:
        """The rooms come first, so that a player whose request fails half-way can repeat it."""
        known = await self._store.all_room_ids(player)
        known |= await self._store.unindexed_room_ids(player)
        for room_id in known:
            await self._remove_from(room_id, player)
        await self._core.player_store.erase(player)
        late = await self._store.all_room_ids(player) - known
        for room_id in late:
            await self._remove_from(room_id, player)
        await self._store.erase_lists(player, known | late)
        await self._core.limiter.forget_player(player)

    async def _remove_from(self, room_id: str, player: str) -> None:
        with contextlib.suppress(Unknown):
            await self._core.referee.submit(room_id, Order(Erase(player)))


def _batches(room_ids: list[str], size: int) -> Iterator[list[str]]:
    return (room_ids[start : start + size] for start in range(0, len(room_ids), size))
