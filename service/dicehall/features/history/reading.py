"""The queries that read games."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import product
from typing import Any, Literal, NamedTuple, get_args

import msgspec
from sqlalchemy import ColumnElement, Connection, exists, func, select, tuple_, union_all

from dicehall.common import clock, ids
from dicehall.common.json_text import as_metadata
from dicehall.sql.paging import earliest_first
from dicehall.sql.schema import big
from dicehall_engine.room import Mode
from dicehall_engine.rules.seating import seat_name

from .bodies import OF_THE_ROOM, Mention, StoredGame
from .games import Game, GameSeat
from .tables import ANYONE, IS_OF_A_GROUP, LEAD_OF, Outcome, bodies, entries, games, mentions, seats

Order = Literal["latest", "best"]
SortKey = tuple[int, ...]
"""Where an item stands in its list: the values that it is sorted by."""

_GAMES_FOR_AN_OPPONENT = 3
_GAME_COLUMNS = games.c.number, games.c.finished_ms, games.c.id, games.c.facts
SORTED_BY = {
    "latest": (entries.c.finished_ms, entries.c.game),
    "best": (entries.c.total, entries.c.finished_ms, entries.c.game),
}


class Filter(NamedTuple):
    player: str
    opponent: str = ANYONE
    variant: str | None = None
    mode: str | None = None
    rated: bool | None = None
    since_ms: int | None = None
    until_ms: int | None = None
    outcome: Outcome | None = None
    also_under: str | None = None

    def against_the_group(self) -> "Filter":
        """A group has no entries by opponent, so the opponent's own are searched for the group."""
        return self._replace(player=self.opponent, opponent=ANYONE, also_under=self.player)

    @property
    def is_of_a_group(self) -> bool:
        return not ids.is_id(self.player)

    def kinds(self) -> list[dict[str, object]]:
        """Each mode that it admits, rated and not. It is empty if any game would do."""
        if (self.variant, self.mode, self.rated) == (None, None, None):
            return []
        return [
            {"mode": mode, "rated": rated}
            for mode, rated in product(get_args(Mode), (True, False))
            if self.mode in (None, mode) and self.rated in (None, rated)
        ]

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        yield entries.c.player_id == self.player
        for name in ("variant", "mode", "rated"):
            if (value := getattr(self, name)) is not None:
                yield entries.c[name] == value
        if self.since_ms is not None:
            yield entries.c.finished_ms >= self.since_ms
        if self.until_ms is not None:
            yield entries.c.finished_ms < self.until_ms
        if self.outcome and self.opponent:
            yield _is_also_listed(player_id=self.player, lead=LEAD_OF[self.outcome])
        elif self.outcome:
            yield entries.c.lead == LEAD_OF[self.outcome]
        if self.also_under:
            yield _is_also_listed(player_id=self.also_under)


def _is_also_listed(**values: object) -> ColumnElement[bool]:
    """Whether an entry's game also has one against `ANYONE`, with these values."""
    other = entries.alias().c
    same = other.finished_ms == entries.c.finished_ms, other.game == entries.c.game
    wanted = (other[name] == value for name, value in values.items())
    return exists().where(other.opponent_id == ANYONE, *same, *wanted)


class Meetings(NamedTuple):
    opponent: str
    last_ms: int
    games: int
    wins: int
    draws: int
    losses: int


def sort_keys(
    connection: Connection, wanted: Filter, order: Order, after: SortKey | None, count: int
) -> list[SortKey]:
    """Each ends in its game's number."""
    columns = SORTED_BY[order]
    query = select(*columns).where(*wanted.conditions(), entries.c.opponent_id == wanted.opponent)
    if order == "best":
        query = query.where(entries.c.total.is_not(None))
    if after:
        query = query.where(tuple_(*columns) < tuple_(*(big(n) for n in after)))
    query = query.order_by(*(each.desc() for each in columns)).limit(count)
    if order == "latest" and wanted.is_of_a_group and (kinds := wanted.kinds()):
        # A group may have any number of games, so each kind is read from its own stretch.
        parts = (query.where(IS_OF_A_GROUP).filter_by(**kind).subquery().select() for kind in kinds)
        merged = union_all(*parts).subquery()
        query = select(merged).order_by(*(each.desc() for each in merged.c)).limit(count)
    return list(map(tuple, connection.execute(query)))


def page(
    connection: Connection, wanted: Filter, order: Order, after: SortKey | None, limit: int
) -> tuple[dict[int, Game], SortKey | None]:
    """Games by their numbers, and the last key if more follow."""
    found = sort_keys(connection, wanted, order, after, limit + 1)
    numbers = [key[-1] for key in found[:limit]]
    by_number = games_where(connection, games.c.number.in_(numbers)) if numbers else {}
    in_order = {number: by_number[number] for number in numbers if number in by_number}
    return in_order, found[limit - 1] if found[limit:] else None


