"""Each notice in plain English, for a frontend that does not know its type."""

from datetime import UTC, datetime
from typing import assert_never

from dicehall.common import clock
from dicehall.core.players.sanctions import FOR_EVER_MS

from . import shapes
from .shapes import Notice

_WHO = {"organiser": "The organiser", "app": "Your app", "moderator": "A moderator"}
_WHY_CANCELLED = {
    "organiser": " by its organiser",
    "moderator": " by a moderator",
    "too_few_players": ", because too few players had entered",
    "never_started": ", because nobody started it",
    "organiser_banned": ", because its organiser can no longer start it",
    "organiser_erased": ", because its organiser has left",
}
_WHY_FORFEITED = {"withdrawn": "withdrew", "removed": "had been removed"}
_UNITS = ("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1)


def text_of(notice: Notice) -> str:
    if isinstance(notice, shapes.TournamentNotice):
        name = notice.tournament_name
        text = _of_tournament(notice, f"the tournament “{name}”" if name else "a tournament")
        return text[0].upper() + text[1:]
    match notice:
        case shapes.MatchMissedNotice():
            return "You did not join your match in time, so that search for a game has ended."
        case shapes.InvitationDeclinedNotice():
            return f"{notice.player_name or 'A player'} declined your invitation."
        case shapes.LostOnTimeNotice():
            return "You missed too many turns, so your seat was resigned."
        case shapes.BannedNotice():
            is_for_ever = clock.to_ms(notice.until) == FOR_EVER_MS
            span = "for ever" if is_for_ever else f"until {_time(notice.until)}"
            return f"{_who(notice.by)} has banned you {span}: {notice.reason}"
        case shapes.UnbannedNotice(by="service"):
            return "Your ban has run out."
        case shapes.UnbannedNotice():
            return f"{_who(notice.by)} has lifted your ban."
        case shapes.RenamedNotice(name=None):
            return f"{_who(notice.by)} has removed your name."
        case shapes.RenamedNotice():
            return f"{_who(notice.by)} has changed your name to “{notice.name}”."
        case shapes.UnrankedNotice(by="service"):
            return "You are off the leaderboards, because your play matched the solver's advice."
        case shapes.UnrankedNotice():
            return f"{_who(notice.by)} has taken you off the leaderboards."
    assert_never(notice)


def _of_tournament(notice: Notice, it: str) -> str:
    match notice:
        case shapes.TournamentStartedNotice():
            ending = f", and ends at {_time(notice.ends_at)}" if notice.ends_at else ""
            return f"{it} has started{ending}."
        case shapes.TournamentChangedNotice():
            return f"{it} has changed: {_terms(notice)}."
        case shapes.TournamentCancelledNotice():
            return f"{it} was cancelled{_WHY_CANCELLED.get(notice.reason, '')}."
        case shapes.TournamentFinishedNotice():
            note = ", as you were disqualified" if notice.disqualified else ""
            return f"{it} has finished, and your rank is {notice.rank} of {notice.players}{note}."
        case shapes.RemovedNotice():
            done = "disqualified" if notice.disqualified else "removed"
            return f"{_who(notice.by)} has {done} you from {it}."
        case shapes.ByeNotice():
            worth = f", which is worth {_counted(notice.points, 'point')}" if notice.points else ""
            return f"you have a bye in round {notice.round} of {it}{worth}."
        case shapes.ForfeitWonNotice():
            why = _WHY_FORFEITED.get(notice.reason, "did not take a seat")
            return f"you won round {notice.round} of {it} by forfeit, as your opponent {why}."
        case shapes.ForfeitLostNotice():
            why = _WHY_FORFEITED.get(notice.reason, "did not take a seat")
            return f"you lost round {notice.round} of {it} by forfeit, as you {why}."
    raise TypeError(notice.type)


def _terms(notice: shapes.TournamentChangedNotice) -> str:
    start = _time(notice.starts_at) if notice.starts_at else "up to its organiser"
    ending = f"its end is {_time(notice.ends_at)}, " if notice.ends_at else ""
    turn = f"may take {_span(notice.turn_seconds)}" if notice.turn_seconds else "has no clock"
    return f"its start is {start}, {ending}and a turn {turn}"


def _who(by: str) -> str:
    return _WHO.get(by, "The service")


def _time(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"


def _span(seconds: int) -> str:
    return next(_counted(seconds // size, unit) for unit, size in _UNITS if seconds % size == 0)


def _counted(count: float, unit: str) -> str:
    return f"{count:g} {unit}{'' if count == 1 else 's'}"
