"""Entering and leaving. Each function is one transaction, and safe to repeat."""

import hmac
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, insert, select, update

from dicehall.common import clock
from dicehall.core.players.store import Profile
from dicehall.features.accounts.external_ids import digest_of
from dicehall.sql.engines import insert_if_new
from dicehall.sql.paging import update_some
from dicehall_engine.errors import Forbidden, Illegal

from . import allowances, news, records
from .records import Record
from .tables import entrants, point_counts, tournaments

Entrant = Row[*tuple[Any, ...]]
FRESH: dict[str, object] = {
    "withdrawn": False,
    "removed": False,
    "attempts": 0,
    "played": 0,
    "points": 0,
}
IS_LISTED = entrants.c.points.is_not(None)
MERIT = tuple(entrants.c["eligible", "match_points", "tie_break", "total"])
"""What ranks the entrants of a Swiss or a round robin. More is better."""

State = Literal["entered", "withdrawn", "disqualified", "left before the start", "turned away"]
_COLUMNS: dict[State, dict[str, object]] = {
    "entered": {"withdrawn": False},
    "withdrawn": {"withdrawn": True},
    "disqualified": {"withdrawn": True, "removed": True, "eligible": False},
    "turned away": {"withdrawn": True, "removed": True, "points": None},
}


class Applicant(NamedTuple):
    id: str
    profile: Profile
    invite: str | None
    is_blocked: bool
    """By the organiser."""


def find(connection: Connection, id: str, player: str) -> Entrant | None:
    return connection.execute(select(entrants).filter_by(tournament=id, player_id=player)).first()


def listed(connection: Connection, id: str) -> list[Entrant]:
    """In the order in which they entered."""
    query = select(entrants).filter_by(tournament=id).where(IS_LISTED)
    return list(connection.execute(query.order_by(entrants.c.number)))


def enter(connection: Connection, id: str, applicant: Applicant, rooms_paid: int) -> bool | None:
    """Tells whether they are new. None if the terms have changed, and it now costs more."""
    with records.changing(connection, id) as record:
        before = find(connection, id, applicant.id)
        if before and not before.withdrawn:
            return False
        require_admission(record, applicant, before)
        first_round = 1 if record.tournament.is_same_dice else record.paired + 1
        if before:
            put(connection, before, "entered", first_round=first_round)
            return False
        if rooms_paid < allowances.rooms_of_an_entry(record.tournament):
            return None
        shown, digest = record.tournament, attempts_digest(record, applicant.profile)
        used = select(func.max(entrants.c.attempts)).filter_by(tournament=id, digest=digest)
        attempts = connection.scalar(used) or 0 if digest else 0
        if attempts == shown.rounds:
            raise no_games_left()
        facts: dict[str, object] = {
            "bot": applicant.profile.bot,
            "digest": digest,
            "attempts": attempts,
        }
        facts |= {"first_round": first_round, "changed_ms": clock.now_ms()}
        connection.execute(
            insert(entrants).values(FRESH | facts | {"tournament": id, "player_id": applicant.id})
        )
        shown.players += 1
        return True


def require_admission(record: Record, applicant: Applicant, before: Entrant | None) -> None:
    shown, profile = record.tournament, applicant.profile
    has_invite = hmac.compare_digest((applicant.invite or "").encode(), record.invite.encode())
    is_known = before or applicant.id == shown.organiser_id
    if before and before.removed:
        raise Forbidden("invalid_invite", "Whoever is removed from a tournament cannot come back.")
    if applicant.is_blocked or (shown.entry == "invite" and not (has_invite or is_known)):
        raise Forbidden("invalid_invite", "Send this tournament's `invite`. Ask its organiser.")
    if shown.entry == "app" and profile.app != record.app:
        raise Forbidden("not_admitted", "This tournament is for the players of one app.")
    if shown.admits == ("people" if profile.bot else "bots"):
        raise Forbidden("not_admitted", f"This tournament is only for {shown.admits}.")
    require_not_over(record)
    if not record.takes_entries:
        raise Illegal("tournament_started", "This tournament has started. You can still watch.")
    if not before and shown.max_players and shown.players >= shown.max_players:
        raise Illegal("tournament_full", f"This tournament is full, at {shown.max_players}.")


