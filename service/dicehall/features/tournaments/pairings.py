"""Pairings and their results. Each has its room's id from the first, and is decided only once."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Select,
    bindparam,
    case,
    func,
    insert,
    or_,
    select,
    update,
)

from dicehall.common import clock, ids
from dicehall.sql.paging import earliest_first
from dicehall.sql.schema import big
from dicehall_engine.errors import Illegal
from dicehall_engine.tournaments.pairing import Meeting, Pair

from . import entries, news, records, scores
from .entries import Applicant
from .records import Record
from .shapes import ExportedEntry, Pairing, PairingStatus, Tournament
from .tables import entrants, pairings

_IS_UNDECIDED = pairings.c.status.in_(["waiting", "playing"])
_LEADER, _FOLLOWER = entrants.alias("leaders"), entrants.alias("followers")
_NOTING = (
    update(pairings)
    .where(pairings.c.room_id == bindparam("own_room"), _IS_UNDECIDED)
    # The note that its room was made may have been lost.
    .values(made_ms=func.coalesce(pairings.c.made_ms, bindparam("made", type_=BigInteger)))
    .returning(pairings.c.leader, pairings.c.follower)
)


class Outcome(Struct, frozen=True):
    status: PairingStatus
    points: tuple[float, ...] | None = None
    totals: tuple[int, ...] | None = None
    game_id: str | None = None
    needs_review: bool = False


class Report(NamedTuple):
    room_id: str
    outcome: Outcome
    has_a_room: bool = True


class Table(NamedTuple):
    """A pairing, with who is at it."""

    number: int
    round: int
    room_id: str
    made_ms: int | None
    outcome: Outcome
    players: list[str | None]
    has_left: list[bool]

    def shown(self, is_secret: bool = False) -> Pairing:
        outcome = self.outcome
        has_a_room = self.made_ms or outcome.game_id
        return Pairing(
            round=self.round,
            players=self.players,
            room_id=self.room_id if has_a_room and not is_secret else None,
            game_id=None if is_secret else outcome.game_id,
            points=list(outcome.points) if outcome.points else None,
            status=outcome.status,
        )


class Look(NamedTuple):
    """What was found of a pairing's room."""

    table: int
    made_ms: int | None
    look_ms: int


class Result(NamedTuple):
    """A decided pairing, as one of its players had it."""

    round: int
    status: PairingStatus
    points: float
    game_id: str | None
    total: int | None
    skill: float | None


def meetings(connection: Connection, id: str, rounds: range) -> list[tuple[int, Meeting]]:
    """In order, each with its round."""
    forfeited = case((pairings.c.status == "forfeit", pairings.c.points))
    query = select(*pairings.c["round", "leader", "follower"], forfeited).filter_by(tournament=id)
    query = query.where(pairings.c.round >= rounds.start, pairings.c.round < rounds.stop)
    found = []
    for round, *seats, points in connection.execute(query.order_by(pairings.c.round)):
        players = tuple(filter(None, seats))
        absent = tuple(each for each, own in zip(players, points or (), strict=False) if not own)
        found.append((round, Meeting(players, absent)))
    return found


def needing_a_look(connection: Connection, record: Record, count: int) -> list[Table]:
    """While the same dice are played, only leavers' games do, however many others there are."""
    which = pairings.c.tournament == record.id
    if record.tournament.is_same_dice and not record.is_over:
        leavers = select(entrants.c.number).filter_by(tournament=record.id, withdrawn=True)
        which = pairings.c.leader.in_(leavers)
    elif not record.is_over:
        is_due = pairings.c.look_ms <= clock.now_ms()
        which &= or_(is_due, _LEADER.c.withdrawn, _FOLLOWER.c.withdrawn)
    return _tables(connection, _with_players(which, _IS_UNDECIDED).limit(count))


def next_look_ms(connection: Connection, id: str) -> int | None:
    """None if all are decided."""
    query = select(func.min(pairings.c.look_ms)).filter_by(tournament=id).where(_IS_UNDECIDED)
    look_ms: int | None = connection.scalar(query)
    return look_ms


def has_undecided(connection: Connection, id: str) -> bool:
    query = select(pairings.c.number).filter_by(tournament=id).where(_IS_UNDECIDED)
    return connection.scalar(query.limit(1)) is not None


def running_rooms(connection: Connection, id: str, after: str, count: int) -> list[str]:
    query = select(pairings.c.room_id).filter_by(tournament=id, status="playing")
    query = query.where(pairings.c.room_id > after).order_by(pairings.c.room_id)
    return list(connection.scalars(query.limit(count)))


def undecided_of(connection: Connection, id: str, player: str) -> list[Table]:
    own = select(entrants.c.number).filter_by(tournament=id, player_id=player).scalar_subquery()
    is_own = or_(pairings.c.leader == own, pairings.c.follower == own)
    return _tables(connection, _with_players(is_own, _IS_UNDECIDED))


