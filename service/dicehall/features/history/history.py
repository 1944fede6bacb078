"""Reading a player's games and opponents."""

from dicehall.common import clock, ids
from dicehall.core import Core
from dicehall.features.ratings.ratings import Ratings
from dicehall.sql.database import Database
from dicehall_engine.errors import Refusal, Unknown

from . import reading
from .bodies import StoredGame, unpack
from .erasures import Erasures
from .games import Game, GameRecord, Opponent
from .keeper import Keeper
from .reading import Filter, Order, Place
from .upkeep import Upkeep


class History:
    def __init__(self, core: Core, ratings: Ratings) -> None:
        self._core = core
        if core.database:
            self._keeper = Keeper(core, core.database, ratings)
            self.upkeep = Upkeep(core, core.database, self._keeper)
            self.erasures = Erasures(core, core.database)

    @property
    def _database(self) -> Database:
        if self._core.database is None:
            raise Refusal(
                "no_database",
                "This service keeps no games beyond their rooms. It needs --database-url.",
            )
        return self._core.database

    async def games(
        self, wanted: Filter, order: Order, after: Place | None, limit: int
    ) -> tuple[list[Game], Place | None]:
        """A page, and its last place if more follow."""
        found, last = await self._database.read(reading.page, wanted, order, after, limit)
        return list(found.values()), last

    async def whole_games(
        self, player: str, after: Place | None, limit: int
    ) -> tuple[list[StoredGame], Place | None]:
        return await self._database.read(reading.whole_page, player, after, limit)

    async def game(self, game_id: str) -> GameRecord:
        database, found = self._database, None
        if ids.is_id(game_id):
            found = await database.read(reading.whole_game, game_id)
            if found is None:
                # Whoever has just seen a round end may ask before its game has been stored.
                await self._keeper.hurry(game_id)
                found = await database.read(reading.whole_game, game_id)
        if found is None:
            raise Unknown("game_not_found", "There is no such game. Check the id.")
        return unpack(found)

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
                draws=each.games - each.wins - each.losses,
                losses=each.losses,
                last_played_at=clock.from_ms(each.last_ms),
            )
            for each in met
        ]
