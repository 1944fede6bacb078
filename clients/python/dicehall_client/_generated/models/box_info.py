from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..models.box_info_section import BoxInfoSection, check_box_info_section
from ..types import UNSET


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["label"] = self.label
        fields["description"] = self.description
        section: str = self.section
        fields["section"] = section
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]
        label = src_dict["label"]
        description = src_dict["description"]
        section = check_box_info_section(src_dict["section"])

        return cls(
            id=id,
            label=label,
            description=description,
            section=section,
        )
