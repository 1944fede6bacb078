"""What a change means for its players' saved games and statistics."""

from collections import Counter

from dicehall.common import clock
from dicehall_engine import events
from dicehall_engine.room import Result, Room
from dicehall_engine.rules.draft import Change
from dicehall_engine.variants.sheet import SheetVariant

from .formats import Bulletin, Tally

HAND_PREFIX = "hand:"

_NEWSWORTHY = (
    events.Created,
    events.Joined,
    events.Left,
    events.Started,
    events.Stood,
    events.Finished,
    events.Closed,
)


def bulletin_for(before: Room, change: Change) -> Bulletin | None:
    if not any(isinstance(event, _NEWSWORTHY) for event in change.events):
        return None
    room = change.room
    seated = {seat.player_id for seat in before.seats if seat.player_id}
    return Bulletin(
        version=room.version,
        at_ms=clock.to_ms(room.updated_at),
        variant=room.variant.id,
        mode=room.mode,
        members=tuple(room.members),
        tallies={
            player: _tally(before, change, player)
            for player in seated | before.members | room.members
        },
    )


def _tally(before: Room, change: Change, player: str) -> Tally:
    # Seats are read from before the change, since a round's end may also open some.
    own = [number for number, seat in enumerate(before.seats) if seat.player_id == player]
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
    rules = room.rules
    if not isinstance(rules, SheetVariant) or room.sheets is None:
        return []
    sheets = [room.sheets[seat] for seat in own]
    return [sheet.total for sheet in sheets if len(sheet.boxes) == len(rules.boxes)]
