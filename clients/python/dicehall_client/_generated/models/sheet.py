from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.sheet_boxes import SheetBoxes


@attrs.define(repr=False)
class Sheet(Model):
    """One seat's score. `boxes` has the filled boxes only. `saved_rolls` are those that its last turn left over, where the
    rules save them.

    Attributes:
        boxes (SheetBoxes):
        upper (int):
        upper_bonus (int):
        extra_bonus (int):
        total (int):
        saved_rolls (int):
    """

    boxes: SheetBoxes
    upper: int
    upper_bonus: int
    extra_bonus: int
    total: int
    saved_rolls: int

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        boxes = self.boxes.to_dict()
        fields["boxes"] = boxes
        fields["upper"] = self.upper
        fields["upper_bonus"] = self.upper_bonus
        fields["extra_bonus"] = self.extra_bonus
        fields["total"] = self.total
        fields["saved_rolls"] = self.saved_rolls
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.sheet_boxes import SheetBoxes

        boxes = SheetBoxes.from_dict(src_dict["boxes"])

        upper = src_dict["upper"]
        upper_bonus = src_dict["upper_bonus"]
        extra_bonus = src_dict["extra_bonus"]
        total = src_dict["total"]
        saved_rolls = src_dict["saved_rolls"]
        return cls(
            boxes=boxes,
            upper=upper,
            upper_bonus=upper_bonus,
            extra_bonus=extra_bonus,
            total=total,
            saved_rolls=saved_rolls,
        )
