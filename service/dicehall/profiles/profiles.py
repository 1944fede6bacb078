"""What the service knows of a player: saved games and statistics, and erasing both."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from dicehall.limits.quotas import Limiter
from dicehall.players.store import PlayerStore
from dicehall.rooms.bulletins import HAND_PREFIX
from dicehall.rooms.formats import Cursor
from dicehall.rooms.orders import Order
from dicehall.rooms.referee import Referee
from dicehall.rooms.store import Listed, RoomStore
from dicehall_engine.commands import Erase
from dicehall_engine.errors import Unknown
from dicehall_engine.room import Mode, Room, Status
from dicehall_engine.variants import REGISTRY, get_variant
from dicehall_engine.variants.hands import HandVariant

from .store import ProfileStore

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
    def __init__(
        self,
        store: ProfileStore,
        players: PlayerStore,
        rooms: RoomStore,
        referee: Referee,
        limiter: Limiter,
    ) -> None:
        self._store = store
        self._players = players
        self._rooms = rooms
        self._referee = referee
        self._limiter = limiter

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
            found = await asyncio.gather(*map(self._rooms.find, some))
            rooms += [stored.record.room for stored in found if stored]
        rooms = [room for room in rooms if wanted.admits(room.variant.id, room.mode, room.status)]
        return rooms, places[limit - 1] if len(places) > limit else None

    async def _listed(self, player: str) -> list[Listed]:
        found: dict[str, Listed | None] = {}
        for some in _batches(await self._store.room_ids(player), _LISTED_AT_ONCE):
            found.update(zip(some, await self._rooms.listings(some), strict=True))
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
            await self.remove_from(room_id, player)
        await self._players.erase(player)
        late = await self._store.all_room_ids(player) - known
        for room_id in late:
            await self.remove_from(room_id, player)
        await self._store.erase_lists(player, known | late)
        await self._limiter.forget_player(player)

    async def remove_from(self, room_id: str, player: str) -> None:
        with contextlib.suppress(Unknown):
            await self._referee.submit(room_id, Order(Erase(player)))


def _batches(room_ids: list[str], size: int) -> Iterator[list[str]]:
    return (room_ids[start : start + size] for start in range(0, len(room_ids), size))
