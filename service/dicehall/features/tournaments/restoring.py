"""The queries that put back what a restored database has forgotten. All are safe to repeat."""

from typing import NamedTuple

from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement, Connection, exists, func, insert, or_, select, update

from dicehall.common import clock
from dicehall.core.players.notes import is_erased
from dicehall.core.players.store import Profile
from dicehall.sql.engines import insert_if_new

from . import entries, news, pairings, records, stages
from .copies import EntryCopy
from .pairings import Outcome
from .records import Record
from .tables import entrants
from .tables import pairings as pairing_rows


class FoundRoom(NamedTuple):
    """A tournament's room, as Redis has it."""

    id: str
    round: int
    made_ms: int
    commitment: str
    players: list[tuple[str, Profile] | None]
    """None for one who has been erased."""
    outcome: Outcome


def restore_record(connection: Connection, copy: Record) -> None:
    """What is counted from its rows is left to `recount`."""
    records.add(connection, replace(copy, tournament=replace(copy.tournament, version=0)))
    stored = records.load(connection, copy.id)
    is_later = copy.tournament.version > stored.tournament.version
    if is_later and copy.secret == stored.secret:
        with records.changing(connection, copy.id) as record:
            record.become(copy)


def copy_of_entry(connection: Connection, id: str, player: str) -> EntryCopy:
    # Taken first, so that it is before any entry that the query does not see.
    now = clock.now_ms()
    found = entries.find(connection, id, player)
    if found is None:
        return EntryCopy(id, 0, now, "left before the start")
    return EntryCopy(id, found.number, found.changed_ms, entries.state_of(found), found.first_round)


def lost_entries(connection: Connection, player: str, copies: list[EntryCopy]) -> list[EntryCopy]:
    def is_lost(copy: EntryCopy) -> bool:
        kept = entries.find(connection, copy.tournament, player)
        return kept.changed_ms < copy.changed_ms if kept else copy.state != "left before the start"

    return list(filter(is_lost, copies))


def restore_entry(connection: Connection, player: str, profile: Profile, copy: EntryCopy) -> None:
    with records.changing(connection, copy.tournament) as record:
        kept = entries.find(connection, record.id, player)
        if kept and kept.number != copy.number and not _has_pairings(connection, kept.number):
            # They left before the start and entered again, behind others.
            entries.put(connection, kept, "left before the start")
        _entrant(connection, record, player, profile)
        entrant = entries.find(connection, record.id, player)
        assert entrant
        facts = {"changed_ms": copy.changed_ms, "first_round": copy.first_round}
        entries.put(connection, entrant, copy.state, **facts)
        # If they were told before the restore, this makes no second notice.
        news.include(connection, record.id, entrant.number, copy.changed_ms)
        if copy.state in ("disqualified", "turned away"):
            removal = {"cause": copy.removed_by or "service", "at_ms": copy.changed_ms}
            news.for_one(connection, record.id, "removed", entrant.number, **removal)


def lacks(connection: Connection, room_id: str, outcome: Outcome) -> bool:
    status = connection.scalar(select(pairing_rows.c.status).filter_by(room_id=room_id))
    return status in (None, "waiting", "playing") and status != outcome.status


def restore_pairing(connection: Connection, id: str, room: FoundRoom) -> None:
    with records.changing(connection, id) as record:
        if record.tournament.commitment not in (None, room.commitment):
            return
        if not pairings.undecided_among(connection, [room.id]):
            _add_pairing(connection, record, room)
    pairings.note_outcomes(connection, id, [pairings.Report(room.id, room.outcome)])


def recount(connection: Connection, id: str) -> None:
    """Bring a tournament's record into line with its rows, and give back its byes."""
    before = records.load(connection, id)
    counting = select(func.count(entrants.c.points)).filter_by(tournament=id)
    players = connection.execute(counting).scalar_one()
    rounds = connection.scalar(select(func.max(pairing_rows.c.round)).filter_by(tournament=id)) or 0
    paired = before.paired if before.tournament.is_same_dice else rounds
    if (players, paired) != (before.tournament.players, before.paired):
        with records.changing(connection, id) as record:
            record.tournament.players, record.paired = players, paired
            if not record.tournament.is_same_dice:
                record.tournament.round = record.announced = min(record.announced, paired)
    if rounds and before.tournament.status == "open":
        with records.changing(connection, id) as record:
            stages.start(record)
    for round, earlier in before.byes.items():
        if round <= paired and not _has_a_bye(connection, id, round):
            idle = without_a_game(connection, id, round)
            # The order is not quite known if an entrant has been erased.
            named = [each.number for each in entries.listed(connection, id)[earlier : earlier + 1]]
            for number in [each for each in named if each in idle] or idle[:1]:
                pairings.add_pairs(connection, before.tournament, round, [(number,)])


def _add_pairing(connection: Connection, record: Record, room: FoundRoom) -> None:
    numbers: list[int] = []
    for player in room.players:
        if player:
            numbers.append(_entrant(connection, record, *player))
        else:
            numbers.append(_erased_entrant(connection, record.id, room.round, but=numbers))
    adding = insert_if_new(connection, pairing_rows).values(
        **asdict(Outcome("waiting")),
        tournament=record.id,
        round=room.round,
        leader=numbers[0],
        follower=numbers[1] if numbers[1:] else None,
        room_id=room.id,
        made_ms=room.made_ms,
    )
    connection.execute(adding)
    if record.tournament.is_same_dice:
        fewer = (
            update(entrants).filter_by(number=numbers[0]).where(entrants.c.attempts < room.round)
        )
        connection.execute(fewer.values(attempts=room.round))


def _entrant(connection: Connection, record: Record, player: str, profile: Profile) -> int:
    found = entries.find(connection, record.id, player)
    if found:
        return int(found.number)
    digest = entries.attempts_digest(record, profile)
    return _add_entrant(connection, record.id, player_id=player, bot=profile.bot, digest=digest)


def _erased_entrant(connection: Connection, id: str, round: int, but: list[int]) -> int:
    """Their room no longer says who they were, so any who is erased and was idle will do."""
    is_gone = or_(entrants.c.player_id.is_(None), is_erased(entrants.c.player_id))
    idle = set(without_a_game(connection, id, round, is_gone)).difference(but)
    return min(idle) if idle else _add_entrant(connection, id, bot=False, withdrawn=True)


def _add_entrant(connection: Connection, id: str, **facts: object) -> int:
    adding = insert(entrants).values(entries.FRESH | facts | {"tournament": id})
    return int(connection.execute(adding.returning(entrants.c.number)).scalar_one())


def without_a_game(
    connection: Connection, id: str, round: int, *conditions: ColumnElement[bool]
) -> list[int]:
    number, paired = entrants.c.number, pairing_rows.c
    games = (
        exists().where(each == number, paired.round == round)
        for each in paired["leader", "follower"]
    )
    query = select(number).filter_by(tournament=id).where(entries.IS_LISTED, *conditions)
    query = query.where(entrants.c.first_round <= round)
    return list(
        connection.scalars(query.where(~or_(*games)).order_by(entrants.c.withdrawn, number))
    )


def _has_pairings(connection: Connection, entrant: int) -> bool:
    theirs = or_(pairing_rows.c.leader == entrant, pairing_rows.c.follower == entrant)
    return bool(connection.scalar(select(exists().where(theirs))))


def _has_a_bye(connection: Connection, id: str, round: int) -> bool:
    query = select(pairing_rows.c.number).filter_by(tournament=id, round=round, status="bye")
    return connection.scalar(query.limit(1)) is not None
