"""What the service knows of a player: saved games and statistics, and erasing both."""

import contextlib
from collections import Counter

from msgspec import Struct

from dicehall_engine.commands import Close, Leave
from dicehall_engine.errors import Forbidden, Illegal, Unknown
from dicehall_engine.room import Room
from dicehall_engine.variants import REGISTRY, get_variant
from dicehall_engine.variants.hands import HandVariant

from .bulletins import HAND_PREFIX
from .referee import Referee
from .store.players import PlayerStore
from .store.rooms import RoomStore


class Stats(Struct):
    """A player's finished rounds. Scores are of full sheets; `hands` is for Poker Dice."""

    rounds: int
    wins: int
    draws: int
    best_score: int | None
    mean_score: float | None
    hands: dict[str, int] | None


class Profiles:
    def __init__(self, players: PlayerStore, rooms: RoomStore, referee: Referee) -> None:
        self._players = players
        self._rooms = rooms
        self._referee = referee

    async def rooms_of(self, player: str) -> list[Room]:
        """The player's rooms as they are now, the latest changed first."""
        room_ids = await self._players.room_ids(player)
        found = dict(zip(room_ids, await self._rooms.find_all(room_ids), strict=True))
        if expired := [room_id for room_id, stored in found.items() if stored is None]:
            await self._players.forget_rooms(player, expired)
        rooms = [stored.record.room for stored in found.values() if stored]
        own = [room for room in rooms if player in room.members]
        return sorted(own, key=lambda room: (room.updated_at, room.id), reverse=True)

    async def stats_of(self, player: str, variant: str | None, mode: str | None) -> Stats:
        sums: Counter[str] = Counter()
        best_scores = []
        for statistic in await self._players.statistics(player):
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
        """Leave every listed room first, so that nobody waits for a player who cannot return."""
        for room in await self.rooms_of(player):
            seats = room.seats_of(player)
            with contextlib.suppress(Forbidden, Illegal, Unknown):
                for seat in seats:
                    await self._referee.submit(room.id, Leave(player, seat))
                if not seats and not room.people:
                    await self._referee.submit(room.id, Close(player))
        await self._players.erase(player)
