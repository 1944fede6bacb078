from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.closed_event import ClosedEvent
    from ..models.created_event import CreatedEvent
    from ..models.declined_event import DeclinedEvent
    from ..models.finished_event import FinishedEvent
    from ..models.held_event import HeldEvent
    from ..models.joined_event import JoinedEvent
    from ..models.left_event import LeftEvent
    from ..models.rematch_voted_event import RematchVotedEvent
    from ..models.rematch_withdrawn_event import RematchWithdrawnEvent
    from ..models.resigned_event import ResignedEvent
    from ..models.rolled_event import RolledEvent
    from ..models.scored_event import ScoredEvent
    from ..models.seat_changed_event import SeatChangedEvent
    from ..models.seats_dropped_event import SeatsDroppedEvent
    from ..models.started_event import StartedEvent
    from ..models.stood_event import StoodEvent
    from ..models.timed_out_event import TimedOutEvent


@attrs.define(repr=False)
class EventList(Model):
    """

    Attributes:
        items (list[ClosedEvent | CreatedEvent | DeclinedEvent | FinishedEvent | HeldEvent | JoinedEvent | LeftEvent |
            RematchVotedEvent | RematchWithdrawnEvent | ResignedEvent | RolledEvent | ScoredEvent | SeatChangedEvent |
            SeatsDroppedEvent | StartedEvent | StoodEvent | TimedOutEvent]):
        next (None | str):
    """

    items: list[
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
    next: None | str

    def to_dict(self) -> dict[str, Any]:
        from ..models.created_event import CreatedEvent
        from ..models.declined_event import DeclinedEvent
        from ..models.finished_event import FinishedEvent
        from ..models.held_event import HeldEvent
        from ..models.joined_event import JoinedEvent
        from ..models.left_event import LeftEvent
        from ..models.rematch_voted_event import RematchVotedEvent
        from ..models.rematch_withdrawn_event import RematchWithdrawnEvent
        from ..models.resigned_event import ResignedEvent
        from ..models.rolled_event import RolledEvent
        from ..models.scored_event import ScoredEvent
        from ..models.seat_changed_event import SeatChangedEvent
        from ..models.seats_dropped_event import SeatsDroppedEvent
        from ..models.started_event import StartedEvent
        from ..models.stood_event import StoodEvent
        from ..models.timed_out_event import TimedOutEvent

        fields: dict[str, Any] = {}
        items = []
        for items_item_data in self.items:
            items_item: dict[str, Any]
            if isinstance(items_item_data, CreatedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, JoinedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, DeclinedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, LeftEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, SeatChangedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, SeatsDroppedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, StartedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, HeldEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, RolledEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, ScoredEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, StoodEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, ResignedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, TimedOutEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, FinishedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, RematchVotedEvent):
                items_item = items_item_data.to_dict()
            elif isinstance(items_item_data, RematchWithdrawnEvent):
                items_item = items_item_data.to_dict()
            else:
                items_item = items_item_data.to_dict()

            items.append(items_item)

        fields["items"] = items
        next_: None | str
        next_ = self.next
        fields["next"] = next_
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.closed_event import ClosedEvent
        from ..models.created_event import CreatedEvent
        from ..models.declined_event import DeclinedEvent
        from ..models.finished_event import FinishedEvent
        from ..models.held_event import HeldEvent
        from ..models.joined_event import JoinedEvent
        from ..models.left_event import LeftEvent
        from ..models.rematch_voted_event import RematchVotedEvent
        from ..models.rematch_withdrawn_event import RematchWithdrawnEvent
        from ..models.resigned_event import ResignedEvent
        from ..models.rolled_event import RolledEvent
        from ..models.scored_event import ScoredEvent
        from ..models.seat_changed_event import SeatChangedEvent
        from ..models.seats_dropped_event import SeatsDroppedEvent
        from ..models.started_event import StartedEvent
        from ..models.stood_event import StoodEvent
        from ..models.timed_out_event import TimedOutEvent

        items = []
        _items = src_dict["items"]
        for items_item_data in _items:

            def _parse_items_item(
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

            items_item = _parse_items_item(items_item_data)

            items.append(items_item)

        def _parse_next_(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        next_ = _parse_next_(src_dict["next"])

        return cls(
            items=items,
            next=next_,
        )
