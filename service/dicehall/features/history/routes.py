import re

from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.common import clock
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import bad_cursor
from dicehall.http.guards import require_player
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes, path_parameter
from dicehall_engine.variants import get_variant

from .bodies import StoredGame, unpack
from .games import Game, GameRecord, Opponent
from .history import History
from .queries import HistoryQuery, OpponentsQuery
from .reading import Filter
from .rounds import as_it_ended, game_of

routes = Routes("History", "Finished rounds, kept as games beyond their rooms.", place=62)

GAME = "/v1/games/" + path_parameter("game_id", "The game's id.", sample.GAME_ID)
DATABASE_PROBLEMS = "no_database database_unavailable"

_OPPONENTS_CURSOR = re.compile(r"([0-9]{1,15})\.([0-9]{1,15})\.([a-z2-7]{24})")

declare_problems(
    {
        404: {"game_not_found": "There is no such game, or it has been deleted."},
        501: {"no_database": "The service runs without a database."},
        503: {"database_unavailable": "The database cannot be used just now. Play goes on."},
    }
)


class GameList(Struct):
    items: list[Game]
    next: str | None


class OpponentList(Struct):
    items: list[Opponent]
    next: str | None


@routes.get(
    "/v1/me/history",
    guards=[require_player],
    problems=f"unknown_variant {DATABASE_PROBLEMS}",
    costly=True,
)
async def list_games(
    request: Call, params: NamedDependency[HistoryQuery], history: NamedDependency[History]
) -> GameList:
    """List the caller's games

    The latest first. A game appears a moment after its round has ended.
    """
    return GameList(*await history.games(params, params.as_filter(request.player.id)))


@routes.get(
    "/v1/me/opponents",
    guards=[require_player],
    problems=f"unknown_variant {DATABASE_PROBLEMS}",
    costly=True,
)
async def list_opponents(
    request: Call, params: NamedDependency[OpponentsQuery], history: NamedDependency[History]
) -> OpponentList:
    """List the players whom the caller has played

    The latest first, with today's names. Later pages count the games that the first one did.
    """
    until_ms, after = clock.now_ms() + 1, None
    if params.after:
        if not (cursor := _OPPONENTS_CURSOR.fullmatch(params.after)):
            raise bad_cursor()
        until_ms, after = int(cursor[1]), (int(cursor[2]), cursor[3])
    variant = get_variant(params.variant).id if params.variant else None
    wanted = Filter(request.player.id, variant=variant, until_ms=until_ms)
    found = await history.opponents(wanted, after, params.limit + 1)
    if len(found) <= params.limit:
        return OpponentList(found, None)
    last = found[-2]
    return OpponentList(
        found[:-1], f"{until_ms}.{clock.to_ms(last.last_played_at)}.{last.player_id}"
    )


@routes.get(
    GAME,
    problems=f"game_not_found store_unavailable shutting_down {DATABASE_PROBLEMS}",
    costly=True,
)
async def get_game(request: Call, history: NamedDependency[History]) -> GameRecord:
    """Get a game"""
    return await history.game(request.path_params["game_id"])


def sample_game() -> StoredGame:
    before, events, _ = sample.finished_round()
    return game_of(sample.GAME_ID, as_it_ended(before, events), events, [])


@routes.examples
def _examples() -> list[object]:
    stored = sample_game()
    opponent = Opponent(sample.GUEST, "Blue", 12, 7, 1, 4, stored.game.finished_at)
    return [GameList([stored.game], None), unpack(stored), OpponentList([opponent], None)]
