"""Moving a tournament from one stage to the next. Each function is safe to repeat."""

from sqlalchemy import Connection

from dicehall.common import clock
from dicehall.core.rooms.deadlines import LONGEST_TOURNAMENT_WAIT
from dicehall_engine.errors import Illegal
from dicehall_engine.tournaments.pairing import round_robin_rounds, swiss_rounds

from . import entries, pairings, records
from .records import Record
from .terms import USUAL_SPAN


def start_by_hand(connection: Connection, id: str) -> None:
    with records.changing(connection, id) as record:
        entries.require_not_over(record)
        if record.tournament.status == "open":
            if _has_too_few(record):
                raise Illegal("too_few_players", "This tournament needs two players to start.")
            start(record)


def start_if_due(connection: Connection, id: str) -> None:
    """One that cannot start is cancelled. Its terms may have changed since it was last seen."""
    with records.changing(connection, id) as record:
        is_open = record.tournament.status == "open" and not record.is_cancelling
        if not is_open or record.start_due_ms > clock.now_ms():
            return
        if record.waits_for_its_organiser or record.is_past_its_end:
            record.cancel("never_started")
        elif _has_too_few(record):
            record.cancel("too_few_players")
        else:
            start(record)


def start(record: Record) -> None:
    shown = record.tournament
    shown.status, shown.starts_at = "playing", min(shown.starts_at or clock.now(), clock.now())
    if shown.is_same_dice:
        # It may be starting long before it was meant to.
        latest = shown.starts_at + LONGEST_TOURNAMENT_WAIT
        shown.ends_at = min(shown.ends_at or shown.starts_at + USUAL_SPAN, latest)
        shown.round = record.paired = 1
    elif shown.format == "round_robin":
        shown.rounds = round_robin_rounds(shown.players)
    else:
        most_players = (shown.late_entry and shown.max_players) or shown.players
        shown.rounds = min(shown.rounds or swiss_rounds(shown.players), most_players - 1)


def show_round(connection: Connection, id: str, round: int) -> None:
    with records.changing(connection, id) as record:
        record.tournament.round = max(record.tournament.round, round)
        record.announced = max(record.announced, round)
        pairings.show_next_round(connection, record)


def delay_round(connection: Connection, id: str, until_ms: int) -> None:
    with records.changing(connection, id) as record:
        if record.tournament.next_round_at:
            record.tournament.next_round_at = clock.from_ms(until_ms)


def cut_short(connection: Connection, id: str) -> None:
    """Make now its end, or this round its last. The director then finishes it as usual."""
    with records.changing(connection, id) as record:
        shown = record.tournament
        if shown.status == "cancelled" or record.is_cancelling:
            raise Illegal("tournament_over", "This tournament has been cancelled.")
        if shown.status == "open":
            raise Illegal("tournament_not_started", "This tournament has not started. Cancel it.")
        if record.is_over:
            return
        if shown.is_same_dice:
            shown.ends_at = clock.now()
        else:
            shown.rounds, shown.next_round_at = record.paired, None


def finish(connection: Connection, id: str) -> None:
    """Unless a game has begun meanwhile, or its end has been put off."""
    with records.changing(connection, id) as record:
        is_due = record.is_over or not record.tournament.is_same_dice
        if record.tournament.has_ended or not is_due or pairings.has_undecided(connection, id):
            return
        if record.is_cancelling:
            record.cancel(record.cancelled_by)
        else:
            record.end("finished")


def cancel(connection: Connection, id: str, reason: str) -> None:
    """On the same dice it only begins to be: `finish` ends it once no room can move."""
    with records.changing(connection, id) as record:
        if record.tournament.status == "cancelled" or record.is_cancelling:
            return
        entries.require_not_over(record)
        if record.tournament.is_same_dice:
            record.is_cancelling, record.cancelled_by = True, reason
        else:
            record.cancel(reason)


def cancel_if_waiting(connection: Connection, id: str) -> None:
    """For an organiser who is banned, and so cannot start it."""
    with records.changing(connection, id) as record:
        if record.waits_for_its_organiser:
            record.cancel("organiser_banned")


def _has_too_few(record: Record) -> bool:
    return record.tournament.players < 2 and not record.tournament.is_same_dice
