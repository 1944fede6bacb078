from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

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

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        version = self.version

        options = self.options.to_dict()

        field_dict: dict[str, Any] = {}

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

        return variant_ref
