from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.mode import Mode, check_mode
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.closed_event import ClosedEvent
    from ..models.created_event import CreatedEvent
    from ..models.declined_event import DeclinedEvent
    from ..models.fairness import Fairness
    from ..models.finished_event import FinishedEvent
    from ..models.game_record_metadata_type_0 import GameRecordMetadataType0
    from ..models.game_seat import GameSeat
    from ..models.held_event import HeldEvent
    from ..models.joined_event import JoinedEvent
    from ..models.left_event import LeftEvent
    from ..models.rematch_voted_event import RematchVotedEvent
    from ..models.rematch_withdrawn_event import RematchWithdrawnEvent
    from ..models.resigned_event import ResignedEvent
    from ..models.result import Result
    from ..models.rolled_event import RolledEvent
    from ..models.rules import Rules
    from ..models.scored_event import ScoredEvent
    from ..models.seat_changed_event import SeatChangedEvent
    from ..models.seats_dropped_event import SeatsDroppedEvent
    from ..models.started_event import StartedEvent
    from ..models.stood_event import StoodEvent
    from ..models.timed_out_event import TimedOutEvent
    from ..models.tournament_round import TournamentRound
    from ..models.variant_ref import VariantRef


@attrs.define(repr=False)
class GameRecord(Model):
    """A game from `started` to `finished`, with all that is needed to check its dice. `rules` are those by which it was
    scored. They are null in Poker Dice.

    Attributes:
        id (str):
        room_id (str):
        round (int):
        variant (VariantRef): The rules of a room, fixed when it is made.
        mode (Mode):
        rated (bool):
        test_dice (bool):
        finished_at (datetime.datetime):
        result (Result): How a round ended. `winner` is null in a draw, solo and when abandoned.
        metadata (GameRecordMetadataType0 | None):
        tournament (None | TournamentRound):
        seats (list[GameSeat]):
        events (list[ClosedEvent | CreatedEvent | DeclinedEvent | FinishedEvent | HeldEvent | JoinedEvent | LeftEvent |
            RematchVotedEvent | RematchWithdrawnEvent | ResignedEvent | RolledEvent | ScoredEvent | SeatChangedEvent |
            SeatsDroppedEvent | StartedEvent | StoodEvent | TimedOutEvent]):
        fairness (Fairness): What is needed to check a round's dice. `secret` is null until the round ends. In scheme 2
            it is a tournament's, and only the round's game shows it, once that has ended.
        rules (None | Rules):
    """

    id: str
    room_id: str
    round: int
    variant: VariantRef
    mode: Mode
    rated: bool
    test_dice: bool
    finished_at: datetime.datetime
    result: Result
    metadata: GameRecordMetadataType0 | None
    tournament: None | TournamentRound
    seats: list[GameSeat]
    events: list[
        ClosedEvent
        | CreatedEvent
        | DeclinedEvent
        | FinishedEvent
        | HeldEvent
        | JoinedEvent
        | LeftEvent
        | RematchVotedEvent
        | RematchWithdrawnEvent
        | ResignedEvent
        | RolledEvent
        | ScoredEvent
        | SeatChangedEvent
        | SeatsDroppedEvent
        | StartedEvent
        | StoodEvent
        | TimedOutEvent
    ]
    fairness: Fairness
    rules: None | Rules

    def to_dict(self) -> dict[str, Any]:
        from ..models.created_event import CreatedEvent
        from ..models.declined_event import DeclinedEvent
        from ..models.finished_event import FinishedEvent
        from ..models.game_record_metadata_type_0 import GameRecordMetadataType0
        from ..models.held_event import HeldEvent
        from ..models.joined_event import JoinedEvent
        from ..models.left_event import LeftEvent
        from ..models.rematch_voted_event import RematchVotedEvent
        from ..models.rematch_withdrawn_event import RematchWithdrawnEvent
        from ..models.resigned_event import ResignedEvent
        from ..models.rolled_event import RolledEvent
        from ..models.rules import Rules
        from ..models.scored_event import ScoredEvent
        from ..models.seat_changed_event import SeatChangedEvent
        from ..models.seats_dropped_event import SeatsDroppedEvent
        from ..models.started_event import StartedEvent
        from ..models.stood_event import StoodEvent
        from ..models.timed_out_event import TimedOutEvent
        from ..models.tournament_round import TournamentRound

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["room_id"] = self.room_id
        fields["round"] = self.round
        variant = self.variant.to_dict()
        fields["variant"] = variant
        mode: str = self.mode
        fields["mode"] = mode
        fields["rated"] = self.rated
        fields["test_dice"] = self.test_dice
        finished_at = self.finished_at.isoformat()
        fields["finished_at"] = finished_at
        result = self.result.to_dict()
        fields["result"] = result
        metadata: dict[str, Any] | None
        if isinstance(self.metadata, GameRecordMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        tournament: dict[str, Any] | None
        if isinstance(self.tournament, TournamentRound):
            tournament = self.tournament.to_dict()
        else:
            tournament = self.tournament
        fields["tournament"] = tournament
        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        fields["seats"] = seats
        events = []
        for events_item_data in self.events:
            events_item: dict[str, Any]
            if isinstance(events_item_data, CreatedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, JoinedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, DeclinedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, LeftEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SeatChangedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, SeatsDroppedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, StartedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, HeldEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, RolledEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, ScoredEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, StoodEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, ResignedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, TimedOutEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, FinishedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, RematchVotedEvent):
                events_item = events_item_data.to_dict()
            elif isinstance(events_item_data, RematchWithdrawnEvent):
                events_item = events_item_data.to_dict()
            else:
                events_item = events_item_data.to_dict()

            events.append(events_item)

        fields["events"] = events
        fairness = self.fairness.to_dict()
        fields["fairness"] = fairness
        rules: dict[str, Any] | None
        if isinstance(self.rules, Rules):
            rules = self.rules.to_dict()
        else:
            rules = self.rules
        fields["rules"] = rules
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.closed_event import ClosedEvent
        from ..models.created_event import CreatedEvent
        from ..models.declined_event import DeclinedEvent
        from ..models.fairness import Fairness
        from ..models.finished_event import FinishedEvent
        from ..models.game_record_metadata_type_0 import GameRecordMetadataType0
        from ..models.game_seat import GameSeat
        from ..models.held_event import HeldEvent
        from ..models.joined_event import JoinedEvent
        from ..models.left_event import LeftEvent
        from ..models.rematch_voted_event import RematchVotedEvent
        from ..models.rematch_withdrawn_event import RematchWithdrawnEvent
        from ..models.resigned_event import ResignedEvent
        from ..models.result import Result
        from ..models.rolled_event import RolledEvent
        from ..models.rules import Rules
        from ..models.scored_event import ScoredEvent
        from ..models.seat_changed_event import SeatChangedEvent
        from ..models.seats_dropped_event import SeatsDroppedEvent
        from ..models.started_event import StartedEvent
        from ..models.stood_event import StoodEvent
        from ..models.timed_out_event import TimedOutEvent
        from ..models.tournament_round import TournamentRound
        from ..models.variant_ref import VariantRef

        id = src_dict["id"]
        room_id = src_dict["room_id"]
        round_ = src_dict["round"]
        variant = VariantRef.from_dict(src_dict["variant"])

        mode = check_mode(src_dict["mode"])

        rated = src_dict["rated"]
        test_dice = src_dict["test_dice"]
        finished_at = datetime.datetime.fromisoformat(src_dict["finished_at"])

        result = Result.from_dict(src_dict["result"])

        def _parse_metadata(data: object) -> GameRecordMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = GameRecordMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GameRecordMetadataType0 | None, data)

        metadata = _parse_metadata(src_dict["metadata"])

        def _parse_tournament(data: object) -> None | TournamentRound:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                tournament_type_0 = TournamentRound.from_dict(data)

                return tournament_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | TournamentRound, data)

        tournament = _parse_tournament(src_dict["tournament"])

        seats = []
        _seats = src_dict["seats"]
        for seats_item_data in _seats:
            seats_item = GameSeat.from_dict(seats_item_data)

            seats.append(seats_item)

        events = []
        _events = src_dict["events"]
        for events_item_data in _events:

            def _parse_events_item(
                data: object,
            ) -> (
                ClosedEvent
                | CreatedEvent
                | DeclinedEvent
                | FinishedEvent
                | HeldEvent
                | JoinedEvent
                | LeftEvent
                | RematchVotedEvent
                | RematchWithdrawnEvent
                | ResignedEvent
                | RolledEvent
                | ScoredEvent
                | SeatChangedEvent
                | SeatsDroppedEvent
                | StartedEvent
                | StoodEvent
                | TimedOutEvent
            ):
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_0 = CreatedEvent.from_dict(data)

                    return componentsschemas_event_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_1 = JoinedEvent.from_dict(data)

                    return componentsschemas_event_type_1
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_2 = DeclinedEvent.from_dict(data)

                    return componentsschemas_event_type_2
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_3 = LeftEvent.from_dict(data)

                    return componentsschemas_event_type_3
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_4 = SeatChangedEvent.from_dict(data)

                    return componentsschemas_event_type_4
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_5 = SeatsDroppedEvent.from_dict(data)

                    return componentsschemas_event_type_5
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_6 = StartedEvent.from_dict(data)

                    return componentsschemas_event_type_6
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_7 = HeldEvent.from_dict(data)

                    return componentsschemas_event_type_7
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_8 = RolledEvent.from_dict(data)

                    return componentsschemas_event_type_8
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_9 = ScoredEvent.from_dict(data)

                    return componentsschemas_event_type_9
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_10 = StoodEvent.from_dict(data)

                    return componentsschemas_event_type_10
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_11 = ResignedEvent.from_dict(data)

                    return componentsschemas_event_type_11
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_12 = TimedOutEvent.from_dict(data)

                    return componentsschemas_event_type_12
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_13 = FinishedEvent.from_dict(data)

                    return componentsschemas_event_type_13
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_14 = RematchVotedEvent.from_dict(data)

                    return componentsschemas_event_type_14
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                try:
                    if not isinstance(data, dict):
                        raise TypeError()
                    componentsschemas_event_type_15 = RematchWithdrawnEvent.from_dict(
                        data
                    )

                    return componentsschemas_event_type_15
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_16 = ClosedEvent.from_dict(data)

                return componentsschemas_event_type_16

            events_item = _parse_events_item(events_item_data)

            events.append(events_item)

        fairness = Fairness.from_dict(src_dict["fairness"])

        def _parse_rules(data: object) -> None | Rules:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                rules_type_0 = Rules.from_dict(data)

                return rules_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Rules, data)

        rules = _parse_rules(src_dict["rules"])

        return cls(
            id=id,
            room_id=room_id,
            round=round_,
            variant=variant,
            mode=mode,
            rated=rated,
            test_dice=test_dice,
            finished_at=finished_at,
            result=result,
            metadata=metadata,
            tournament=tournament,
            seats=seats,
            events=events,
            fairness=fairness,
            rules=rules,
        )
