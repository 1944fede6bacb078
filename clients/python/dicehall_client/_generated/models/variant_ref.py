from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.variant_ref_options import VariantRefOptions


T = TypeVar("T", bound="VariantRef")


@_attrs_define(repr=False)
class VariantRef(Model):
    """The rules of a room, fixed when it is made.

    Attributes:
        id (str):
        version (int):
        options (VariantRefOptions):
    """

    id: str
    version: int
    options: VariantRefOptions
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        version = self.version

        options = self.options.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "version": version,
                "options": options,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.variant_ref_options import VariantRefOptions  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        version = d.pop("version")

        options = VariantRefOptions.from_dict(d.pop("options"))

        variant_ref = cls(
            id=id,
            version=version,
            options=options,
        )

        variant_ref.additional_properties = d
        return variant_ref

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