def require_not_over(record: Record) -> None:
    if record.is_over:
        raise Illegal("tournament_over", "This tournament is over.")


def no_games_left() -> Illegal:
    return Illegal("no_games_left", "You have played all your games in this tournament.")


def attempts_digest(record: Record, profile: Profile) -> str | None:
    """It outlasts an erasure, so it differs in each tournament, and is forgotten at the end."""
    is_counted = record.tournament.entry == "app" and record.tournament.is_same_dice
    return digest_of(record.id, profile.external_id) if is_counted and profile.external_id else None


def state_of(entrant: Entrant | None) -> State:
    if entrant is None:
        return "left before the start"
    if entrant.points is None:
        return "turned away"
    if not entrant.eligible:
        return "disqualified"
    return "withdrawn" if entrant.withdrawn else "entered"


def can_be_removed(entrant: Entrant | None) -> bool:
    return state_of(entrant) in ("entered", "withdrawn")


def leave(connection: Connection, id: str, player: str) -> None:
    with records.changing(connection, id) as record:
        entrant, shown = find(connection, id, player), record.tournament
        if entrant and not (entrant.withdrawn or shown.has_ended):
            is_early = shown.status == "open"
            shown.players -= is_early
            put(connection, entrant, "left before the start" if is_early else "withdrawn")


def remove(connection: Connection, id: str, player: str, by: str) -> None:
    with records.changing(connection, id) as record:
        entrant, shown = find(connection, id, player), record.tournament
        if entrant and can_be_removed(entrant):
            is_early = shown.status == "open"
            shown.players -= is_early
            put(connection, entrant, "turned away" if is_early else "disqualified")
            news.for_one(connection, id, "removed", entrant.number, cause=by)


def put(connection: Connection, entrant: Entrant, state: State, **facts: int) -> None:
    if state == "left before the start":
        connection.execute(delete(entrants).filter_by(number=entrant.number))
        return
    if state == "disqualified":
        _count(connection, entrant, entrant.points, -1)
    changed_ms = max(clock.now_ms(), entrant.changed_ms + 1)
    _change(connection, entrant, **_COLUMNS[state] | {"changed_ms": changed_ms} | facts)


def withdraw(connection: Connection, id: str, numbers: set[int]) -> None:
    with records.changing(connection, id):
        theirs = update(entrants).where(entrants.c.number.in_(numbers))
        connection.execute(theirs.values(withdrawn=True, changed_ms=clock.now_ms()))


def set_points(connection: Connection, number: int, points: int, played: int) -> None:
    entrant = connection.execute(select(entrants).filter_by(number=number)).one()
    _change(connection, entrant, points=points, played=played)
    _count(connection, entrant, entrant.points, -1)
    _count(connection, entrant, points, 1)


def unfinished(
    connection: Connection, player: str, count: int, which: ColumnElement[bool]
) -> list[str]:
    """The ids of some tournaments that the player is in."""
    query = select(tournaments.c.id).join(entrants, entrants.c.tournament == tournaments.c.id)
    query = query.where(entrants.c.player_id == player, IS_LISTED, which).limit(count)
    return list(connection.scalars(query.where(tournaments.c.status.in_(["open", "playing"]))))


def forget_some_digests(connection: Connection, id: str) -> bool:
    """False once none is left."""
    has_one = (entrants.c.tournament == id) & entrants.c.digest.is_not(None)
    return update_some(connection, entrants, has_one, {"digest": None})


def _count(connection: Connection, entrant: Entrant, points: int, change: int) -> None:
    if points and entrant.eligible:
        row = {"tournament": entrant.tournament, "points": points}
        connection.execute(insert_if_new(connection, point_counts).values(**row, entrants=0))
        counting = update(point_counts).filter_by(**row)
        connection.execute(counting.values(entrants=point_counts.c.entrants + change))


def _change(connection: Connection, entrant: Entrant, **values: object) -> None:
    connection.execute(update(entrants).filter_by(number=entrant.number).values(values))
