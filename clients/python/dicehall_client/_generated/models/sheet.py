from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.sheet_boxes import SheetBoxes


T = TypeVar("T", bound="Sheet")


@_attrs_define(repr=False)
class Sheet(Model):
    """One seat's score. `boxes` has the filled boxes only.

    Attributes:
        boxes (SheetBoxes):
        upper (int):
        upper_bonus (int):
        extra_bonus (int):
        total (int):
    """

    boxes: SheetBoxes
    upper: int
    upper_bonus: int
    extra_bonus: int
    total: int

    def to_dict(self) -> dict[str, Any]:
        boxes = self.boxes.to_dict()

        upper = self.upper

        upper_bonus = self.upper_bonus

        extra_bonus = self.extra_bonus

        total = self.total

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "boxes": boxes,
                "upper": upper,
                "upper_bonus": upper_bonus,
                "extra_bonus": extra_bonus,
                "total": total,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.sheet_boxes import SheetBoxes  # noqa: PLC0415

        d = dict(src_dict)
        boxes = SheetBoxes.from_dict(d.pop("boxes"))

        upper = d.pop("upper")

        upper_bonus = d.pop("upper_bonus")

        extra_bonus = d.pop("extra_bonus")

        total = d.pop("total")

        sheet = cls(
            boxes=boxes,
            upper=upper,
            upper_bonus=upper_bonus,
            extra_bonus=extra_bonus,
            total=total,
        )

        return sheet
