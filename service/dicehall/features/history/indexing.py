"""The rows by which games are found. They follow from a game alone, and so do their keys.

That is why they need no index by game: to change a game, its rows are worked out and deleted, and
then worked out again.
"""

import hashlib
from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, bindparam, delete, insert

from dicehall.common import clock
from dicehall_engine.room import Result

from .games import Game
from .tables import ANYONE, LEAD_OF, club_results, entries

EVERYONE = "*"
"""In place of a player's id, for the list of all games."""

_Row = dict[str, Any]


class Indexed(NamedTuple):
    game: Game
    hints: bool
    apps: list[str | None]
    """Of each seat's player, even one who has been erased."""


def players_of(app: str | None) -> str:
    """In place of a player's id, for the list of an app's games. It sorts before any real id."""
    return f"#{hashlib.sha256(app.encode()).hexdigest()[:16]}" if app else EVERYONE


def index(connection: Connection, games: Mapping[int, Indexed]) -> None:
    for table, rows in _rows(games):
        connection.execute(insert(table), rows)


def unindex(connection: Connection, games: Mapping[int, Indexed]) -> None:
    for table, rows in _rows(games):
        by_key = (column == bindparam(column.name) for column in table.primary_key)
        keys = [{column.name: row[column.name] for column in table.primary_key} for row in rows]
        connection.execute(delete(table).where(*by_key), keys)


def _rows(games: Mapping[int, Indexed]) -> Iterator[tuple[Table, list[_Row]]]:
    for table, rows_of in ((entries, _entries), (club_results, _club_results)):
        rows = [
            row | {"game": number, "finished_ms": clock.to_ms(each.game.finished_at)}
            for number, each in games.items()
            for row in rows_of(each)
        ]
        if rows:
            yield table, rows


def _entries(indexed: Indexed) -> Iterator[_Row]:
    game = indexed.game
    players = _best_seats(game, [seat.player_id for seat in game.seats])
    outcomes = {player: _outcome(game.result, seat) for player, seat in players.items()}
    apps = [
        app and seat.player_id and players_of(app)
        for app, seat in zip(indexed.apps, game.seats, strict=True)
    ]
    groups = _best_seats(game, apps) | _best_seats(game, [EVERYONE] * len(apps))

    def entry(owner: str, seat: int, opponent: str = ANYONE) -> _Row:
        return {
            "player_id": owner,
            "opponent_id": opponent,
            "variant": game.variant.id,
            "mode": game.mode,
            "rated": game.rated,
            "total": _total(game, seat),
            "lead": _lead(game.result, seat, players[opponent])
            if opponent
            else outcomes.get(owner),
        }

    for owner, seat in (players | groups).items():
        yield entry(owner, seat)
    for player, opponent in permutations(players, 2):
        yield entry(player, players[player], opponent)


def _outcome(result: Result, seat: int) -> int | None:
    if result.reason == "abandoned" or len(result.places) == 1:
        return None
    return LEAD_OF["loss" if result.places[seat] > 1 else "draw" if result.is_draw else "win"]


def _lead(result: Result, seat: int, opponents_seat: int) -> int | None:
    """An abandoned round is no draw between those who were still playing."""
    lead = result.places[opponents_seat] - result.places[seat]
    return None if lead == 0 and result.reason == "abandoned" else lead


def _club_results(indexed: Indexed) -> Iterator[_Row]:
    game, result, (app, *others) = indexed.game, indexed.game.result, set(indexed.apps)
    people = {seat.player_id or number for number, seat in enumerate(game.seats)}
    is_among_members = app and not others and len(people) > 1 and game.mode == "online"
    if not is_among_members or indexed.hints or game.test_dice:
        return
    for player, seat in _best_seats(game, [seat.player_id for seat in game.seats]).items():
        yield {
            "app": app,
            "variant": game.variant.id,
            "player_id": player,
            "won": result.winner == seat,
            "drew": result.is_draw and result.places[seat] == 1,
            "total": _total(game, seat),
        }


def _best_seats(game: Game, owners: list[str | None]) -> dict[str, int]:
    """Someone with several seats counts by the best of them."""
    worst_first = sorted(range(len(owners)), key=game.result.places.__getitem__, reverse=True)
    return {owner: seat for seat in worst_first if (owner := owners[seat])}


def _total(game: Game, seat: int) -> int | None:
    result = game.result
    counts = result.reason == "completed" and not game.test_dice
    return result.totals[seat] if result.totals and counts else None
