"""A tournament as it is stored. Every change to one, or to its parts, first locks its row."""

import contextlib
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Row, func, select, update

from dicehall.common import clock, ids
from dicehall.core.players.notes import is_erased
from dicehall.core.rooms.deadlines import LONGEST_TOURNAMENT_WAIT
from dicehall.sql.engines import insert_if_new
from dicehall.sql.paging import earliest_first, latest_first
from dicehall_engine.errors import Unknown
from dicehall_engine.variants import Variant, custom_rules
from dicehall_engine.variants.definition import Rules

from . import daily, news
from .shapes import Tournament, TournamentStatus
from .tables import daily_key, entrants, tournaments
from .terms import usual_name

_ANYONE = "*"
_DUE_AT_ONCE = 200
_STORED = tournaments.c.record, is_erased(tournaments.c.organiser_id).label("is_erased")
_TAKES_ENTRIES = tournaments.c.takes_entries.is_(True)


class Record(msgspec.Struct):
    tournament: Tournament
    secret: bytes
    created_ms: int = 0
    """Or else when its start was left to the organiser."""
    invite: str = ""
    app: str | None = None
    """The organiser's."""
    owner: str = ""
    """Whose its rooms are, for quotas."""
    creation: bytes = b""
    """The receipt for a creation that had an idempotency key."""
    paired: int = 0
    """The latest round that is paired."""
    announced: int = 0
    """The latest round whose rooms have been made, and of which the organiser has been told."""
    last_result_ms: int = 0
    byes: dict[int, int] = {}
    """Who had each round's bye, of which no room tells, by how many entered before them."""
    is_cancelling: bool = False
    """Its rooms are being closed, since its end will show the secret of their dice."""
    cancelled_by: str | None = None
    """The reason that it will then show."""
    by_default: list[str] = []
    """The terms that the organiser has not given, which follow from others."""
    retimed_ms: int = 0
    """When its organiser last changed its times or its clock."""
    rules: Rules | msgspec.UnsetType = msgspec.UNSET
    """Unless its variant is built in, so that it can go on when that has gone."""

    @property
    def variant(self) -> Variant:
        return self.tournament.variant.resolve(self.rules)

    @property
    def id(self) -> str:
        return self.tournament.id

    @property
    def is_past_its_end(self) -> bool:
        ends_at = self.tournament.ends_at
        return ends_at is not None and ends_at <= clock.now()

    @property
    def is_over(self) -> bool:
        """No more may be played."""
        return self.tournament.has_ended or self.is_past_its_end or self.is_cancelling

    @property
    def takes_entries(self) -> bool:
        """Unless it is over, or full."""
        shown = self.tournament
        has_a_round_left = shown.late_entry and self.paired < (shown.rounds or 0)
        return shown.status == "open" or shown.is_same_dice or has_a_round_left

    @property
    def start_due_ms(self) -> int:
        """When it starts by itself or, if it waits for its organiser, is given up."""
        due_at = self.tournament.starts_at or self.tournament.ends_at
        never_ms = self.created_ms + LONGEST_TOURNAMENT_WAIT.days * clock.DAY_MS
        return clock.to_ms(due_at) if due_at else never_ms

    @property
    def next_round_ms(self) -> int:
        return self.last_result_ms + 1000 * self.tournament.pause_seconds

    @property
    def waits_for_its_organiser(self) -> bool:
        return self.tournament.status == "open" and not self.tournament.starts_at

    def become(self, other: "Record") -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(other, name))

    def cancel(self, reason: str | None) -> None:
        self.tournament.cancellation_reason = reason
        self.end("cancelled")

    def end(self, status: TournamentStatus) -> None:
        self.tournament.status, self.tournament.next_round_at = status, None
        self.tournament.secret = self.secret.hex() if self.tournament.is_same_dice else None

    def forget_organiser(self) -> None:
        shown = self.tournament
        shown.organiser_id, shown.name = None, usual_name(self.variant, shown.format)
        shown.description = None


class Listing(NamedTuple):
    status: TournamentStatus | None
    variant: str | None
    before: int
    limit: int


decode = msgspec.json.Decoder(Record).decode


def encode(record: Record) -> str:
    return msgspec.json.encode(record).decode()


def add(connection: Connection, record: Record) -> bool:
    """False if it exists."""
    adding = insert_if_new(connection, tournaments).values(id=record.id, **_columns(record))
    return connection.scalar(adding.returning(tournaments.c.number)) is not None


def load(connection: Connection, id: str) -> Record:
    if ids.is_id(id):
        if row := connection.execute(select(*_STORED).where(tournaments.c.id == id)).first():
            return _as_shown(row)
        if (day := daily.day_of(id)) and (variant := daily.variant_of(connection, id, day)):
            key = connection.execute(select(daily_key)).scalar_one()
            record = Record(
                daily.unplayed(variant, day, key),
                daily.secret_of(id, key),
                rules=custom_rules(variant),
            )
            if record.is_past_its_end:
                record.end("finished")
                record.tournament.version += 1
            return record
    raise Unknown("tournament_not_found", "There is no such tournament. Check the id.")