def whole_page(
    connection: Connection, player: str, after: SortKey | None, limit: int
) -> tuple[list[StoredGame], SortKey | None]:
    found, last = page(connection, Filter(player), "latest", after, limit)
    return _with_bodies(connection, found), last


def whole_game(connection: Connection, game_id: str) -> StoredGame | None:
    return next(
        iter(_with_bodies(connection, games_where(connection, games.c.id == game_id))), None
    )


def finished_since(connection: Connection, after: SortKey, count: int) -> dict[SortKey, Game]:
    """The earliest first, by when they finished and their numbers."""
    found = earliest_first(connection, select(games.c.finished_ms, games.c.number), after, count)
    numbers = [number for _, number in found]
    by_number = games_where(connection, games.c.number.in_(numbers)) if found else {}
    return {(at_ms, number): by_number[number] for at_ms, number in found if number in by_number}


def known(connection: Connection, game_ids: Collection[str]) -> set[str]:
    return set(connection.scalars(select(games.c.id).where(games.c.id.in_(game_ids))))


def meetings(
    connection: Connection, wanted: Filter, after: tuple[int, str] | None, count: int
) -> list[Meetings]:
    """The latest met first. A page can usually be chosen from the players of a few games."""
    up_to = (after[0] + 1, 0) if after else None
    latest = sort_keys(connection, wanted, "latest", up_to, _GAMES_FOR_AN_OPPONENT * count)
    if len(latest) == _GAMES_FOR_AN_OPPONENT * count:
        players = select(seats.c.player_id).where(seats.c.game.in_([key[-1] for key in latest]))
        found = _meetings(connection, wanted, after, count, entries.c.opponent_id.in_(players))
        # Any other opponent was last met no later than the earliest of those games.
        if len(found) == count and found[-1].last_ms > latest[-1][0]:
            return found
    return _meetings(connection, wanted, after, count, entries.c.opponent_id > ANYONE)


def _meetings(
    connection: Connection,
    wanted: Filter,
    after: tuple[int, str] | None,
    count: int,
    among: ColumnElement[bool],
) -> list[Meetings]:
    """Counting is dearer than choosing, so it is done only for the page."""
    opponent, last_ms = entries.c.opponent_id, func.max(entries.c.finished_ms)
    choosing = select(opponent, last_ms).where(*wanted.conditions(), among)
    choosing = choosing.group_by(opponent).order_by(last_ms.desc(), opponent.desc()).limit(count)
    if after:
        choosing = choosing.having(tuple_(last_ms, opponent) < after)
    chosen, met_ms = choosing.subquery().c
    lead = entries.c.lead
    outcomes = (func.count().filter(each) for each in (lead > 0, lead == 0, lead < 0))
    counting = select(chosen, met_ms, func.count(), *outcomes).group_by(chosen, met_ms)
    counting = counting.where(*wanted.conditions(), opponent == chosen)
    rows = connection.execute(counting.order_by(met_ms.desc(), chosen.desc()))
    return [Meetings(*row) for row in rows]


def games_where(connection: Connection, which: ColumnElement[bool]) -> dict[int, Game]:
    seat_columns = (seats.c[field] for field in GameSeat.__struct_fields__)
    is_metadata = (mentions.c.game == games.c.number) & (mentions.c.version == OF_THE_ROOM)
    query = select(*_GAME_COLUMNS, mentions.c.text, seats.c.seat, *seat_columns).join_from(
        games, seats
    )
    query = query.outerjoin(mentions, is_metadata).where(which).order_by(seats.c.seat)
    found: dict[int, Game] = {}
    for number, at_ms, id, facts, metadata, seat, *fields in connection.execute(query):
        if number not in found:
            own = {"id": id, "finished_at": clock.from_ms(at_ms), "seats": []}
            found[number] = msgspec.convert(msgspec.json.decode(facts) | own, Game)
            found[number].metadata = as_metadata(metadata)
        found[number].seats.append(_seat(seat, fields))
    return found


def _seat(number: int, fields: Sequence[Any]) -> GameSeat:
    seat = GameSeat(*fields)
    seat.name = seat.name or seat_name(None, seat.kind, number)
    return seat


def _with_bodies(connection: Connection, found: dict[int, Game]) -> list[StoredGame]:
    """Without any that has been deleted meanwhile."""
    mentioned = defaultdict(list)
    for game, *fields in connection.execute(select(mentions).where(mentions.c.game.in_(found))):
        mentioned[game].append(Mention(*fields))
    reading = select(bodies.c.game, bodies.c.body).where(bodies.c.game.in_(found))
    body_of = dict(connection.execute(reading).all())
    return [StoredGame(game, body_of[n], mentioned[n]) for n, game in found.items() if n in body_of]
