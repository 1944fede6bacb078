"""The ways in which a round ends, and who has won it."""

from msgspec import UNSET, UnsetType

from .. import commands, events
from ..errors import Forbidden, Illegal
from ..fairness import SAME_DICE, commitment_to
from ..room import Reason, Result, Room
from .draft import Draft
from .guards import require_seat, require_seated, require_turn


def resign(draft: Draft, command: commands.Resign) -> None:
    room = draft.room
    own = require_seated(room, command.player)
    if command.seat is not None:
        if require_seat(room, command.seat).person != command.player:
            raise Forbidden("not_your_seat", "You can resign only a seat of your own.")
        own = [command.seat]
    turn = require_turn(room)
    playing = [seat for seat in own if seat in room.contenders]
    if not playing:
        raise Illegal("already_resigned", "This seat has resigned. Wait for the next round.")
    resign_seat(draft, turn.seat if turn.seat in playing else playing[0])


def resign_seat(draft: Draft, seat: int, reason: Reason = "resigned") -> None:
    draft.emit(events.Resigned(**draft.stamp(), seat=seat))
    if len(draft.room.contenders) <= 1:
        finish(draft, reason)
    else:
        finish_if_complete(draft)


def finish_if_complete(draft: Draft) -> None:
    if draft.room.turn is None:
        finish(draft, "completed")


def finish(draft: Draft, reason: Reason, abandoned_by: int | UnsetType = UNSET) -> None:
    fresh = draft.fresh_secret
    if fresh is None or fresh == draft.secret:
        raise ValueError("This command ends the round, so it needs a fresh secret.")
    draft.emit(
        events.Finished(
            **draft.stamp(),
            result=_result(draft.room, "abandoned" if draft.room.untouched else reason),
            secret="" if draft.room.fairness.scheme == SAME_DICE else draft.secret.hex(),
            next_commitment=commitment_to(fresh),
            abandoned_by=abandoned_by,
        )
    )
    draft.secret = fresh


def _result(room: Room, reason: Reason) -> Result:
    totals = tuple(sheet.total for sheet in room.sheets) if room.sheets else None
    scores = totals or [hand.strength if hand else 0 for hand in room.hands or ()]
    standings = [
        -1 if seat.resigned else 0 if reason == "abandoned" else score
        for seat, score in zip(room.seats, scores, strict=True)
    ]
    places = tuple(1 + sum(other > own for other in standings) for own in standings)
    decided = len(places) > 1 and places.count(1) == 1 and reason != "abandoned"
    return Result(places.index(1) if decided else None, places, totals, reason)
