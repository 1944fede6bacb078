"""How each event changes a room. Nothing else does, so a replayed log is the room."""

from collections.abc import Container, Iterable
from datetime import datetime, timedelta
from typing import Any, TypeVar, assert_never

from msgspec import UNSET
from msgspec.structs import astuple, replace

from . import events
from .events import Event
from .room import Fairness, Hand, Room, Seat, Turn
from .variants.sheet import Choice, Sheet, SheetVariant

_Item = TypeVar("_Item")


def replay(log: Iterable[Event], since: Room | None = None) -> Room:
    """The room after these events, which begin with `created` or follow on from `since`."""
    room = since
    for event in log:
        room = apply(room, event)
    if room is None:
        raise ValueError("There is nothing to replay.")
    return room


def apply(room: Room | None, event: Event) -> Room:
    expected = room.version + 1 if room else 1
    if event.version != expected:
        raise ValueError(f"Expected event {expected}, not {event.version}.")
    if isinstance(event, events.Created):
        return _created(event)
    if room is None:
        raise ValueError("A log begins with `created`.")
    room = replace(room, version=event.version, round=event.round, updated_at=event.at)
    if room.untouched and _is_own_move(room, event):
        room = replace(room, untouched=False)
    match event:
        case events.Rolled():
            if room.test_throws:
                room = replace(room, test_throws=room.test_throws[1:])
            return _in_turn(room, dice=event.dice, held=event.held, rolls_used=event.roll)
        case events.Held():
            return _in_turn(room, held=event.held)
        case events.Scored():
            return _scored(room, event)
        case events.Stood():
            return _stood(room, event)
        case events.Resigned():
            return _resigned(room, event)
        case events.TimedOut():
            timeouts = room.seats[event.seat].timeouts_in_a_row + 1
            room = _in_seats(room, [event.seat], timeouts_in_a_row=timeouts)
            return _in_turn(room, timed_out=True)
        case events.Started():
            return _started(room, event)
        case events.Finished():
            return _finished(room, event)
        case events.Joined():
            return _joined(room, event)
        case events.Declined():
            return _in_seats(room, [event.seat], reserved_for=UNSET, reserved_name=UNSET)
        case events.Left():
            return _left(room, event)
        case events.SeatChanged():
            return _seat_changed(room, event)
        case events.SeatsDropped():
            return _without_seats(room, event.seats)
        case events.RematchVoted():
            room = _in_seats(room, event.seats, wants_rematch=event.agree)
            return _seeded(room, event.seats, event.seed)
        case events.RematchWithdrawn():
            return _in_seats(room, event.seats, wants_rematch=None)
        case events.Closed():
            return replace(room, status="closed")
        case _:
            assert_never(event)


def _is_own_move(room: Room, event: Event) -> bool:
    if not isinstance(event, events.Rolled | events.Scored | events.Stood | events.Resigned):
        return False
    is_by_clock = room.turn and room.turn.timed_out and room.turn.seat == event.seat
    return room.seats[event.seat].kind == "player" and not is_by_clock


def _created(event: events.Created) -> Room:
    room = Room(
        id=event.room_id,
        version=event.version,
        updated_at=event.at,
        mode=event.mode,
        variant=event.variant,
        host_player_id=event.host_player_id,
        seats=tuple(Seat(*astuple(occupant)) for occupant in event.seats),
        fairness=Fairness(event.scheme, event.commitment, ("",) * len(event.seats)),
        auto_start=event.auto_start,
        hints=event.hints,
        turn_seconds=event.turn_seconds,
        computer_delay_ms=event.computer_delay_ms,
        pace=event.pace or "live",
        matched=bool(event.matched),
        tournament=event.tournament or None,
        closes_at=event.closes_at,
        join_by=event.join_by,
        made_unrated=event.unrated_reason or None,
        test_throws=event.test_throws,
        custom_rules=event.rules,
    )
    return _with_clean_table(room)


def _joined(room: Room, event: events.Joined) -> Room:
    seat = Seat("player", event.player_id, event.name, bot=event.bot)
    room = replace(room, seats=_put(room.seats, event.seat, seat), ever_joined=True)
    return _seeded(_with_no_tally(room), [event.seat], event.seed)


def _with_no_tally(room: Room) -> Room:
    """Wins and draws are those of one company, so a newcomer starts them afresh for everyone."""
    return replace(_in_seats(room, range(len(room.seats)), wins=0), draws=0)


def _seat_changed(room: Room, event: events.SeatChanged) -> Room:
    if event.kind:
        room = _with_no_tally(room)
    kind = event.kind or room.seats[event.seat].kind
    room = _in_seats(room, [event.seat], kind=kind, name=event.name, difficulty=event.difficulty)
    room = replace(room, host_player_id=event.host_player_id or room.host_player_id)
    return _seeded(room, [event.seat], event.seed)


def _without_seats(room: Room, numbers: Container[int]) -> Room:
    """The start that follows gives the seats that are left their seeds."""
    seats = tuple(seat for number, seat in enumerate(room.seats) if number not in numbers)
    return _with_clean_table(replace(room, seats=seats))