@contextlib.contextmanager
def changing(connection: Connection, id: str) -> Iterator[Record]:
    """It gets a new version, any news of it is noted, and the director is asked to look at it."""
    locking = select(tournaments.c.record).filter_by(id=id).with_for_update()
    while not (stored := ids.is_id(id) and connection.scalar(locking)):
        add(connection, load(connection, id))
    record = decode(stored)
    status, retimed_ms = record.tournament.status, record.retimed_ms
    yield record
    if record.retimed_ms != retimed_ms:
        news.for_all(connection, id, "changed", record.retimed_ms)
    if record.tournament.status != status:
        news.of_status(connection, record.tournament)
    record.tournament.version += 1
    connection.execute(update(tournaments).filter_by(id=id).values(_columns(record)))


def due(connection: Connection, by_ms: int) -> list[tuple[str, int]]:
    query = select(tournaments.c.id, tournaments.c.due_ms).where(tournaments.c.due_ms <= by_ms)
    rows = connection.execute(query.order_by(tournaments.c.due_ms).limit(_DUE_AT_ONCE))
    return [(id, due_ms) for id, due_ms in rows]


def changed_since(
    connection: Connection, after: tuple[int, int], count: int
) -> dict[tuple[int, int], Record]:
    query = select(tournaments.c.changed_ms, tournaments.c.number, *_STORED)
    rows = earliest_first(connection, query, after, count)
    return {(row.changed_ms, row.number): _as_shown(row) for row in rows}


def set_due(connection: Connection, seen: Record, due_ms: int | None) -> bool:
    """False if it has changed since it was seen."""
    row = tournaments.c.id == seen.id
    stored = connection.scalar(select(tournaments.c.record).where(row).with_for_update())
    if stored and decode(stored).tournament.version != seen.tournament.version:
        return False
    connection.execute(update(tournaments).where(row).values(due_ms=due_ms))
    return True


def open_to(
    connection: Connection,
    app: str | None,
    is_bot: bool | None,
    blockers: Collection[str],
    asked: Listing,
) -> tuple[list[Tournament], int | None]:
    """With no status, those that can be entered now."""
    conditions: list[ColumnElement[bool]] = [
        tournaments.c.audience.in_([_ANYONE, _audience_of(app)])
    ]
    if blockers:
        conditions.append(func.coalesce(tournaments.c.organiser_id, "").not_in(blockers))
    if is_bot is not None:
        conditions.append(tournaments.c.admits != ("people" if is_bot else "bots"))
    return _page(connection, asked, *conditions, *([] if asked.status else [_TAKES_ENTRIES]))


def of_player(
    connection: Connection, player: str, asked: Listing
) -> tuple[list[Tournament], int | None]:
    # By their numbers, so that the database reads no more records than fill the page.
    numbers = select(tournaments.c.number).correlate(None)
    entered = numbers.join(entrants, entrants.c.tournament == tournaments.c.id).where(
        entrants.c.player_id == player, entrants.c.points.is_not(None)
    )
    own = entered.union_all(numbers.filter_by(organiser_id=player))
    return _page(connection, asked, tournaments.c.number.in_(own))


def _page(
    connection: Connection, asked: Listing, *conditions: ColumnElement[bool]
) -> tuple[list[Tournament], int | None]:
    """The latest first, with the last one's number if more follow."""
    query = select(tournaments.c.number, *_STORED).where(*conditions)
    query = query.filter_by(status=asked.status) if asked.status else query
    query = query.filter_by(variant=asked.variant) if asked.variant else query
    rows, last = latest_first(connection, query, asked.before, asked.limit)
    return [_as_shown(row).tournament for row in rows], last


def _as_shown(row: Row[*tuple[Any, ...]]) -> Record:
    """An erasure takes a while to reach each of a busy organiser's records."""
    record = decode(row.record)
    if row.is_erased:
        record.forget_organiser()
    return record


def _columns(record: Record) -> dict[str, Any]:
    shown = record.tournament
    audience = {"invite": None, "app": _audience_of(record.app), "anyone": _ANYONE}[shown.entry]
    is_open = record.takes_entries and not shown.has_ended
    return {
        "due_ms": clock.now_ms(),
        "changed_ms": clock.now_ms(),
        "organiser_id": shown.organiser_id,
        "audience": None if daily.day_of(record.id) else audience,
        "admits": shown.admits,
        "variant": shown.variant.id,
        "status": shown.status,
        "takes_entries": is_open and shown.players != shown.max_players,
        "record": encode(record),
    }


def _audience_of(app: str | None) -> str:
    return f"app {app or ''}"
