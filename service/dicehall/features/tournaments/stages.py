"""Moving a tournament from one stage to the next. Each function is safe to repeat."""

from sqlalchemy import Connection

from dicehall.common import clock
from dicehall.core.rooms.deadlines import LONGEST_TOURNAMENT_WAIT
from dicehall_engine.errors import Illegal
from dicehall_engine.tournaments.pairing import round_robin_rounds, swiss_rounds

from . import entries, pairings, records
from .terms import USUAL_SPAN


def start(connection: Connection, id: str, *, is_due: bool = False) -> None:
    """One that is due to start and cannot is cancelled."""
    with records.changing(connection, id) as record:
        shown = record.tournament
        if not is_due:
            entries.require_not_over(record)
        if shown.status != "open" or record.is_cancelling:
            return
        if record.is_past_its_end or (shown.players < 2 and not shown.is_same_dice):
            if not is_due:
                raise Illegal("too_few_players", "This tournament needs two players to start.")
            record.end("cancelled")
            return
        shown.status, shown.starts_at = "playing", min(shown.starts_at or clock.now(), clock.now())
        if shown.is_same_dice:
            # It may be starting long before it was meant to.
            latest = shown.starts_at + LONGEST_TOURNAMENT_WAIT
            shown.ends_at = min(shown.ends_at or shown.starts_at + USUAL_SPAN, latest)
            shown.round = record.paired = 1
        elif shown.format == "swiss":
            shown.rounds = min(shown.rounds or swiss_rounds(shown.players), shown.players - 1)
        else:
            shown.rounds = round_robin_rounds(shown.players)


def show_round(connection: Connection, id: str, round: int) -> None:
    with records.changing(connection, id) as record:
        record.tournament.round = max(record.tournament.round, round)
        record.announced = max(record.announced, round)


def finish(connection: Connection, id: str) -> None:
    """Unless a game has begun meanwhile."""
    with records.changing(connection, id) as record:
        if not record.tournament.has_ended and pairings.next_look_ms(connection, id) is None:
            record.end("cancelled" if record.is_cancelling else "finished")


def cancel(connection: Connection, id: str) -> None:
    """On the same dice it only begins to be: `finish` ends it once no room can move."""
    with records.changing(connection, id) as record:
        if record.tournament.status == "cancelled" or record.is_cancelling:
            return
        entries.require_not_over(record)
        if record.tournament.is_same_dice:
            record.is_cancelling = True
        else:
            record.end("cancelled")


def cancel_if_unstarted(connection: Connection, id: str) -> None:
    with records.changing(connection, id) as record:
        if record.tournament.status == "open":
            record.end("cancelled")
