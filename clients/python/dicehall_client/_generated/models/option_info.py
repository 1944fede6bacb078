from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="OptionInfo")


@_attrs_define(repr=False)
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
        id = self.id

        description = self.description

        values = []
        for values_item_data in self.values:
            values_item: bool | str
            values_item = values_item_data
            values.append(values_item)

        default: bool | str
        default = self.default

        label = self.label

        value_labels = self.value_labels

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "id": id,
                "description": description,
                "values": values,
                "default": default,
                "label": label,
                "value_labels": value_labels,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        description = d.pop("description")

        values = []
        _values = d.pop("values")
        for values_item_data in _values:

            def _parse_values_item(data: object) -> bool | str:
                return cast(bool | str, data)

            values_item = _parse_values_item(values_item_data)

            values.append(values_item)

        def _parse_default(data: object) -> bool | str:
            return cast(bool | str, data)

        default = _parse_default(d.pop("default"))

        label = d.pop("label")

        value_labels = cast(list[str], d.pop("value_labels"))

        option_info = cls(
            id=id,
            description=description,
            values=values,
            default=default,
            label=label,
            value_labels=value_labels,
        )

        return option_info
