from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.box_info_section import BoxInfoSection, check_box_info_section

T = TypeVar("T", bound="BoxInfo")


@_attrs_define(repr=False)
class BoxInfo(Model):
    """
    Attributes:
        id (str):
        label (str):
        description (str):
        section (BoxInfoSection):
    """

    id: str
    label: str
    description: str
    section: BoxInfoSection

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        label = self.label

        description = self.description

        section: str = self.section

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "label": label,
                "description": description,
                "section": section,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        label = d.pop("label")

        description = d.pop("description")

        section = check_box_info_section(d.pop("section"))

        box_info = cls(
            id=id,
            label=label,
            description=description,
            section=section,
        )

        return box_info