def entries_of(connection: Connection, player: str, after: str, count: int) -> list[ExportedEntry]:
    """In the order of their tournaments' ids."""
    query = select(entrants).filter_by(player_id=player).where(entrants.c.tournament > after)
    found = []
    for own in connection.execute(query.order_by(entrants.c.tournament).limit(count)).all():
        is_own = or_(pairings.c.leader == own.number, pairings.c.follower == own.number)
        tables = _tables(connection, _with_players(is_own).order_by(pairings.c.round))
        facts = own.tournament, own.withdrawn, own.removed, not own.eligible, own.first_round
        found.append(ExportedEntry(*facts, own.attempts, [each.shown() for each in tables]))
    return found


def undecided_among(connection: Connection, room_ids: Collection[str]) -> list[str]:
    query = select(pairings.c.room_id).where(pairings.c.room_id.in_(room_ids), _IS_UNDECIDED)
    return list(connection.scalars(query))


def decided_since(
    connection: Connection, after: tuple[int, int], count: int
) -> dict[tuple[int, int], str]:
    """Their rooms' ids."""
    query = select(*pairings.c["decided_ms", "number", "room_id"])
    rows = earliest_first(connection, query, after, count)
    return {(decided_ms, number): room_id for decided_ms, number, room_id in rows}


def of_round(connection: Connection, id: str, round: int, after: int, count: int) -> list[Table]:
    columns = pairings.c
    query = _with_players(
        columns.tournament == id, columns.round == round, columns.number > big(after)
    )
    return _tables(connection, query.order_by(columns.number).limit(count))


def add_round(connection: Connection, id: str, seen: Record, pairs: Sequence[Pair]) -> bool:
    """False if it has been paired or cut short since it was seen, or a latecomer has entered."""
    with records.changing(connection, id) as record:
        shown, round = record.tournament, seen.paired + 1
        is_as_seen = (record.paired, shown.players) == (seen.paired, seen.tournament.players)
        if not is_as_seen or shown.has_ended or round > (shown.rounds or 0):
            return False
        record.paired, record.last_result_ms = round, clock.now_ms()
        for player, *opponent in pairs:
            if not opponent:
                earlier = select(func.count(entrants.c.points)).filter_by(tournament=id)
                earlier = earlier.where(entrants.c.number < player)
                record.byes[round] = connection.execute(earlier).scalar_one()
        add_pairs(connection, shown, round, pairs)
        return True


def add_pairs(connection: Connection, shown: Tournament, round: int, pairs: Sequence[Pair]) -> None:
    rows = [
        {"leader": leader, "follower": follower[0], "room_id": ids.new_id()}
        | asdict(Outcome("waiting"))
        if follower
        else {"leader": leader, "follower": None, "room_id": None} | asdict(Outcome("bye", (1,)))
        for leader, *follower in pairs
    ]
    connection.execute(insert(pairings).values(tournament=shown.id, round=round), rows)
    for bye in (each for each in pairs if len(each) == 1):
        scores.count(connection, shown, bye)
        news.for_one(connection, shown.id, "bye", *bye, round=round)


def show_next_round(connection: Connection, record: Record) -> None:
    shown, due_ms = record.tournament, record.next_round_ms
    # On the same dice, `rounds` are games that each plays when they like.
    is_to_come = not (shown.has_ended or shown.is_same_dice) and record.paired < (shown.rounds or 0)
    is_pause = is_to_come and not has_undecided(connection, record.id)
    shown.next_round_at = clock.from_ms(due_ms) if is_pause else None


def next_game(connection: Connection, id: str, applicant: Applicant) -> Table:
    """On the same dice: the entrant's undecided game, or else a new one."""
    with records.changing(connection, id) as record:
        entries.require_not_over(record)
        entrant = entries.find(connection, id, applicant.id)
        if entrant is None or entrant.withdrawn:
            raise Illegal("no_games_left", "You have withdrawn from this tournament.")
        own = _with_players(pairings.c.leader == entrant.number, _IS_UNDECIDED)
        if not _tables(connection, own):
            if entrant.attempts == record.tournament.rounds:
                raise entries.no_games_left()
            attempt, digest = (
                entrant.attempts + 1,
                entries.attempts_digest(record, applicant.profile),
            )
            counting = update(entrants).filter_by(number=entrant.number)
            connection.execute(counting.values(attempts=attempt, digest=digest))
            game = {"leader": entrant.number, "round": attempt, "room_id": ids.new_secret_room_id()}
            connection.execute(
                insert(pairings).values(tournament=id, **game, **asdict(Outcome("playing")))
            )
        return _tables(connection, own)[0]


