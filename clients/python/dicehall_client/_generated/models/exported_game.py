from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.mode import Mode, check_mode

if TYPE_CHECKING:
    from ..models.closed_event import ClosedEvent
    from ..models.created_event import CreatedEvent
    from ..models.declined_event import DeclinedEvent
    from ..models.exported_game_metadata_type_0 import ExportedGameMetadataType0
    from ..models.fairness import Fairness
    from ..models.finished_event import FinishedEvent
    from ..models.game_seat import GameSeat
    from ..models.held_event import HeldEvent
    from ..models.joined_event import JoinedEvent
    from ..models.left_event import LeftEvent
    from ..models.rematch_voted_event import RematchVotedEvent
    from ..models.resigned_event import ResignedEvent
    from ..models.result import Result
    from ..models.rolled_event import RolledEvent
    from ..models.scored_event import ScoredEvent
    from ..models.seat_changed_event import SeatChangedEvent
    from ..models.seats_dropped_event import SeatsDroppedEvent
    from ..models.started_event import StartedEvent
    from ..models.stood_event import StoodEvent
    from ..models.timed_out_event import TimedOutEvent
    from ..models.tournament_round import TournamentRound
    from ..models.variant_ref import VariantRef


T = TypeVar("T", bound="ExportedGame")


@_attrs_define(repr=False)
class ExportedGame(Model):
    """One whole game.

    Attributes:
        type (Literal['game']):
        id (str):
        room_id (str):
        round (int):
        variant (VariantRef): The rules of a room, fixed when it is made.
        mode (Mode):
        rated (bool):
        test_dice (bool):
        finished_at (datetime.datetime):
        result (Result): How a round ended. `winner` is null in a draw, solo and when abandoned.
        metadata (ExportedGameMetadataType0 | None):
        tournament (None | TournamentRound):
        seats (list[GameSeat]):
        events (list[ClosedEvent | CreatedEvent | DeclinedEvent | FinishedEvent | HeldEvent | JoinedEvent | LeftEvent |
            RematchVotedEvent | ResignedEvent | RolledEvent | ScoredEvent | SeatChangedEvent | SeatsDroppedEvent |
            StartedEvent | StoodEvent | TimedOutEvent]):
        fairness (Fairness): What is needed to check a round's dice. `secret` is null until the round ends. In scheme 2
            it is a tournament's, and only the round's game shows it, once that has ended.
    """

    type: Literal["game"]
    id: str
    room_id: str
    round: int
    variant: VariantRef
    mode: Mode
    rated: bool
    test_dice: bool
    finished_at: datetime.datetime
    result: Result
    metadata: ExportedGameMetadataType0 | None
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

    def to_dict(self) -> dict[str, Any]:
        from ..models.created_event import CreatedEvent  # noqa: PLC0415
        from ..models.declined_event import DeclinedEvent  # noqa: PLC0415
        from ..models.exported_game_metadata_type_0 import ExportedGameMetadataType0  # noqa: PLC0415
        from ..models.finished_event import FinishedEvent  # noqa: PLC0415
        from ..models.held_event import HeldEvent  # noqa: PLC0415
        from ..models.joined_event import JoinedEvent  # noqa: PLC0415
        from ..models.left_event import LeftEvent  # noqa: PLC0415
        from ..models.rematch_voted_event import RematchVotedEvent  # noqa: PLC0415
        from ..models.resigned_event import ResignedEvent  # noqa: PLC0415
        from ..models.rolled_event import RolledEvent  # noqa: PLC0415
        from ..models.scored_event import ScoredEvent  # noqa: PLC0415
        from ..models.seat_changed_event import SeatChangedEvent  # noqa: PLC0415
        from ..models.seats_dropped_event import SeatsDroppedEvent  # noqa: PLC0415
        from ..models.started_event import StartedEvent  # noqa: PLC0415
        from ..models.stood_event import StoodEvent  # noqa: PLC0415
        from ..models.timed_out_event import TimedOutEvent  # noqa: PLC0415
        from ..models.tournament_round import TournamentRound  # noqa: PLC0415

        type = self.type

        id = self.id

        room_id = self.room_id

        round = self.round

        variant = self.variant.to_dict()

        mode: str = self.mode

        rated = self.rated

        test_dice = self.test_dice

        finished_at = self.finished_at.isoformat()

        result = self.result.to_dict()

        metadata: dict[str, Any] | None
        if isinstance(self.metadata, ExportedGameMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        tournament: dict[str, Any] | None
        if isinstance(self.tournament, TournamentRound):
            tournament = self.tournament.to_dict()
        else:
            tournament = self.tournament

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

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
            else:
                events_item = events_item_data.to_dict()

            events.append(events_item)

        fairness = self.fairness.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "id": id,
                "room_id": room_id,
                "round": round,
                "variant": variant,
                "mode": mode,
                "rated": rated,
                "test_dice": test_dice,
                "finished_at": finished_at,
                "result": result,
                "metadata": metadata,
                "tournament": tournament,
                "seats": seats,
                "events": events,
                "fairness": fairness,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.closed_event import ClosedEvent  # noqa: PLC0415
        from ..models.created_event import CreatedEvent  # noqa: PLC0415
        from ..models.declined_event import DeclinedEvent  # noqa: PLC0415
        from ..models.exported_game_metadata_type_0 import ExportedGameMetadataType0  # noqa: PLC0415
        from ..models.fairness import Fairness  # noqa: PLC0415
        from ..models.finished_event import FinishedEvent  # noqa: PLC0415
        from ..models.game_seat import GameSeat  # noqa: PLC0415
        from ..models.held_event import HeldEvent  # noqa: PLC0415
        from ..models.joined_event import JoinedEvent  # noqa: PLC0415
        from ..models.left_event import LeftEvent  # noqa: PLC0415
        from ..models.rematch_voted_event import RematchVotedEvent  # noqa: PLC0415
        from ..models.resigned_event import ResignedEvent  # noqa: PLC0415
        from ..models.result import Result  # noqa: PLC0415
        from ..models.rolled_event import RolledEvent  # noqa: PLC0415
        from ..models.scored_event import ScoredEvent  # noqa: PLC0415
        from ..models.seat_changed_event import SeatChangedEvent  # noqa: PLC0415
        from ..models.seats_dropped_event import SeatsDroppedEvent  # noqa: PLC0415
        from ..models.started_event import StartedEvent  # noqa: PLC0415
        from ..models.stood_event import StoodEvent  # noqa: PLC0415
        from ..models.timed_out_event import TimedOutEvent  # noqa: PLC0415
        from ..models.tournament_round import TournamentRound  # noqa: PLC0415
        from ..models.variant_ref import VariantRef  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["game"], d.pop("type"))
        if type != "game":
            raise ValueError(f"type must match const 'game', got '{type}'")

        id = d.pop("id")

        room_id = d.pop("room_id")

        round = d.pop("round")

        variant = VariantRef.from_dict(d.pop("variant"))

        mode = check_mode(d.pop("mode"))

        rated = d.pop("rated")

        test_dice = d.pop("test_dice")

        finished_at = datetime.datetime.fromisoformat(d.pop("finished_at"))

        result = Result.from_dict(d.pop("result"))

        def _parse_metadata(data: object) -> ExportedGameMetadataType0 | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = ExportedGameMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ExportedGameMetadataType0 | None, data)

        metadata = _parse_metadata(d.pop("metadata"))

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

        tournament = _parse_tournament(d.pop("tournament"))

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = GameSeat.from_dict(seats_item_data)

            seats.append(seats_item)

        events = []
        _events = d.pop("events")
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
                if not isinstance(data, dict):
                    raise TypeError()
                componentsschemas_event_type_15 = ClosedEvent.from_dict(data)

                return componentsschemas_event_type_15

            events_item = _parse_events_item(events_item_data)

            events.append(events_item)

        fairness = Fairness.from_dict(d.pop("fairness"))

        exported_game = cls(
            type=type,
            id=id,
            room_id=room_id,
            round=round,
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
        )

        return exported_game
