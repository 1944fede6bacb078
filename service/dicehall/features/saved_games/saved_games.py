"""What the service knows of a player: saved games and statistics, and erasing both."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from typing import NamedTuple

from msgspec import Struct

from dicehall.common.background import each_to_its_end
from dicehall.common.errors import OverQuota
from dicehall.core import Core
from dicehall.core.jobs.queues import Job
from dicehall.core.rooms.formats import Cursor, Listing
from dicehall.core.rooms.store import Listed
from dicehall_engine.room import Mode, Room, Status
from dicehall_engine.variants import REGISTRY, get_variant
from dicehall_engine.variants.hands import HandVariant

from .store import SavedGameStore
from .tallies import HAND_PREFIX, NEWSWORTHY, SavedGameEntry, entry_for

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
        core.outbox.add_consumer(
            "outbox", on=NEWSWORTHY, shape=SavedGameEntry, describe=entry_for, consume=self._file
        )
        core.jobs.handle("tidy", lambda player: core.scheduler.run("tidying", self._tidy(player)))
        core.referee.before_playing.append(self._require_room_for_a_round)
        core.survey.on_room.append(self._note_everyone_named)
        core.players.on_renewal.append(self._store.renew)
        core.players.on_erasure.append(self._erase)

    async def saved_games(
        self, player: str, wanted: Filter, before: Cursor | None, limit: int
    ) -> tuple[list[Room], Cursor | None]:
        """A page of rooms, the latest changed first, and its last place if more follow."""
        rooms: list[Room] = []
        last = None
        async for some in self._in_order(player, before):
            places = [place for place, (_, listing, _) in some if wanted.admits_listing(listing)]
            while places:
                if len(rooms) == limit:
                    return rooms, last
                page, places = places[: limit - len(rooms)], places[limit - len(rooms) :]
                found = await self._core.rooms.find_rooms([room_id for _, room_id in page])
                rooms += [room for room in found if wanted.admits_room(room)]
                last = page[-1]
        return rooms, None

    async def _in_order(
        self, player: str, before: Cursor | None
    ) -> AsyncIterator[list[tuple[Cursor, Listed]]]:
        """A move does not touch the list, so a first page puts it in order for the later ones."""
        if before is None:
            found = [(_place_of(each), each) for each in await self.listed(player)]
            yield sorted(found, key=lambda each: each[0], reverse=True)
            return
        async for places in self._store.places_before(player, before, _LISTED_AT_ONCE):
            listings = await self._core.rooms.listings([room_id for _, room_id in places])
            yield [
                (place, each)
                for place, each in zip(places, listings, strict=True)
                if each and player in each.members and _place_of(each) < before
            ]

    async def listed(self, player: str) -> list[Listed]:
        """All of them. It also brings the list up to date."""
        times, found = await self._store.listed(player), []
        for some in _batches(list(times)):
            listings = await self._still_there(player, some)
            moved = [
                _place_of(each) for each in listings if each.listing.at_ms > times[each.room_id]
            ]
            if moved:
                await self._store.reorder(player, moved)
            found += [each for each in listings if player in each.members]
        return found

    async def _still_there(self, player: str, room_ids: list[str]) -> list[Listed]:
        listings = await self._core.rooms.listings(room_ids)
        if expired := [id for id, each in zip(room_ids, listings, strict=True) if not each]:
            await self._store.forget_rooms(player, expired)
        return list(filter(None, listings))

    async def _file(self, room_id: str, entry: SavedGameEntry) -> None:
        for player in entry.tallies:
            filed = await self._store.file(player, room_id, entry)
            if filed is None:
                # They were erased before their own records knew of this change.
                await self._core.scheduler.run(
                    "erasing", self._core.room_eraser.erase(room_id, player)
                )
            elif (
                filed.listed > self._core.settings.rooms_listed or filed.look_again_ms < entry.at_ms
            ):
                # One job for a burst of rooms. If it is lost, the player's next entry asks again.
                self._core.jobs.do_on_time(Job("tidy", player), 0)

    async def _tidy(self, player: str) -> None:
        await self._forget_expired(player)
        await self._unlist_surplus(player)

    async def _forget_expired(self, player: str) -> None:
        while some := await self._store.due_for_a_look(player, _LISTED_AT_ONCE):
            alive = [each.room_id for each in await self._still_there(player, some)]
            for room in await self._core.rooms.find_rooms(alive):
                if not await self._store.note(player, room):
                    return

    async def _unlist_surplus(self, player: str) -> None:
        """The oldest go first, but a lobby only if none is over, and a running round never."""
        most, running = self._core.settings.rooms_listed, set(await self._store.running(player))
        oldest_first = [each for each in await self._store.listed(player) if each not in running]
        if len(oldest_first) <= most:
            return
        lobbies = []
        for some in _batches(oldest_first):
            listings = await self._still_there(player, some)
            lobbies += [each.room_id for each in listings if each.listing.status == "lobby"]
            over = [each.room_id for each in listings if each.listing.status in _OVER]
            if await self._store.unlist(player, over, most):
                return
        for some in _batches(lobbies):
            if await self._store.unlist(player, some, most):
                return

    async def _require_room_for_a_round(self, player: str) -> None:
        settings = self._core.settings
        if (
            settings.rate_limit
            and await self._store.count_running(player) >= settings.running_rounds
        ):
            # Some may have expired unplayed.
            self._core.jobs.do_on_time(Job("tidy", player), 0)
            raise OverQuota(
                "too_many_rounds",
                f"You have {settings.running_rounds} rounds running. Finish or resign one first.",
                60,
            )

    async def _note_everyone_named(self, room: Room) -> None:
        for player in await self._core.replays.everyone_named_in(room):
            if not await self._store.note(player, room):
                await self._core.room_eraser.erase(room.id, player)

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
        """Seats come first, since other people are waiting for those."""
        eraser, scheduler = self._core.room_eraser, self._core.scheduler
        seated_in = [
            *await self._store.running(player),
            *reversed(await self._store.listed(player)),
        ]
        for some in _batches(list(dict.fromkeys(seated_in))):
            # A room that cannot be reached now is met again below.
            await asyncio.gather(
                *(eraser.unseat(each, player) for each in some), return_exceptions=True
            )

        async def erase_from(room_ids: list[str]) -> None:
            await each_to_its_end(
                *(
                    scheduler.run(f"erasing {player}", eraser.erase(each, player))
                    for each in room_ids
                )
            )
            await self._store.forget_rooms(player, room_ids)

        await each_to_its_end(*map(erase_from, _batches(await self._store.named_in(player))))


def _place_of(listed: Listed) -> Cursor:
    return Cursor(listed.listing.at_ms, listed.room_id)


def _batches(room_ids: list[str]) -> Iterator[list[str]]:
    starts = range(0, len(room_ids), _LISTED_AT_ONCE)
    return (room_ids[start : start + _LISTED_AT_ONCE] for start in starts)