def note_looks(connection: Connection, looks: Sequence[Look]) -> None:
    noting = update(pairings).where(pairings.c.number == bindparam("table"))
    noting = noting.values(
        made_ms=func.coalesce(bindparam("made", type_=BigInteger), pairings.c.made_ms)
    )
    rows = [{"table": each.table, "made": each.made_ms, "look_ms": each.look_ms} for each in looks]
    connection.execute(noting, rows)


def wait_again(connection: Connection, table: int, since_ms: int) -> None:
    playing = update(pairings).filter_by(number=table, status="playing")
    connection.execute(playing.values(status="waiting", made_ms=since_ms))


def note_outcomes(connection: Connection, id: str, reports: Sequence[Report]) -> None:
    with records.changing(connection, id) as record:
        decided = list[int]()
        for report in reports:
            if players := _note_outcome(connection, report):
                decided += players
                if report.outcome.status == "forfeit" and players[1:] and not record.is_over:
                    _note_forfeit(connection, id, report.room_id)
        if not decided:
            return
        record.last_result_ms = clock.now_ms()
        if record.tournament.is_same_dice:
            for entrant in decided:
                own = select(pairings.c.points).filter_by(leader=entrant)
                games = [points[0] for points in connection.scalars(own) if points]
                entries.set_points(connection, entrant, int(sum(games)), played=len(games))
        else:
            scores.count(connection, record.tournament, decided)
            show_next_round(connection, record)


def _note_outcome(connection: Connection, report: Report) -> list[int]:
    """Gives its players, if this decides it."""
    outcome, now = report.outcome, clock.now_ms()
    values = asdict(outcome) | {
        "own_room": report.room_id,
        "made": now if report.has_a_room else None,
        "decided_ms": now if outcome.points else None,
    }
    noted = connection.execute(_NOTING, values).first()
    return list(filter(None, noted)) if noted and outcome.points else []


def _note_forfeit(connection: Connection, id: str, room_id: str) -> None:
    row = connection.execute(select(pairings).filter_by(room_id=room_id)).one()
    points = dict(zip((row.leader, row.follower), row.points, strict=True))
    losers = entrants.c.number.in_([each for each in points if not points[each]])
    causes = {
        each.number: "removed" if each.removed else "withdrawn" if each.withdrawn else "absent"
        for each in connection.execute(select(entrants).where(losers))
    }
    about = {"round": row.round, "room_id": room_id if row.made_ms else None}
    for number, own in points.items():
        cause = causes.get(number) or min(causes.values())
        news.for_one(
            connection, id, "forfeit_won" if own else "forfeit_lost", number, cause=cause, **about
        )


def unreviewed(connection: Connection, id: str, count: int) -> list[tuple[str, str]]:
    """Each game's room and id."""
    query = select(pairings.c.room_id, pairings.c.game_id).limit(count)
    rows = connection.execute(query.filter_by(tournament=id, status="finished", needs_review=True))
    return [(room_id, game_id) for room_id, game_id in rows]


def note_review(connection: Connection, room_id: str, skills: Sequence[float] | None) -> None:
    noting = update(pairings).filter_by(room_id=room_id)
    connection.execute(noting.values(skills=skills, needs_review=False))


def results_of(connection: Connection, numbers: Collection[int]) -> dict[int, list[Result]]:
    """For each of these entrants, in the order of the rounds."""
    columns = "leader", "follower", "round", "status", "game_id", "points", "totals", "skills"
    theirs = or_(pairings.c.leader.in_(numbers), pairings.c.follower.in_(numbers))
    query = select(*pairings.c[columns]).where(theirs, pairings.c.points.is_not(None))
    found: dict[int, list[Result]] = {number: [] for number in numbers}
    for row in connection.execute(query.order_by(pairings.c.round)):
        leader, follower, round, status, game_id, *by_seat = row
        for seat, number in enumerate((leader, follower)):
            if number in found:
                points, total, skill = (each[seat] if each else None for each in by_seat)
                found[number].append(Result(round, status, points or 0, game_id, total, skill))
    return found


def _with_players(*conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    players = (each.c[name] for each in (_LEADER, _FOLLOWER) for name in ("player_id", "withdrawn"))
    query = select(pairings, *players).join(_LEADER, _LEADER.c.number == pairings.c.leader)
    return query.outerjoin(_FOLLOWER, _FOLLOWER.c.number == pairings.c.follower).where(*conditions)


def _tables(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Table]:
    found = []
    for row in connection.execute(query):
        seats = row[-4:] if row.follower else row[-4:-2]
        outcome = Outcome(*(getattr(row, name) for name in Outcome.__struct_fields__))
        facts = row.number, row.round, row.room_id, row.made_ms, outcome
        found.append(Table(*facts, players=list(seats[::2]), has_left=list(seats[1::2])))
    return found
