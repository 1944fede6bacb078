from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.advice_request_boxes_type_0 import AdviceRequestBoxesType0
    from ..models.advice_request_options_type_0 import AdviceRequestOptionsType0


@attrs.define(repr=False)
class AdviceRequest(Model):
    """A position. `boxes` and `extra_bonus` are for sheets, and the next three for Poker Dice.

    Attributes:
        dice (list[int]): A face for each die.
        rolls_left (int): After these dice, saved ones included.
        boxes (AdviceRequestBoxesType0 | None | Unset):
        extra_bonus (int | None | Unset):
        rolls_used (int | None | Unset):
        to_beat (list[int] | None | Unset):
        players_after (int | None | Unset):
        options (AdviceRequestOptionsType0 | None | Unset):
    """

    dice: list[int]
    rolls_left: int
    boxes: AdviceRequestBoxesType0 | None | Unset = UNSET
    extra_bonus: int | None | Unset = UNSET
    rolls_used: int | None | Unset = UNSET
    to_beat: list[int] | None | Unset = UNSET
    players_after: int | None | Unset = UNSET
    options: AdviceRequestOptionsType0 | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.advice_request_boxes_type_0 import AdviceRequestBoxesType0
        from ..models.advice_request_options_type_0 import AdviceRequestOptionsType0

        fields: dict[str, Any] = {}
        dice = self.dice

        fields["dice"] = dice
        fields["rolls_left"] = self.rolls_left
        boxes: dict[str, Any] | None | Unset
        if isinstance(self.boxes, Unset):
            boxes = UNSET
        elif isinstance(self.boxes, AdviceRequestBoxesType0):
            boxes = self.boxes.to_dict()
        else:
            boxes = self.boxes
        fields["boxes"] = boxes
        extra_bonus: int | None | Unset
        if isinstance(self.extra_bonus, Unset):
            extra_bonus = UNSET
        else:
            extra_bonus = self.extra_bonus
        fields["extra_bonus"] = extra_bonus
        rolls_used: int | None | Unset
        if isinstance(self.rolls_used, Unset):
            rolls_used = UNSET
        else:
            rolls_used = self.rolls_used
        fields["rolls_used"] = rolls_used
        to_beat: list[int] | None | Unset
        if isinstance(self.to_beat, Unset):
            to_beat = UNSET
        elif isinstance(self.to_beat, list):
            to_beat = self.to_beat

        else:
            to_beat = self.to_beat
        fields["to_beat"] = to_beat
        players_after: int | None | Unset
        if isinstance(self.players_after, Unset):
            players_after = UNSET
        else:
            players_after = self.players_after
        fields["players_after"] = players_after
        options: dict[str, Any] | None | Unset
        if isinstance(self.options, Unset):
            options = UNSET
        elif isinstance(self.options, AdviceRequestOptionsType0):
            options = self.options.to_dict()
        else:
            options = self.options
        fields["options"] = options
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.advice_request_boxes_type_0 import AdviceRequestBoxesType0
        from ..models.advice_request_options_type_0 import AdviceRequestOptionsType0

        dice = cast(list[int], src_dict["dice"])

        rolls_left = src_dict["rolls_left"]

        def _parse_boxes(data: object) -> AdviceRequestBoxesType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                boxes_type_0 = AdviceRequestBoxesType0.from_dict(data)

                return boxes_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(AdviceRequestBoxesType0 | None | Unset, data)

        boxes = _parse_boxes(src_dict.get("boxes", UNSET))

        def _parse_extra_bonus(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        extra_bonus = _parse_extra_bonus(src_dict.get("extra_bonus", UNSET))

        def _parse_rolls_used(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rolls_used = _parse_rolls_used(src_dict.get("rolls_used", UNSET))

        def _parse_to_beat(data: object) -> list[int] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                to_beat_type_0 = cast(list[int], data)

                return to_beat_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None | Unset, data)

        to_beat = _parse_to_beat(src_dict.get("to_beat", UNSET))

        def _parse_players_after(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        players_after = _parse_players_after(src_dict.get("players_after", UNSET))

        def _parse_options(data: object) -> AdviceRequestOptionsType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                options_type_0 = AdviceRequestOptionsType0.from_dict(data)

                return options_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(AdviceRequestOptionsType0 | None | Unset, data)

        options = _parse_options(src_dict.get("options", UNSET))

        return cls(
            dice=dice,
            rolls_left=rolls_left,
            boxes=boxes,
            extra_bonus=extra_bonus,
            rolls_used=rolls_used,
            to_beat=to_beat,
            players_after=players_after,
            options=options,
        )
