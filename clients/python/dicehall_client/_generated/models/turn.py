from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.turn_actions_item import TurnActionsItem, check_turn_actions_item

if TYPE_CHECKING:
    from ..models.choice import Choice


T = TypeVar("T", bound="Turn")


@_attrs_define(repr=False)
class Turn(Model):
    """The turn being played. `actions` and `choices` list exactly what is legal now. `restriction` tells a player why some
    empty boxes are not among the choices.

        Attributes:
            seat (int):
            number (int):
            dice (list[int] | None):
            held (list[int]):
            rolls_left (int):
            roll_limit (int):
            actions (list[TurnActionsItem]):
            deadline (datetime.datetime | None):
            hand (None | str):
            to_beat (list[int] | None):
            choices (list[Choice]):
            restriction (None | str):
    """

    seat: int
    number: int
    dice: list[int] | None
    held: list[int]
    rolls_left: int
    roll_limit: int
    actions: list[TurnActionsItem]
    deadline: datetime.datetime | None
    hand: None | str
    to_beat: list[int] | None
    choices: list[Choice]
    restriction: None | str

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        number = self.number

        dice: list[int] | None
        if isinstance(self.dice, list):
            dice = self.dice

        else:
            dice = self.dice

        held = self.held

        rolls_left = self.rolls_left

        roll_limit = self.roll_limit

        actions = []
        for actions_item_data in self.actions:
            actions_item: str = actions_item_data
            actions.append(actions_item)

        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline

        hand: None | str
        hand = self.hand

        to_beat: list[int] | None
        if isinstance(self.to_beat, list):
            to_beat = self.to_beat

        else:
            to_beat = self.to_beat

        choices = []
        for choices_item_data in self.choices:
            choices_item = choices_item_data.to_dict()
            choices.append(choices_item)

        restriction: None | str
        restriction = self.restriction

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "seat": seat,
                "number": number,
                "dice": dice,
                "held": held,
                "rolls_left": rolls_left,
                "roll_limit": roll_limit,
                "actions": actions,
                "deadline": deadline,
                "hand": hand,
                "to_beat": to_beat,
                "choices": choices,
                "restriction": restriction,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.choice import Choice  # noqa: PLC0415

        d = dict(src_dict)
        seat = d.pop("seat")

        number = d.pop("number")

        def _parse_dice(data: object) -> list[int] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                dice_type_0 = cast(list[int], data)

                return dice_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None, data)

        dice = _parse_dice(d.pop("dice"))

        held = cast(list[int], d.pop("held"))

        rolls_left = d.pop("rolls_left")

        roll_limit = d.pop("roll_limit")

        actions = []
        _actions = d.pop("actions")
        for actions_item_data in _actions:
            actions_item = check_turn_actions_item(actions_item_data)

            actions.append(actions_item)

        def _parse_deadline(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deadline_type_0 = datetime.datetime.fromisoformat(data)

                return deadline_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deadline = _parse_deadline(d.pop("deadline"))

        def _parse_hand(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        hand = _parse_hand(d.pop("hand"))

        def _parse_to_beat(data: object) -> list[int] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                to_beat_type_0 = cast(list[int], data)

                return to_beat_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None, data)

        to_beat = _parse_to_beat(d.pop("to_beat"))

        choices = []
        _choices = d.pop("choices")
        for choices_item_data in _choices:
            choices_item = Choice.from_dict(choices_item_data)

            choices.append(choices_item)

        def _parse_restriction(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        restriction = _parse_restriction(d.pop("restriction"))

        turn = cls(
            seat=seat,
            number=number,
            dice=dice,
            held=held,
            rolls_left=rolls_left,
            roll_limit=roll_limit,
            actions=actions,
            deadline=deadline,
            hand=hand,
            to_beat=to_beat,
            choices=choices,
            restriction=restriction,
        )

        return turn
