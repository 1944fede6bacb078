from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.closed_event import ClosedEvent
    from ..models.created_event import CreatedEvent
    from ..models.declined_event import DeclinedEvent
    from ..models.finished_event import FinishedEvent
    from ..models.held_event import HeldEvent
    from ..models.joined_event import JoinedEvent
    from ..models.left_event import LeftEvent
    from ..models.rematch_voted_event import RematchVotedEvent
    from ..models.resigned_event import ResignedEvent
    from ..models.rolled_event import RolledEvent
    from ..models.scored_event import ScoredEvent
    from ..models.seat_changed_event import SeatChangedEvent
    from ..models.seats_dropped_event import SeatsDroppedEvent
    from ..models.started_event import StartedEvent
    from ..models.stood_event import StoodEvent
    from ..models.timed_out_event import TimedOutEvent


T = TypeVar("T", bound="EventList")


@_attrs_define(repr=False)
class EventList(Model):
    """
    Attributes:
        items (list[ClosedEvent | CreatedEvent | DeclinedEvent | FinishedEvent | HeldEvent | JoinedEvent | LeftEvent |
            RematchVotedEvent | ResignedEvent | RolledEvent | ScoredEvent | SeatChangedEvent | SeatsDroppedEvent |
            StartedEvent | StoodEvent | TimedOutEvent]):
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
        from ..models.created_event import CreatedEvent  # noqa: PLC0415
        from ..models.declined_event import DeclinedEvent  # noqa: PLC0415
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
            else:
                items_item = items_item_data.to_dict()

            items.append(items_item)

        next: None | str
        next = self.next

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "items": items,
                "next": next,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.closed_event import ClosedEvent  # noqa: PLC0415
        from ..models.created_event import CreatedEvent  # noqa: PLC0415
        from ..models.declined_event import DeclinedEvent  # noqa: PLC0415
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

        d = dict(src_dict)
        items = []
        _items = d.pop("items")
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

            items_item = _parse_items_item(items_item_data)

            items.append(items_item)

        def _parse_next(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        next = _parse_next(d.pop("next"))

        event_list = cls(
            items=items,
            next=next,
        )

        return event_list
