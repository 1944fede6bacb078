"""The queries that add games, amend them and delete them. All are safe to repeat."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, Table, delete, exists, insert, select, update

from dicehall.common import clock
from dicehall.core.players.identity import SETTLED_MS
from dicehall.core.players.sanctions import Renaming
from dicehall.core.players.store import Profile
from dicehall.sql.engines import insert_if_new

from . import reading
from .bodies import StoredGame
from .indexing import Indexed, index, unindex
from .reading import Filter, SortKey
from .tables import bodies, games, mentions, seats

_CHANGED_AT_ONCE = 100
_ANONYMOUS = dict.fromkeys(["player_id", "name", "rating_before", "rating_after"])

_Row = dict[str, Any]


class Known(NamedTuple):
    """What games must show of a player as they are today. For one who is erased there is None."""

    app: str | None
    renaming: Renaming | None

    @classmethod
    def of(cls, profile: Profile | None) -> "Known | None":
        return cls(profile.app, profile.renaming) if profile else None

    @property
    def renamed_through_ms(self) -> int:
        """A round that was running may have ended before its room had the new name."""
        return self.renaming.at_ms + SETTLED_MS if self.renaming else 0


People = Mapping[str, Known | None]


def add(connection: Connection, arriving: Sequence[StoredGame], people: People) -> int:
    """Gives how many were new."""
    by_id = {each.game.id: each for each in arriving}
    digests = [each.round_digest for each in arriving]
    taken = set(
        connection.scalars(select(games.c.round_digest).where(games.c.round_digest.in_(digests)))
    )
    # In one order everywhere, so that two workers with the same games cannot deadlock.
    added = connection.execute(
        insert_if_new(connection, games).returning(games.c.number, games.c.id),
        [_game_row(by_id[id], taken) for id in sorted(by_id)],
    )
    new = {number: by_id[id] for number, id in added}
    apps = {player: known.app for player, known in people.items() if known}
    for table, rows_of in _parts(apps).items():
        rows = [row | {"game": number} for number, each in new.items() for row in rows_of(each)]
        if rows:
            connection.execute(insert(table), rows)
    index(connection, {number: _indexed(each, apps) for number, each in new.items()})
    oldest_ms = min(clock.to_ms(each.game.finished_at) for each in arriving)
    changed = {
        player: known
        for player, known in people.items()
        if known is None or known.renamed_through_ms >= oldest_ms
    }
    if changed:
        amend(connection, list(by_id), changed)
    return len(new)


def amend(connection: Connection, game_ids: Sequence[str], people: People) -> None:
    _amend(connection, games.c.id.in_(game_ids), people)


def amend_some(
    connection: Connection, player: str, known: Known | None, after: SortKey | None
) -> SortKey | None:
    """Of the games in which they sat. Gives the key to go on from, if there may be more."""
    keys = reading.sort_keys(connection, Filter(player), "latest", after, _CHANGED_AT_ONCE)
    _amend(connection, games.c.number.in_([key[-1] for key in keys]), {player: known})
    return keys[-1] if len(keys) == _CHANGED_AT_ONCE else None


def erase_some_mentions(connection: Connection, player: str) -> bool:
    """A host who had no seat is named only by those. False once none is left."""
    some = select(mentions.c.game).filter_by(player_id=player).limit(_CHANGED_AT_ONCE)
    erasing = delete(mentions).filter_by(player_id=player)
    return bool(
        connection.execute(erasing.where(mentions.c.game.in_(some.correlate(None)))).rowcount
    )


def delete_some(connection: Connection, before_ms: int) -> bool:
    """False once no game is that old."""
    old = select(games.c.number).where(games.c.finished_ms < before_ms).limit(_CHANGED_AT_ONCE)
    if numbers := connection.scalars(old).all():
        unindex(connection, _locked(connection, games.c.number.in_(numbers)))
        connection.execute(delete(games).where(games.c.number.in_(numbers)))
    return bool(numbers)


def _amend(connection: Connection, which: ColumnElement[bool], people: People) -> None:
    before = _locked(connection, which)
    unindex(connection, before)
    for player, known in people.items():
        if known is None:
            _change(connection, seats, before, player, _ANONYMOUS)
            connection.execute(delete(mentions).where(*_own(mentions, before, player)))
            continue
        _change(connection, seats, before, player, {"app": known.app})
        if known.renaming:
            through = clock.from_ms(known.renamed_through_ms)
            earlier = [
                number for number, each in before.items() if each.game.finished_at <= through
            ]
            _rename(connection, earlier, player, known.renaming.name)
    has_a_player = exists().where(seats.c.game == games.c.number, seats.c.player_id.is_not(None))
    connection.execute(delete(games).where(games.c.number.in_(before), ~has_a_player))
    index(connection, _for_the_index(connection, list(before)))


def _rename(connection: Connection, numbers: list[int], player: str, name: str | None) -> None:
    _change(connection, seats, numbers, player, {"name": name})
    renamings = *_own(mentions, numbers, player), mentions.c.field == "name"
    change = update(mentions).values(text=name) if name else delete(mentions)
    connection.execute(change.where(*renamings))


def _change(
    connection: Connection, table: Table, numbers: Iterable[int], player: str, values: _Row
) -> None:
    connection.execute(update(table).where(*_own(table, numbers, player)).values(values))


def _own(table: Table, numbers: Iterable[int], player: str) -> list[ColumnElement[bool]]:
    return [table.c.game.in_(list(numbers)), table.c.player_id == player]


def _locked(connection: Connection, which: ColumnElement[bool]) -> dict[int, Indexed]:
    """Two erasures at once could otherwise each leave a game for the other's player."""
    locking = select(games.c.number).where(which).order_by(games.c.number).with_for_update()
    return _for_the_index(connection, connection.scalars(locking).all())


def _for_the_index(connection: Connection, numbers: Sequence[int]) -> dict[int, Indexed]:
    which = games.c.number.in_(numbers)
    found, indexed = reading.games_where(connection, which), dict[int, Indexed]()
    rest = select(games.c.number, games.c.hints, seats.c.app).join_from(games, seats).where(which)
    for number, hints, app in connection.execute(rest.order_by(seats.c.seat)):
        indexed.setdefault(number, Indexed(found[number], hints, [])).apps.append(app)
    return indexed


def _indexed(stored: StoredGame, apps: Mapping[str, str | None]) -> Indexed:
    own = [apps.get(seat.player_id or "") for seat in stored.game.seats]
    return Indexed(stored.game, stored.hints, own)


def _game_row(stored: StoredGame, taken: set[bytes]) -> _Row:
    """A round that was undone and then played out again is another game. One closed is not."""
    is_another = stored.round_digest in taken and stored.game.result.reason != "abandoned"
    facts = asdict(stored.game)
    del facts["seats"]
    return {
        "id": facts.pop("id"),
        "finished_ms": clock.to_ms(facts.pop("finished_at")),
        "hints": stored.hints,
        "round_digest": None if is_another else stored.round_digest,
        "facts": msgspec.json.encode(facts).decode(),
    }


def _parts(apps: Mapping[str, str | None]) -> dict[Table, Callable[[StoredGame], list[_Row]]]:
    return {
        bodies: lambda stored: [{"body": stored.body}],
        seats: lambda stored: [
            asdict(seat) | {"seat": number, "app": apps.get(seat.player_id or "")}
            for number, seat in enumerate(stored.game.seats)
        ],
        mentions: lambda stored: [mention._asdict() for mention in stored.mentions],
    }
