"""What the service knows of a player: saved games and statistics, and erasing both."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from dicehall.core import Core
from dicehall.jobs.queues import Job
from dicehall.rooms.formats import Cursor
from dicehall.rooms.store import Listed
from dicehall_engine.commands import Erase
from dicehall_engine.room import Mode, Room, Status
from dicehall_engine.variants import REGISTRY, get_variant
from dicehall_engine.variants.hands import HandVariant

from .store import ProfileStore
from .tallies import HAND_PREFIX, NEWSWORTHY, ProfileEntry, entry_for

_LISTED_AT_ONCE = 50
_OVER = ("finished", "closed")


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
    on_turn: str | None = None

    def admits(self, variant: str, mode: Mode, status: Status) -> bool:
        fits_status = status == self.status if self.status else status != "closed"
        if self.on_turn and status != "playing":
            return False
        return fits_status and self.variant in (None, variant) and self.mode in (None, mode)

    def admits_room(self, room: Room) -> bool:
        on_turn = room.seats[room.turn.seat].person if room.turn else None
        return self.on_turn in (None, on_turn) and self.admits(
            room.variant.id, room.mode, room.status
        )


class Profiles:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._store = ProfileStore(core.database)
        # The first release had only this consumer, and its nodes know it by this name.
        core.outbox.add_consumer(
            "outbox", on=NEWSWORTHY, shape=ProfileEntry, describe=entry_for, consume=self._file
        )
        core.jobs.handle("unlist", lambda player: core.share.run("unlisting", self._unlist(player)))
        core.players.on_erasure.append(self._erase)

    async def _file(self, room_id: str, entry: ProfileEntry) -> None:
        settings = self._core.settings
        for player in entry.tallies:
            listed = await self._store.file(
                player, room_id, entry, settings.room_ttl_seconds * 1000
            )
            if listed is None:
                # They were erased before their own records knew of this room.
                await self._core.referee.submit_if_possible(room_id, Erase(player))
            elif listed > settings.rooms_listed:
                # One job for a burst of rooms. If it is lost, the player's next entry asks again.
                self._core.jobs.do_on_time(Job("unlist", player), 0)

    async def _unlist(self, player: str) -> None:
        """The oldest go first, but one that is still to be played only if all the others are."""
        most, oldest_first = self._core.settings.rooms_listed, await self._store.room_ids(player)
        if len(oldest_first) <= most:
            return
        for some in _batches(oldest_first, _LISTED_AT_ONCE):
            listings = zip(some, await self._core.rooms.listings(some), strict=True)
            over = [each for each, found in listings if not found or found.listing.status in _OVER]
            if over and await self._store.unlist(player, over, most):
                return
        await self._store.unlist(player, oldest_first[:-most], most)

    async def saved_games(
        self, player: str, wanted: Filter, before: Cursor | None, limit: int
    ) -> tuple[list[Room], Cursor | None]:
        """A page of rooms, the latest changed first, and its last place if more follow."""
        places = [
            Cursor(listing.at_ms, room_id)
            for room_id, listing, _ in await self.listed(player)
            if wanted.admits(listing.variant, listing.mode, listing.status)
        ]
        places = sorted((place for place in places if not before or place < before), reverse=True)
        rooms: list[Room] = []
        while places and len(rooms) < limit:
            page, places = places[: limit - len(rooms)], places[limit - len(rooms) :]
            found = await self._core.rooms.find_rooms([room_id for _, room_id in page])
            rooms += [room for room in found if wanted.admits_room(room)]
        return rooms, page[-1] if places else None

    async def listed(self, player: str) -> list[Listed]:
        found: dict[str, Listed | None] = {}
        for some in _batches(await self._store.room_ids(player), _LISTED_AT_ONCE):
            found.update(zip(some, await self._core.rooms.listings(some), strict=True))
        if expired := [room_id for room_id, listed in found.items() if listed is None]:
            await self._store.forget_rooms(player, expired)
        return [listed for listed in found.values() if listed and player in listed.members]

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

    async def _erase(self, player: str) -> None:
        room_ids = await self._store.all_room_ids(player)
        room_ids |= await self._store.unindexed_room_ids(player)
        for room_id in room_ids:
            await self._core.referee.submit_if_possible(room_id, Erase(player))
        await self._store.erase_lists(player, room_ids)


def _batches(room_ids: list[str], size: int) -> Iterator[list[str]]:
    return (room_ids[start : start + size] for start in range(0, len(room_ids), size))
