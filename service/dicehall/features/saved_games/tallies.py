"""What a change means for its players' saved games and statistics."""

from collections import Counter

from msgspec import Struct

from dicehall.common import ids
from dicehall.core.rooms.outbox import Entry, RoomChange
from dicehall_engine import events
from dicehall_engine.room import Mode, Result, Room

HAND_PREFIX = "hand:"

NEWSWORTHY = (
    events.Created,
    events.Joined,
    events.Left,
    events.Started,
    events.Stood,
    events.Finished,
    events.RematchVoted,
    events.Closed,
)


class Tally(Struct, frozen=True):
    """What one change adds to a player's statistics."""

    counts: dict[str, int] = {}
    best_score: int | None = None


class SavedGameEntry(Entry, frozen=True):
    variant: str
    mode: Mode
    members: tuple[str, ...]
    tallies: dict[str, Tally]
    """One for every player concerned: members, the invited, and those who have just left."""
    running_for: tuple[str, ...] = ()
    awaited: tuple[str, ...] = ()
    """Those who have been asked for a rematch. The room is listed even if they had hidden it."""


def running_for(room: Room) -> set[str]:
    return room.members if room.status == "playing" else set()


def entry_for(change: RoomChange) -> SavedGameEntry | None:
    before, room, awaited = change.before, change.room, _awaited(change)
    if not awaited and isinstance(change.events[-1], events.RematchVoted):
        return None
    seated = {seat.player_id for seat in before.seats if seat.player_id}
    invited = room.invitees if isinstance(change.events[0], events.Created) else set()
    concerned = filter(ids.is_id, seated | invited | before.members | room.members)
    return SavedGameEntry(
        version=room.version,
        at_ms=change.at_ms,
        variant=room.variant.id,
        mode=room.mode,
        members=tuple(room.members),
        tallies={player: _tally(change, player) for player in concerned},
        running_for=tuple(running_for(room)),
        awaited=tuple(awaited),
    )


def _awaited(change: RoomChange) -> set[str]:
    before, room = change.before, change.room
    match change.events[0]:
        case events.RematchVoted(agree=True, seat=seat) if not before.seats[seat].wants_rematch:
            return room.people - {each.person for each in room.seats if each.wants_rematch}
    return set()


def _tally(change: RoomChange, player: str) -> Tally:
    if change.room.test_dice:
        return Tally()
    # Seats are read from before the change, since a round's end may also open some.
    own = [number for number, seat in enumerate(change.before.seats) if seat.player_id == player]
    counts: Counter[str] = Counter()
    scores: list[int] = []
    for event in change.events:
        if isinstance(event, events.Stood) and event.seat in own:
            counts[HAND_PREFIX + event.hand] += 1
        elif isinstance(event, events.Finished) and own:
            scores = _full_sheet_totals(change.room, own)
            counts.update(_outcome(event.result, own), sheets=len(scores), points=sum(scores))
    return Tally(dict(+counts), max(scores, default=None))


def _outcome(result: Result, own: list[int]) -> dict[str, int]:
    drew = result.is_draw and any(result.places[seat] == 1 for seat in own)
    return {"rounds": 1, "wins": int(result.winner in own), "draws": int(drew)}


def _full_sheet_totals(room: Room, own: list[int]) -> list[int]:
    sheets = [room.sheets[seat] for seat in own] if room.sheets else []
    return [sheet.total for sheet in sheets if len(sheet.boxes) == room.rules.turns]
