"""Reading a player's rooms and statistics."""

from collections import Counter
from collections.abc import AsyncIterator
from typing import NamedTuple

from msgspec import Struct

from dicehall.common.batches import batches
from dicehall.core import Core
from dicehall.core.rooms.formats import Cursor, Listing, RoomRecord
from dicehall.core.rooms.store import Listed
from dicehall_engine.errors import Illegal
from dicehall_engine.room import Mode, Room, Status
from dicehall_engine.rules.guards import require_member
from dicehall_engine.variants import BUILT_IN, get_variant
from dicehall_engine.variants.hands import HandVariant

from .store import SavedGameStore
from .tallies import HAND_PREFIX
from .upkeep import CONSUMER, LISTED_AT_ONCE, Upkeep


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
    statuses: frozenset[str]
    on_turn: str | None = None

    def admits(self, variant: str, mode: Mode, status: Status) -> bool:
        fits_status = status in self.statuses if self.statuses else status != "closed"
        if self.on_turn and status != "playing":
            return False
        return fits_status and self.variant in (None, variant) and self.mode in (None, mode)

    def admits_listing(self, listing: Listing) -> bool:
        return self.admits(listing.variant, listing.mode, listing.status)

    def admits_room(self, room: Room) -> bool:
        on_turn = room.seats[room.turn.seat].person if room.turn else None
        return self.on_turn in (None, on_turn) and self.admits(
            room.variant.id, room.mode, room.status
        )


class SavedGames:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._store = SavedGameStore(core.redis, core.settings.room_ttl_seconds)
        self._upkeep = Upkeep(core, self._store)

    async def saved_games(
        self, player: str, wanted: Filter, before: Cursor | None, limit: int
    ) -> tuple[list[RoomRecord], Cursor | None]:
        """A page of rooms, the latest changed first, and its last place if more follow."""
        rooms: list[RoomRecord] = []
        last = None
        async for some in self._in_order(player, before, min(limit + 1, LISTED_AT_ONCE)):
            places = [place for place, (_, listing, _) in some if wanted.admits_listing(listing)]
            while places:
                if len(rooms) == limit:
                    return rooms, last
                page, places = places[: limit - len(rooms)], places[limit - len(rooms) :]
                found = await self._core.rooms.find_records([room_id for _, room_id in page])
                rooms += [each for each in found if wanted.admits_room(each.room)]
                last = page[-1]
        return rooms, None

    async def _in_order(
        self, player: str, before: Cursor | None, at_once: int
    ) -> AsyncIterator[list[tuple[Cursor, Listed]]]:
        """A move does not touch the list, so a first page puts it in order for the later ones."""
        if before is None:
            found = [(_place_of(each), each) for each in await self.listed(player)]
            yield sorted(found, key=lambda each: each[0], reverse=True)
            return
        # One more, since the first to be read is the last of the page before.
        async for places in self._store.places_before(player, before, at_once + 1):
            listings = await self._core.rooms.listings([room_id for _, room_id in places])
            yield [
                (place, each)
                for place, each in zip(places, listings, strict=True)
                if each and player in each.members and _place_of(each) < before
            ]

    async def listed(self, player: str) -> list[Listed]:
        """All of them. It also brings the list up to date."""
        times, found = await self._store.listed(player), []
        for some in batches(list(times), LISTED_AT_ONCE):
            listings = await self._upkeep.still_there(player, some)
            moved = [
                _place_of(each) for each in listings if each.listing.at_ms > times[each.room_id]
            ]
            if moved:
                await self._store.reorder(player, moved)
            found += [each for each in listings if player in each.members]
        return found

    async def hide(self, player: str, room: Room) -> None:
        require_member(room, player)
        # Their list must know of the last round's end, and of any start since.
        await self._core.outbox.hurry(CONSUMER, room.id)
        if room.status == "playing" or not await self._store.hide(player, room.id):
            raise Illegal("round_in_progress", "A running round cannot be hidden. Resign it first.")

    async def named_in(self, player: str) -> list[str]:
        """Also the rooms that they have left, or that have dropped off their list."""
        return await self._store.named_in(player)

    async def hidden(self, player: str) -> list[str]:
        return await self._store.hidden(player)

    async def all_stats_of(self, player: str) -> dict[tuple[str, Mode], Stats]:
        """For each variant and mode that they have played."""
        played = {(each.variant, each.mode) for each in await self._store.statistics(player)}
        return {each: await self.stats_of(player, *each) for each in sorted(played)}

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
            for rules in map(get_variant, BUILT_IN)
            if isinstance(rules, HandVariant) and variant in (None, rules.id)
            for kind in rules.kinds
        }
        return Stats(
            rounds=sums["rounds"],
            wins=sums["wins"],
            draws=sums["draws"],
            best_score=max(best_scores, default=None),
            mean_score=sums["points"] / sums["sheets"] if sums["sheets"] else None,
            hands=hands or None,
        )


def _place_of(listed: Listed) -> Cursor:
    return Cursor(listed.listing.at_ms, listed.room_id)
