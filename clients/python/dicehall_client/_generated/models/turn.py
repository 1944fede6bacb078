from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.turn_actions_item import TurnActionsItem, check_turn_actions_item
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.choice import Choice


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["seat"] = self.seat
        fields["number"] = self.number
        dice: list[int] | None
        if isinstance(self.dice, list):
            dice = self.dice

        else:
            dice = self.dice
        fields["dice"] = dice
        held = self.held

        fields["held"] = held
        fields["rolls_left"] = self.rolls_left
        fields["roll_limit"] = self.roll_limit
        actions = []
        for actions_item_data in self.actions:
            actions_item: str = actions_item_data
            actions.append(actions_item)

        fields["actions"] = actions
        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline
        fields["deadline"] = deadline
        hand: None | str
        hand = self.hand
        fields["hand"] = hand
        to_beat: list[int] | None
        if isinstance(self.to_beat, list):
            to_beat = self.to_beat

        else:
            to_beat = self.to_beat
        fields["to_beat"] = to_beat
        choices = []
        for choices_item_data in self.choices:
            choices_item = choices_item_data.to_dict()
            choices.append(choices_item)

        fields["choices"] = choices
        restriction: None | str
        restriction = self.restriction
        fields["restriction"] = restriction
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.choice import Choice

        seat = src_dict["seat"]
        number = src_dict["number"]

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

        dice = _parse_dice(src_dict["dice"])

        held = cast(list[int], src_dict["held"])

        rolls_left = src_dict["rolls_left"]
        roll_limit = src_dict["roll_limit"]
        actions = []
        _actions = src_dict["actions"]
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

        deadline = _parse_deadline(src_dict["deadline"])

        def _parse_hand(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        hand = _parse_hand(src_dict["hand"])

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

        to_beat = _parse_to_beat(src_dict["to_beat"])

        choices = []
        _choices = src_dict["choices"]
        for choices_item_data in _choices:
            choices_item = Choice.from_dict(choices_item_data)

            choices.append(choices_item)

        def _parse_restriction(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        restriction = _parse_restriction(src_dict["restriction"])

        return cls(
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