def _left(room: Room, event: events.Left) -> Room:
    removals = room.removals + event.removed
    room = replace(room, host_player_id=event.host_player_id, removals=removals)
    if room.status == "playing":
        return _in_seats(room, [event.seat], left=True)
    return _opened(room, [event.seat])


def _opened(room: Room, numbers: Container[int]) -> Room:
    seats = tuple(
        Seat("open") if number in numbers else replace(seat, wants_rematch=None)
        for number, seat in enumerate(room.seats)
    )
    return _seeded(replace(room, status="lobby", seats=seats), numbers, "")


def _seeded(room: Room, numbers: Container[int], seed: str | None) -> Room:
    if seed is None:
        return room
    room = _in_seats(room, numbers, next_seed=seed)
    if room.started_version:
        return room
    seeds = tuple(seat.next_seed for seat in room.seats)
    return replace(room, fairness=replace(room.fairness, seeds=seeds))


def _started(room: Room, event: events.Started) -> Room:
    everyone = range(len(room.seats))
    room = _in_seats(
        room, everyone, resigned=False, wants_rematch=None, timeouts_in_a_row=0, next_seed=""
    )
    room = replace(
        _with_clean_table(room),
        status="playing",
        started_version=event.version,
        untouched=True,
        fairness=Fairness(room.fairness.scheme, event.commitment, event.seeds),
    )
    return _with_turn_from(room, event.seat)


def _with_clean_table(room: Room) -> Room:
    room = replace(room, result=None, finished_at=UNSET)
    if isinstance(room.rules, SheetVariant):
        return replace(room, sheets=(Sheet(),) * len(room.seats))
    return replace(room, hands=(None,) * len(room.seats))


def _scored(room: Room, event: events.Scored) -> Room:
    assert room.sheets and room.turn
    choice = Choice(event.category, event.points, event.bonus)
    sheet = room.rules.for_scoring().fill(room.sheets[event.seat], choice, room.turn.rolls_left)
    return _after_turn(replace(room, sheets=_put(room.sheets, event.seat, sheet)))


def _stood(room: Room, event: events.Stood) -> Room:
    hands = room.hands
    assert hands
    if not any(hands):
        room = _in_turn(room, roll_limit=event.rolls)
    hand = Hand(event.dice, event.hand, event.rolls, event.strength)
    return _after_turn(replace(room, hands=_put(hands, event.seat, hand)))


def _resigned(room: Room, event: events.Resigned) -> Room:
    room = _in_seats(room, [event.seat], resigned=True)
    return _after_turn(room) if room.turn and room.turn.seat == event.seat else room


def _after_turn(room: Room) -> Room:
    turn = room.turn
    assert turn
    if room.seats[turn.seat].timeouts_in_a_row and not turn.timed_out:
        room = _in_seats(room, [turn.seat], timeouts_in_a_row=0)
    return _with_turn_from(room, turn.seat + 1, turn.roll_limit)


def _with_turn_from(room: Room, first: int, hands_limit: int | None = None) -> Room:
    """Pass the dice to the first seat from `first` on that still has a turn to play."""
    rules = room.rules
    for step in range(len(room.seats)):
        seat = (first + step) % len(room.seats)
        played = _turns_played(room, seat)
        if played < rules.turns and not room.seats[seat].resigned:
            limit = rules.rolls + room.sheets[seat].saved_rolls if room.sheets else hands_limit
            turn = Turn(
                seat, played + 1, limit or rules.rolls, _deadline(room, seat), room.updated_at
            )
            return replace(room, turn=turn)
    return replace(room, turn=None)


def _turns_played(room: Room, seat: int) -> int:
    if room.sheets:
        return len(room.sheets[seat].boxes)
    return 1 if room.hands and room.hands[seat] else 0


def _deadline(room: Room, seat: int) -> datetime | None:
    if room.turn_seconds is None or room.seats[seat].kind == "computer":
        return None
    return room.updated_at + timedelta(seconds=room.turn_seconds)


def _finished(room: Room, event: events.Finished) -> Room:
    result = event.result
    if result.winner is not None:
        room = _in_seats(room, [result.winner], wins=room.seats[result.winner].wins + 1)
    room = replace(
        room,
        status="finished",
        untouched=False,
        turn=None,
        result=result,
        finished_at=event.at,
        draws=room.draws + result.is_draw,
        fairness=replace(
            room.fairness, secret=event.secret or None, next_commitment=event.next_commitment
        ),
    )
    vacated = [number for number, seat in enumerate(room.seats) if seat.left]
    return _opened(room, vacated) if vacated else room


def _in_turn(room: Room, **changes: Any) -> Room:
    assert room.turn
    return replace(room, turn=replace(room.turn, last_move_at=room.updated_at, **changes))


def _in_seats(room: Room, numbers: Container[int], **changes: Any) -> Room:
    seats = tuple(
        replace(seat, **changes) if number in numbers else seat
        for number, seat in enumerate(room.seats)
    )
    return replace(room, seats=seats)


def _put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
