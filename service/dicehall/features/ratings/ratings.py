"""Rating finished rounds, and showing the ratings."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from itertools import zip_longest

from msgspec import Struct

from dicehall.common import clock
from dicehall.common.batches import batches
from dicehall.core import Core
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall_engine.errors import Unknown
from dicehall_engine.events import Finished, Started
from dicehall_engine.room import Room

from .skill import PROVISIONAL_ROUNDS, Skill, after_round
from .store import Board, BoardPage, RatingChange, RatingStore, SortKey, Update

_SKILLS_AT_ONCE = 1000


class Rating(Struct):
    """A player's strength at one variant. It starts at 1500, and is provisional for 10 rounds."""

    variant: str
    rating: int
    rounds: int
    wins: int
    provisional: bool


class Standing(Rating):
    """A place on a leaderboard. Equal ratings share a rank."""

    rank: int
    player_id: str
    name: str | None


class RoundEntry(Entry, frozen=True):
    variant: str
    players: dict[str, Board]
    """In the order of their seats."""
    places: tuple[int, ...]
    """None yet, as the round starts."""


class Ratings:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._store = RatingStore(core.redis)
        core.outbox.add_consumer(
            "ratings",
            on=[Started, Finished],
            shape=RoundEntry,
            describe=_entry_for,
            consume=self._hear,
        )
        core.hooks.on_early_end.append(self._forget_room)
        core.hooks.on_renewal.append(self._renew)
        core.hooks.on_erasure.append(self._erase)

    async def of(self, player: str) -> list[Rating]:
        return (await self.of_each([player]))[player]

    async def of_each(self, players: Sequence[str]) -> dict[str, list[Rating]]:
        found: dict[str, list[Rating]] = {player: [] for player in players}
        async for player, variant, skill in self._skills_of_each(players):
            found[player].append(Rating(*_shown(variant, skill)))
        return found

    async def skills_of(self, player: str) -> dict[str, Skill]:
        return {variant: skill async for _, variant, skill in self._skills_of_each([player])}

    async def _skills_of_each(
        self, players: Sequence[str]
    ) -> AsyncIterator[tuple[str, str, Skill]]:
        variants = await self._core.variants.rated_ids() if players else []
        for some in batches(variants, 1 + _SKILLS_AT_ONCE // (1 + len(players))):
            found = await asyncio.gather(*(self._store.skills(each, players) for each in some))
            for variant, skills in zip(some, found, strict=True):
                for player, skill in skills.items():
                    yield player, variant, skill

    async def relist(self, player: str) -> None:
        """Put them on the leaderboards or take them off, as their profile now says."""
        for variant in await self._core.variants.rated_ids():
            await self._place(variant, player)

    async def changes_in(self, room: Room) -> list[RatingChange]:
        """What a rated round that has ended did to each seat's rating, if that is known."""
        await self._core.outbox.hurry("ratings", room.id)
        return await self._store.changes(room.variant.id, room.id)

    async def leaderboard(
        self, variant: str, board: Board, limit: int, after: SortKey | None, around: str | None
    ) -> tuple[list[Standing], SortKey | None]:
        """A page, and its last key if more follow."""
        while page := await self._store.board(variant, board, limit, after, around):
            profiles = await self._core.player_store.profiles([key.player for key, _ in page.rows])
            standings: list[Standing] = []
            misplaced = []
            for (key, skill), profile in zip(page.rows, profiles, strict=True):
                if skill and profile and profile.is_on_leaderboards:
                    rank = _next_rank(page, standings, skill.rating)
                    standings.append(
                        Standing(*_shown(variant, skill), rank, key.player, profile.name)
                    )
                else:
                    misplaced.append(key.player)
            if not misplaced:
                return standings[:limit], page.rows[limit - 1][0] if standings[limit:] else None
            for player in misplaced:
                await self._store.unlist(variant, player)
                await self._place(variant, player)
        raise Unknown(
            "player_not_found",
            f"That player is not on this leaderboard, which takes {PROVISIONAL_ROUNDS} rounds.",
        )

    async def _hear(self, room_id: str, entry: RoundEntry) -> None:
        if entry.places:
            await self._rate(room_id, entry)
        else:
            await self._store.note_opening(entry.variant, room_id, await self._skills(entry))

    async def _rate(self, room_id: str, entry: RoundEntry) -> None:
        remember_ms = max(self._core.settings.room_ttl_seconds * 1000, clock.HOUR_MS)
        while not await self._store.rate(
            entry.variant, room_id, await self._updates(room_id, entry), remember_ms
        ):
            pass
        await self._store.forget_opening(entry.variant, room_id)
        # Afterwards, because a player may be erased, banned or unranked at any moment before.
        for player in entry.players:
            await self._place(entry.variant, player)

    async def _place(self, variant: str, player: str) -> None:
        profile = await self._core.player_store.profile(player)
        if profile is None:
            await self._store.remove(variant, player)
        elif profile.is_on_leaderboards:
            await self._store.relist(variant, "bots" if profile.bot else "people", player)
        else:
            await self._store.unlist(variant, player)

    async def _skills(self, entry: RoundEntry) -> list[Skill | None]:
        return [await self._store.skill(entry.variant, player) for player in entry.players]

    async def _updates(self, room_id: str, entry: RoundEntry) -> list[Update]:
        """Someone who has been erased meanwhile counts for the others as strong as they were."""
        before, opening = (
            await self._skills(entry),
            await self._store.opening(entry.variant, room_id),
        )
        skills = [now or then or Skill() for now, then in zip_longest(before, opening)]
        after = after_round(skills, entry.places)
        return list(map(Update, entry.players, entry.players.values(), before, after))

    async def _forget_room(self, room: Room, named: set[str]) -> None:
        """Not at once, since a worker that has stalled may still be about to rate its round."""
        if room.matched:
            await self._store.shorten_mark(room.variant.id, room.id, clock.MINUTE_MS)

    async def _renew(self, player: str) -> None:
        for rating in await self.of(player):
            await self._store.renew(rating.variant, player)

    async def _erase(self, player: str) -> None:
        for variant in await self._core.variants.rated_ids():
            await self._store.remove(variant, player)


def _next_rank(page: BoardPage, above: list[Standing], rating: int) -> int:
    if not above:
        return page.rated_higher + 1
    return above[-1].rank if above[-1].rating == rating else page.skipped + len(above) + 1


def _shown(variant: str, skill: Skill) -> tuple[str, int, int, int, bool]:
    return variant, skill.rating, skill.rounds, skill.wins, skill.is_provisional


def _entry_for(change: RoomChange) -> RoundEntry | None:
    result = change.room.result
    # A round's end may open seats, so those are read from before it.
    room = change.before if result else change.room
    if not room.rated or (result and result.reason == "abandoned"):
        return None
    players: dict[str, Board] = {
        str(seat.player_id): "bots" if seat.bot else "people" for seat in room.seats
    }
    places = result.places if result else ()
    return RoundEntry(change.room.version, change.at_ms, room.variant.id, players, places)
