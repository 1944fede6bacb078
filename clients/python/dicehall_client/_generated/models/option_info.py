from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class OptionInfo(Model):
    """A choice that a room can make. `value_labels` are in the order of `values`.

    Attributes:
        id (str):
        description (str):
        values (list[bool | str]):
        default (bool | str):
        label (str):
        value_labels (list[str]):
    """

    id: str
    description: str
    values: list[bool | str]
    default: bool | str
    label: str
    value_labels: list[str]

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["description"] = self.description
        values = []
        for values_item_data in self.values:
            values_item: bool | str
            values_item = values_item_data
            values.append(values_item)

        fields["values"] = values
        default: bool | str
        default = self.default
        fields["default"] = default
        fields["label"] = self.label
        value_labels = self.value_labels

        fields["value_labels"] = value_labels
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]
        description = src_dict["description"]
        values = []
        _values = src_dict["values"]
        for values_item_data in _values:

            def _parse_values_item(data: object) -> bool | str:
                return cast(bool | str, data)

            values_item = _parse_values_item(values_item_data)

            values.append(values_item)

        def _parse_default(data: object) -> bool | str:
            return cast(bool | str, data)

        default = _parse_default(src_dict["default"])

        label = src_dict["label"]
        value_labels = cast(list[str], src_dict["value_labels"])

        return cls(
            id=id,
            description=description,
            values=values,
            default=default,
            label=label,
            value_labels=value_labels,
        )
