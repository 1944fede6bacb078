"""Which of a tournament's terms its organiser may still change."""

from msgspec.structs import asdict, replace
from sqlalchemy import Connection

from dicehall.common import clock
from dicehall_engine.errors import Forbidden, Illegal

from . import entries, records, terms
from .allowances import rooms_of_an_entry
from .records import Record
from .shapes import Tournament
from .terms import ChangeTournamentRequest

_DURING_PLAY = {"name", "description", "ends_at"}
_UNTIL_THE_FIRST_ENTRY = {"entry", "admits"}


def amend(connection: Connection, id: str, asked: ChangeTournamentRequest) -> bool:
    """Tells whether anything changed."""
    with records.changing(connection, id) as record:
        after = amended(record, asked)
        is_new = after != record
        record.become(after)
        return is_new


def amended(record: Record, asked: ChangeTournamentRequest) -> Record:
    """A term that is sent as it stands is no change, so a form may send them all."""
    entries.require_not_over(record)
    by_default = terms.left_to_default(asked, record.by_default)
    before, after = (
        record.tournament,
        terms.with_terms(record.tournament, record.variant, asked, by_default),
    )
    changed = {name for name, value in asdict(after).items() if value != getattr(before, name)}
    if before.status != "open":
        if fixed := changed - _DURING_PLAY:
            raise Illegal("tournament_started", f"It has started, so `{min(fixed)}` is fixed.")
    elif before.players:
        _check_for_entrants(before, after, changed)
    if changed & {"starts_at", "ends_at"}:
        terms.check_end(after)
    check_entry(after, record.app)
    record = replace(record, tournament=after, by_default=by_default)
    if "starts_at" in changed and not after.starts_at:
        record.created_ms = clock.now_ms()
    if changed.intersection(terms.TIMES_AND_CLOCK):
        record.retimed_ms = max(clock.now_ms(), record.retimed_ms + 1)
    return record


def check_entry(tournament: Tournament, organisers_app: str | None) -> None:
    if tournament.entry == "app" and not organisers_app:
        raise Forbidden("not_an_app", "`entry` can be `app` only for one of an app's players.")


def _check_for_entrants(before: Tournament, after: Tournament, changed: set[str]) -> None:
    if fixed := changed & _UNTIL_THE_FIRST_ENTRY:
        raise Illegal("terms_fixed", f"Someone has entered, so `{min(fixed)}` is fixed.")
    if rooms_of_an_entry(after) > (paid := rooms_of_an_entry(before)):
        raise Illegal(
            "terms_fixed",
            f"Entrants have paid for {2 * paid} rounds, and that `rounds` or `max_players` "
            "would allow more.",
        )
    if after.max_players and after.max_players < before.players:
        raise Illegal(
            "terms_fixed", f"{before.players} have entered, so `max_players` cannot be less."
        )
