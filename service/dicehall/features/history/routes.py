import re
from typing import Annotated, Literal

from litestar.di import NamedDependency
from msgspec import Struct

from dicehall.common import clock, ids
from dicehall.http import sample
from dicehall.http.call import Call
from dicehall.http.cursors import bad_cursor
from dicehall.http.guards import require_player
from dicehall.http.problems import declare_problems
from dicehall.http.routes import Routes, path_parameter
from dicehall.http.shapes import After, Limit, described
from dicehall.http.times import read_time_ms
from dicehall_engine.errors import Malformed
from dicehall_engine.room import Mode
from dicehall_engine.variants import get_variant
from dicehall_engine.variants.sheet import SheetVariant

from .bodies import StoredGame, unpack
from .games import Game, GameRecord, Opponent
from .history import History
from .reading import SORTED_BY, Filter, Order, Place
from .rounds import as_it_ended, game_of
from .tables import ANYONE

routes = Routes("History", "Finished rounds, kept as games beyond their rooms.", place=62)

GAME = "/v1/games/" + path_parameter("game_id", "The game's id.", sample.GAME_ID, shell="$GAME")
DATABASE_PROBLEMS = "no_database database_unavailable"

_NUMBER = re.compile("[0-9]{1,15}")
_OPPONENTS_CURSOR = re.compile(r"([0-9]{1,15})\.([0-9]{1,15})\.([a-z2-7]{24})")
_TIME = "A date, which begins at midnight UTC, or an RFC 3339 time."

declare_problems(
    {
        404: {"game_not_found": "There is no such game, or it has been deleted."},
        501: {"no_database": "The service runs without a database."},
        503: {"database_unavailable": "The database cannot be used just now. Play goes on."},
    }
)


class OpponentsQuery(Struct, kw_only=True):
    variant: Annotated[str, described("Only this variant.")] | None = None
    after: After | None = None
    limit: Limit = 50


class HistoryQuery(OpponentsQuery, kw_only=True):
    mode: Mode | None = None
    opponent: Annotated[str, described("Only games with the player of this id.")] | None = None
    rated: Annotated[Literal["true", "false"], described("Only rated, or unrated.")] | None = None
    since: Annotated[str, described(f"Only games that ended then or later. {_TIME}")] | None = None
    until: Annotated[str, described(f"Only games that ended before then. {_TIME}")] | None = None
    order: Annotated[
        Order,
        described(
            "`best` lists completed games without test dice by the caller's total, and needs a "
            "`variant` with a sheet."
        ),
    ] = "latest"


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
    shell_before="played",
)
async def list_games(
    request: Call, params: NamedDependency[HistoryQuery], history: NamedDependency[History]
) -> GameList:
    """List the caller's games

    The latest first. A game appears a moment after its round has ended.
    """
    rules = get_variant(params.variant) if params.variant else None
    if params.order == "best" and not isinstance(rules, SheetVariant):
        raise Malformed(
            "invalid_request", "`order=best` needs a `variant` with a sheet: yatzy or yahtzee."
        )
    if params.opponent and not ids.is_id(params.opponent):
        raise Malformed("invalid_request", "`opponent` must be a player's id, and not their name.")
    wanted = Filter(
        request.player.id,
        opponent=params.opponent or ANYONE,
        variant=rules.id if rules else None,
        mode=params.mode,
        rated=params.rated == "true" if params.rated else None,
        since_ms=read_time_ms("since", params.since),
        until_ms=read_time_ms("until", params.until),
    )
    after = _read_place(params.after, params.order) if params.after else None
    games, last = await history.games(wanted, params.order, after, params.limit)
    return GameList(games, ".".join(map(str, last)) if last else None)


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
    shell_before="played",
)
async def get_game(request: Call, history: NamedDependency[History]) -> GameRecord:
    """Get a game"""
    return await history.game(request.path_params["game_id"])


def _read_place(text: str, order: Order) -> Place:
    parts = text.split(".")
    if len(parts) != len(SORTED_BY[order]) or not all(map(_NUMBER.fullmatch, parts)):
        raise bad_cursor()
    return tuple(map(int, parts))


def sample_game() -> StoredGame:
    before, events, _ = sample.finished_round()
    return game_of(sample.GAME_ID, as_it_ended(before, events), events, [])


@routes.examples
def _examples() -> list[object]:
    stored = sample_game()
    opponent = Opponent(sample.GUEST, "Blue", 12, 7, 1, 4, stored.game.finished_at)
    return [GameList([stored.game], None), unpack(stored), OpponentList([opponent], None)]
