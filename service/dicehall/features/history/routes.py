import re
from typing import Annotated

from litestar import Router, get
from litestar.di import NamedDependency

from dicehall.common import clock
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import bad_cursor
from dicehall.http.dependencies import CurrentPlayer
from dicehall.http.guards import require_player
from dicehall.http.paths import in_path
from dicehall.http.problems import DATABASE_PROBLEMS, REDIS_PROBLEMS
from dicehall.http.routes import Opt, RouterOpt
from dicehall.http.shapes import Page

from .bodies import StoredGame, unpack
from .games import Game, GameRecord, Opponent
from .history import History
from .queries import HistoryQuery, OpponentsQuery
from .reading import Filter
from .rounds import as_it_ended, game_of

GAME = "/v1/games/{game_id:str}"
GameId = Annotated[str, in_path("The game's id.", sample.GAME_ID)]

_OPPONENTS_CURSOR = re.compile(r"([0-9]{1,15})\.([0-9]{1,15})\.([a-z2-7]{24})")


@get(
    "/v1/me/history",
    guards=[require_player],
    opt=Opt(problems=["unknown_variant", *DATABASE_PROBLEMS], costly=True),
)
async def list_games(
    request: Call,
    player: CurrentPlayer,
    params: NamedDependency[HistoryQuery],
    history: NamedDependency[History],
) -> Page[Game]:
    """List the caller's games

    The latest first. A game appears a moment after its round has ended.
    """
    return Page(
        *await history.games(params, await params.as_filter(player.id, request.core.variants))
    )


@get(
    "/v1/me/opponents",
    guards=[require_player],
    opt=Opt(problems=["unknown_variant", *DATABASE_PROBLEMS], costly=True),
)
async def list_opponents(
    request: Call,
    player: CurrentPlayer,
    params: NamedDependency[OpponentsQuery],
    history: NamedDependency[History],
) -> Page[Opponent]:
    """List the players whom the caller has played

    The latest first, with today's names. Later pages count the games that the first one did.
    """
    until_ms, after = clock.now_ms() + 1, None
    if params.after:
        if not (cursor := _OPPONENTS_CURSOR.fullmatch(params.after)):
            raise bad_cursor()
        until_ms, after = int(cursor[1]), (int(cursor[2]), cursor[3])
    variant = await request.core.variants.id_of(params.variant)
    wanted = Filter(player.id, variant=variant, until_ms=until_ms)
    found = await history.opponents(wanted, after, params.limit + 1)
    if len(found) <= params.limit:
        return Page(found, None)
    last = found[-2]
    return Page(found[:-1], f"{until_ms}.{clock.to_ms(last.last_played_at)}.{last.player_id}")


@get(GAME, opt=Opt(problems=["game_not_found", *REDIS_PROBLEMS, *DATABASE_PROBLEMS], costly=True))
async def get_game(game_id: GameId, history: NamedDependency[History]) -> GameRecord:
    """Get a game

    Anyone who knows its id can read it.
    """
    return await history.game(game_id)


def sample_game() -> StoredGame:
    before, events, _ = sample.finished_round()
    return game_of(sample.GAME_ID, as_it_ended(before, events), events, [])


def _examples() -> list[object]:
    stored = sample_game()
    opponent = Opponent(sample.GUEST, "Blue", 12, 7, 1, 4, stored.game.finished_at)
    return [Page([stored.game], None), unpack(stored), Page([opponent], None)]


router = Router(
    "/",
    route_handlers=[list_games, list_opponents, get_game],
    tags=["History"],
    opt=RouterOpt(examples=_examples),
)
