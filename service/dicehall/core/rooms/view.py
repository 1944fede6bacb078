"""The public room: the same for every viewer. It is built from the engine's room, never from a
stored record, so no secret is within its reach."""

from datetime import datetime

import msgspec
from msgspec import Struct

from dicehall.common.json_text import Metadata, as_metadata
from dicehall.common.settings import Settings
from dicehall_engine.dice import Dice
from dicehall_engine.room import (
    Difficulty,
    Fairness,
    Hand,
    Mode,
    Pace,
    Result,
    Room,
    SeatKind,
    Status,
    TournamentRound,
    Turn,
    UnratedReason,
    VariantRef,
)
from dicehall_engine.rules.moves import Action, legal_actions, legal_choices, restriction_in
from dicehall_engine.variants.sheet import Choice, Sheet

from .deadlines import early_end, expiry
from .formats import RoomMetadata

_encode = msgspec.json.Encoder().encode


class SeatView(Struct):
    """One place at the table. `left` marks a player who walked out of the running round."""

    kind: SeatKind
    player_id: str | None
    name: str | None
    difficulty: Difficulty | None
    wins: int
    resigned: bool
    wants_rematch: bool | None
    left: bool
    bot: bool
    reserved_for: str | None
    reserved_name: str | None


class TurnView(Struct):
    """The turn being played. `actions` and `choices` list exactly what is legal now.

    `restriction` tells a player why some empty boxes are not among the choices.
    """

    seat: int
    number: int
    dice: Dice | None
    held: tuple[int, ...]
    rolls_left: int
    roll_limit: int
    actions: list[Action]
    deadline: datetime | None
    hand: str | None
    to_beat: Dice | None
    choices: list[Choice]
    restriction: str | None


class RoomView(Struct):
    """A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.

    `join_by` is there while a match or a tournament waits for its players. `finished_at` is when
    the round of `result` ended.
    """

    id: str
    version: int
    status: Status
    mode: Mode
    round: int
    draws: int
    host_player_id: str
    variant: VariantRef
    seats: list[SeatView]
    turn: TurnView | None
    sheets: tuple[Sheet, ...] | None
    hands: tuple[Hand | None, ...] | None
    result: Result | None
    fairness: Fairness
    auto_start: bool
    hints: bool
    turn_seconds: int | None
    computer_delay_ms: int
    updated_at: datetime
    expires_at: datetime
    pace: Pace
    matched: bool
    rated: bool
    unrated_reason: UnratedReason | None
    test_dice: bool
    metadata: Metadata | None
    tournament: TournamentRound | None
    join_by: datetime | None
    finished_at: datetime | None


def encode_view(room: Room, settings: Settings, metadata: RoomMetadata | None = None) -> bytes:
    return _encode(view(room, settings, metadata))


def view(room: Room, settings: Settings, metadata: RoomMetadata | None = None) -> RoomView:
    return RoomView(
        id=room.id,
        version=room.version,
        status=room.status,
        mode=room.mode,
        round=room.round,
        draws=room.draws,
        host_player_id=room.host_player_id,
        variant=room.variant,
        seats=[
            SeatView(
                kind=seat.kind,
                player_id=seat.player_id,
                name=seat.name,
                difficulty=seat.difficulty,
                wins=seat.wins,
                resigned=seat.resigned,
                wants_rematch=seat.wants_rematch,
                left=seat.left,
                bot=bool(seat.bot),
                reserved_for=seat.reserved_for or None,
                reserved_name=seat.reserved_name or None,
            )
            for seat in room.seats
        ],
        turn=_turn_view(room, room.turn) if room.turn else None,
        sheets=room.sheets,
        hands=room.hands,
        result=room.result,
        fairness=room.fairness,
        auto_start=room.auto_start,
        hints=room.hints,
        turn_seconds=room.turn_seconds,
        computer_delay_ms=room.computer_delay_ms,
        updated_at=room.updated_at,
        expires_at=early_end(room, settings) or expiry(room, settings),
        pace=room.pace,
        matched=room.matched,
        rated=room.rated,
        unrated_reason=room.unrated_reason,
        test_dice=room.test_dice,
        metadata=as_metadata(metadata.json) if metadata else None,
        tournament=room.tournament,
        join_by=room.join_by if room.join_by and room.status == "lobby" else None,
        finished_at=room.finished_at or None,
    )


def _turn_view(room: Room, turn: Turn) -> TurnView:
    hand, to_beat, restriction = None, None, restriction_in(room)
    if room.hands:
        hand = room.rules.for_standing().classify(turn.dice).id if turn.dice else None
        to_beat = best.dice if (best := room.hand_to_beat) else None
    return TurnView(
        seat=turn.seat,
        number=turn.number,
        dice=turn.dice,
        held=turn.held,
        rolls_left=turn.rolls_left,
        roll_limit=turn.roll_limit,
        actions=legal_actions(room),
        deadline=turn.deadline,
        hand=hand,
        to_beat=to_beat,
        choices=legal_choices(room),
        restriction=restriction.reason if restriction else None,
    )
