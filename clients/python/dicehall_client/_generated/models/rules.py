from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.rules_order_type_0 import RulesOrderType0, check_rules_order_type_0
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.box_rules import BoxRules
    from ..models.joker import Joker
    from ..models.upper_bonus import UpperBonus


@attrs.define(repr=False)
class Rules(Model):
    """A game on a score sheet. It holds no text that was written from it.

    Attributes:
        name (str): Tidied as a player's name is.
        boxes (list[BoxRules]): From the top down.
        summary (None | str | Unset):
        dice (int | None | Unset):
        rolls (int | None | Unset):
        saved_rolls (bool | None | Unset):
        order (None | RulesOrderType0 | Unset):
        upper_bonus (None | Unset | UpperBonus):
        joker (Joker | None | Unset):
    """

    name: str
    boxes: list[BoxRules]
    summary: None | str | Unset = UNSET
    dice: int | None | Unset = UNSET
    rolls: int | None | Unset = UNSET
    saved_rolls: bool | None | Unset = UNSET
    order: None | RulesOrderType0 | Unset = UNSET
    upper_bonus: None | Unset | UpperBonus = UNSET
    joker: Joker | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.joker import Joker
        from ..models.upper_bonus import UpperBonus

        fields: dict[str, Any] = {}
        fields["name"] = self.name
        boxes = []
        for boxes_item_data in self.boxes:
            boxes_item = boxes_item_data.to_dict()
            boxes.append(boxes_item)

        fields["boxes"] = boxes
        summary: None | str | Unset
        if isinstance(self.summary, Unset):
            summary = UNSET
        else:
            summary = self.summary
        fields["summary"] = summary
        dice: int | None | Unset
        if isinstance(self.dice, Unset):
            dice = UNSET
        else:
            dice = self.dice
        fields["dice"] = dice
        rolls: int | None | Unset
        if isinstance(self.rolls, Unset):
            rolls = UNSET
        else:
            rolls = self.rolls
        fields["rolls"] = rolls
        saved_rolls: bool | None | Unset
        if isinstance(self.saved_rolls, Unset):
            saved_rolls = UNSET
        else:
            saved_rolls = self.saved_rolls
        fields["saved_rolls"] = saved_rolls
        order: None | str | Unset
        if isinstance(self.order, Unset):
            order = UNSET
        elif isinstance(self.order, str):
            order = self.order
        else:
            order = self.order
        fields["order"] = order
        upper_bonus: dict[str, Any] | None | Unset
        if isinstance(self.upper_bonus, Unset):
            upper_bonus = UNSET
        elif isinstance(self.upper_bonus, UpperBonus):
            upper_bonus = self.upper_bonus.to_dict()
        else:
            upper_bonus = self.upper_bonus
        fields["upper_bonus"] = upper_bonus
        joker: dict[str, Any] | None | Unset
        if isinstance(self.joker, Unset):
            joker = UNSET
        elif isinstance(self.joker, Joker):
            joker = self.joker.to_dict()
        else:
            joker = self.joker
        fields["joker"] = joker
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.box_rules import BoxRules
        from ..models.joker import Joker
        from ..models.upper_bonus import UpperBonus

        name = src_dict["name"]
        boxes = []
        _boxes = src_dict["boxes"]
        for boxes_item_data in _boxes:
            boxes_item = BoxRules.from_dict(boxes_item_data)

            boxes.append(boxes_item)

        def _parse_summary(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        summary = _parse_summary(src_dict.get("summary", UNSET))

        def _parse_dice(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        dice = _parse_dice(src_dict.get("dice", UNSET))

        def _parse_rolls(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rolls = _parse_rolls(src_dict.get("rolls", UNSET))

        def _parse_saved_rolls(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        saved_rolls = _parse_saved_rolls(src_dict.get("saved_rolls", UNSET))

        def _parse_order(data: object) -> None | RulesOrderType0 | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                order_type_0 = check_rules_order_type_0(data)

                return order_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | RulesOrderType0 | Unset, data)

        order = _parse_order(src_dict.get("order", UNSET))

        def _parse_upper_bonus(data: object) -> None | Unset | UpperBonus:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                upper_bonus_type_0 = UpperBonus.from_dict(data)

                return upper_bonus_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Unset | UpperBonus, data)

        upper_bonus = _parse_upper_bonus(src_dict.get("upper_bonus", UNSET))

        def _parse_joker(data: object) -> Joker | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                joker_type_0 = Joker.from_dict(data)

                return joker_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Joker | None | Unset, data)

        joker = _parse_joker(src_dict.get("joker", UNSET))

        return cls(
            name=name,
            boxes=boxes,
            summary=summary,
            dice=dice,
            rolls=rolls,
            saved_rolls=saved_rolls,
            order=order,
            upper_bonus=upper_bonus,
            joker=joker,
        )
