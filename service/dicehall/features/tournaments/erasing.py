"""Taking an erased or banned player out of tournaments, a few at a time, however many they have."""

from sqlalchemy import Connection, bindparam, exists, select, update

from dicehall.common import clock
from dicehall.sql.paging import update_some

from . import entries, records
from .tables import entrants, tournaments

_CHANGED_AT_ONCE = 10
_ENDED_AT_ONCE = 100
_HAS_ENDED = tournaments.c.status.in_(["finished", "cancelled"])


def is_named(connection: Connection, player: str) -> bool:
    """Most players are not, and one read is much cheaper than a transaction for each step."""
    entered = exists().where(entrants.c.player_id == player)
    organised = exists().where(tournaments.c.organiser_id == player)
    return bool(connection.scalar(select(entered | organised)))


def leave_some(connection: Connection, player: str) -> list[str]:
    """Gives the ids of the tournaments that have changed. There are none once it is done."""
    entered = entries.unfinished(connection, player, _CHANGED_AT_ONCE, ~entrants.c.withdrawn)
    # In one order everywhere, so that two erasures cannot deadlock.
    for id in sorted(entered):
        entries.leave(connection, id, player)
    return entered


def disqualify_some(connection: Connection, player: str, by: str) -> list[str]:
    """Also where they have withdrawn. Gives the ids, as `leave_some` does."""
    entered = entries.unfinished(connection, player, _CHANGED_AT_ONCE, entrants.c.eligible)
    for id in sorted(entered):
        entries.remove(connection, id, player, by)
    return entered


def waiting_for(connection: Connection, organiser: str, after: str) -> tuple[list[str], str]:
    """Among some of their open tournaments, those that only they can start, and the last id."""
    query = select(tournaments.c.record).filter_by(organiser_id=organiser, status="open")
    query = query.where(tournaments.c.id > after).order_by(tournaments.c.id).limit(_ENDED_AT_ONCE)
    found = list(map(records.decode, connection.scalars(query)))
    return [each.id for each in found if each.waits_for_its_organiser], found[
        -1
    ].id if found else ""


def anonymise_some(connection: Connection, player: str) -> bool:
    """Their rows stay in the tables. False once none names them."""
    return update_some(connection, entrants, entrants.c.player_id == player, {"player_id": None})


def disown_some(connection: Connection, player: str) -> list[str]:
    """Of those that they organised and that have not ended. Gives the ids, as `leave_some` does."""
    query = select(tournaments.c.id).filter_by(organiser_id=player).where(~_HAS_ENDED)
    organised = sorted(connection.scalars(query.limit(_CHANGED_AT_ONCE)))
    for id in organised:
        with records.changing(connection, id) as record:
            record.forget_organiser()
            if record.waits_for_its_organiser:
                record.cancel("organiser_erased")
    return organised


def disown_some_ended(connection: Connection, player: str) -> bool:
    """Nothing follows from that, so no director need look at them. False once none is left."""
    query = select(tournaments.c.record).filter_by(organiser_id=player).where(_HAS_ENDED)
    found = connection.scalars(query.limit(_ENDED_AT_ONCE).with_for_update()).all()
    rows = []
    for record in map(records.decode, found):
        record.forget_organiser()
        record.tournament.version += 1
        rows.append({"own_id": record.id, "record": records.encode(record)})
    if rows:
        own = update(tournaments).where(tournaments.c.id == bindparam("own_id"))
        connection.execute(own.values(organiser_id=None, changed_ms=clock.now_ms()), rows)
    return bool(rows)
