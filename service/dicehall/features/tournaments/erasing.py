"""Taking an erased player out of tournaments, a few at a time, however many they have."""

from sqlalchemy import Connection, select

from dicehall.sql.paging import update_some

from . import entries, records
from .tables import entrants, tournaments

_CHANGED_AT_ONCE = 10


def leave_some(connection: Connection, player: str) -> list[str]:
    """Gives the ids of the tournaments that have changed. There are none once it is done."""
    entered = entries.unfinished(connection, player, _CHANGED_AT_ONCE)
    # In one order everywhere, so that two erasures cannot deadlock.
    for id in sorted(entered):
        entries.leave(connection, id, player)
    return entered


def anonymise_some(connection: Connection, player: str) -> bool:
    """Their rows stay in the tables. False once none names them."""
    return update_some(connection, entrants, entrants.c.player_id == player, {"player_id": None})


def disown_some(connection: Connection, player: str) -> list[str]:
    """Of those that they organised. Gives the ids, as `leave_some` does."""
    query = select(tournaments.c.id).filter_by(organiser_id=player).limit(_CHANGED_AT_ONCE)
    organised = sorted(connection.scalars(query))
    for id in organised:
        with records.changing(connection, id) as record:
            record.forget_organiser()
            if record.tournament.status == "open" and not record.tournament.starts_at:
                record.end("cancelled")
    return organised
