"""The queries that add games, make seats anonymous and delete games. All are safe to repeat."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import Any

import msgspec
from msgspec.structs import asdict
from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
    bindparam,
    delete,
    exists,
    insert,
    select,
    update,
)

from dicehall.common import clock
from dicehall.sql.engines import insert_if_new

from .bodies import StoredGame
from .games import Game
from .tables import ANYONE, bodies, entries, games, mentions, seats

_CHANGED_AT_ONCE = 200
_ANONYMOUS = dict.fromkeys(["player_id", "name", "rating_before", "rating_after"])

_Row = dict[str, Any]


def add(connection: Connection, arriving: Sequence[StoredGame], erased: Collection[str]) -> int:
    """Gives how many were new."""
    by_id = {each.game.id: each for each in arriving}
    # In one order everywhere, so that two workers with the same games cannot deadlock.
    added = connection.execute(
        insert_if_new(connection, games).returning(games.c.number, games.c.id),
        [_game_row(by_id[id].game) for id in sorted(by_id)],
    )
    new = {number: by_id[id] for number, id in added}
    for table, rows_of in _ROWS.items():
        rows = [row | {"game": number} for number, each in new.items() for row in rows_of(each)]
        if rows:
            connection.execute(insert(table), rows)
    if erased:
        erase_from(connection, list(by_id), erased)
    return len(new)


def erase_from(connection: Connection, game_ids: Sequence[str], players: Collection[str]) -> None:
    _anonymise(connection, _locked(connection, games.c.id.in_(game_ids)), players)


def erase_from_some(connection: Connection, player: str) -> bool:
    """False once no game names them."""
    own = select(entries.c.game).filter_by(player_id=player, opponent_id=ANYONE)
    for naming in (own, select(mentions.c.game).filter_by(player_id=player)):
        if numbers := connection.scalars(naming.limit(_CHANGED_AT_ONCE)).all():
            _anonymise(connection, _locked(connection, games.c.number.in_(numbers)), [player])
            return True
    return False


def delete_some(connection: Connection, before_ms: int) -> bool:
    """False once no game is that old."""
    old = select(games.c.number).where(games.c.finished_ms < before_ms).limit(_CHANGED_AT_ONCE)
    if numbers := connection.scalars(old).all():
        _delete_entries(connection, _locked(connection, games.c.number.in_(numbers)))
        connection.execute(delete(games).where(games.c.number.in_(numbers)))
    return bool(numbers)


def _locked(connection: Connection, which: ColumnElement[bool]) -> dict[int, int]:
    """Games' times by their numbers. Two erasures at once could otherwise each leave a game."""
    locking = select(games.c.number, games.c.finished_ms).where(which).order_by(games.c.number)
    return dict(connection.execute(locking.with_for_update()).all())


def _anonymise(connection: Connection, times: dict[int, int], players: Collection[str]) -> None:
    _delete_entries(connection, times, only_naming=players)
    own_seats = seats.c.game.in_(times), seats.c.player_id.in_(players)
    connection.execute(update(seats).where(*own_seats).values(_ANONYMOUS))
    own_mentions = mentions.c.game.in_(times), mentions.c.player_id.in_(players)
    connection.execute(delete(mentions).where(*own_mentions))
    has_a_player = exists().where(seats.c.game == games.c.number, seats.c.player_id.is_not(None))
    connection.execute(delete(games).where(games.c.number.in_(times), ~has_a_player))


def _delete_entries(
    connection: Connection, times: dict[int, int], only_naming: Collection[str] | None = None
) -> None:
    """Their keys follow from the seats, which spares an index."""
    seated = defaultdict(set)
    taken = seats.c.game.in_(times), seats.c.player_id.is_not(None)
    for game, player in connection.execute(select(seats.c.game, seats.c.player_id).where(*taken)):
        seated[game].add(player)
    keys = [
        {"player_id": player, "opponent_id": opponent, "finished_ms": times[game], "game": game}
        for game, players in seated.items()
        for player, opponent in _pairs(players)
        if only_naming is None or player in only_naming or opponent in only_naming
    ]
    if keys:
        by_key = (column == bindparam(column.name) for column in entries.primary_key)
        connection.execute(delete(entries).where(*by_key), keys)


def _pairs(players: Collection[str]) -> Iterator[tuple[str, str]]:
    return (pair for pair in product(players, [ANYONE, *players]) if pair[0] != pair[1])


def _game_row(game: Game) -> _Row:
    facts = asdict(game)
    del facts["seats"]
    return {
        "id": facts.pop("id"),
        "finished_ms": clock.to_ms(facts.pop("finished_at")),
        "facts": msgspec.json.encode(facts).decode(),
    }


def _entry_rows(stored: StoredGame) -> Iterator[_Row]:
    """Someone with several seats counts by the best of them."""
    game, result = stored.game, stored.game.result
    best_first = sorted(range(len(game.seats)), key=lambda seat: result.places[seat])
    seat_of = {id: seat for seat in reversed(best_first) if (id := game.seats[seat].player_id)}
    totals = result.totals if result.reason == "completed" and not game.test_dice else None
    for player, opponent in _pairs(seat_of):
        own = seat_of[player]
        yield {
            "finished_ms": clock.to_ms(game.finished_at),
            "player_id": player,
            "opponent_id": opponent,
            "variant": game.variant.id,
            "mode": game.mode,
            "rated": game.rated,
            "total": totals[own] if totals else None,
            "lead": result.places[seat_of[opponent]] - result.places[own] if opponent else None,
        }


def _seat_rows(stored: StoredGame) -> Iterator[_Row]:
    return (asdict(seat) | {"seat": number} for number, seat in enumerate(stored.game.seats))


_ROWS: dict[Table, Callable[[StoredGame], Iterable[_Row]]] = {
    bodies: lambda stored: [{"body": stored.body}],
    seats: _seat_rows,
    mentions: lambda stored: [mention._asdict() for mention in stored.mentions],
    entries: _entry_rows,
}
