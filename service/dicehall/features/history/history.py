"""Reading a player's games and opponents."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from dicehall.common import clock, ids
from dicehall.core import Core
from dicehall.features.ratings.ratings import Ratings
from dicehall.sql.database import Database
from dicehall_engine.errors import Unknown
from dicehall_engine.events import Finished
from dicehall_engine.fairness import commitment_to

from . import reading, writing
from .bodies import StoredGame, unpack
from .games import Game, GameRecord, Opponent
from .keeper import Keeper
from .queries import HistoryQuery
from .reading import Filter, SortKey
from .undone_rounds import UndoneRounds
from .upkeep import Upkeep


class History:
    secret_of_tournament: Callable[[str], Awaitable[str | None]]
    """Set by the feature that knows."""

    def __init__(self, core: Core, ratings: Ratings) -> None:
        self._core = core
        if core.database:
            self.keeper = Keeper(core, core.database, ratings)
            self.upkeep = Upkeep(core, core.database, self.keeper)
            self.undone_rounds = UndoneRounds(core, core.database)
            core.hooks.on_erasure_in_database.append(self._erase)
            core.hooks.on_renaming.append(self._amend)
            core.hooks.on_adoption.append(self._amend)

    @property
    def _database(self) -> Database:
        return self._core.require_database()

    async def games(self, asked: HistoryQuery, wanted: Filter) -> tuple[list[Game], str | None]:
        """A page, and its `next`."""
        paging = asked.order, asked.sort_key, asked.limit
        found, last = await self._database.read(reading.page, wanted, *paging)
        return list(found.values()), ".".join(map(str, last)) if last else None

    async def has_games(self, player: str) -> bool:
        if not (self._core.database and ids.is_id(player)):
            return False
        return bool(await self._database.read(reading.sort_keys, Filter(player), "latest", None, 1))

    async def whole_games(
        self, player: str, after: SortKey | None, limit: int
    ) -> tuple[list[StoredGame], SortKey | None]:
        return await self._database.read(reading.whole_page, player, after, limit)

    async def game(self, game_id: str) -> GameRecord:
        database, found = self._database, None
        if ids.is_id(game_id):
            found = await database.read(reading.whole_game, game_id)
            if found is None:
                # Whoever has just seen a round end may ask before its game has been stored.
                await self.keeper.hurry(game_id)
                found = await database.read(reading.whole_game, game_id)
        if found is None:
            raise Unknown("game_not_found", "There is no such game. Check the id.")
        return await self.opened(found)

    async def opened(self, stored: StoredGame) -> GameRecord:
        """With its tournament's secret, if it had the same dice and that has ended."""
        game = unpack(stored)
        if game.tournament and not game.fairness.secret:
            secret = await self.secret_of_tournament(game.tournament.id)
            if secret and commitment_to(bytes.fromhex(secret)) != game.fairness.commitment:
                # A daily game has the same id in every database, but not the same dice.
                secret = None
            game.fairness = replace(game.fairness, secret=secret)
            if isinstance(finished := game.events[-1], Finished):
                game.events[-1] = replace(finished, secret=secret or "")
        return game

    async def opponents(
        self, wanted: Filter, after: tuple[int, str] | None, count: int
    ) -> list[Opponent]:
        met = await self._database.read(reading.meetings, wanted, after, count)
        names = await self._core.player_store.names(each.opponent for each in met)
        return [
            Opponent(
                player_id=each.opponent,
                name=names.get(each.opponent),
                games=each.games,
                wins=each.wins,
                draws=each.draws,
                losses=each.losses,
                last_played_at=clock.from_ms(each.last_ms),
            )
            for each in met
        ]

    async def _amend(self, player: str) -> None:
        """Bring their games into line with what has become of them."""
        known, after = writing.Known.of(await self._core.player_store.profile(player)), None
        while after := await self._database.write(writing.amend_some, player, known, after):
            pass

    async def _erase(self, player: str) -> None:
        await self._amend(player)
        await self._database.write_in_batches(writing.erase_some_mentions, player)
