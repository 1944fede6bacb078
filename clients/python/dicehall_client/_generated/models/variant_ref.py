from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.variant_ref_options import VariantRefOptions


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["version"] = self.version
        options = self.options.to_dict()
        fields["options"] = options
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.variant_ref_options import VariantRefOptions

        id = src_dict["id"]
        version = src_dict["version"]
        options = VariantRefOptions.from_dict(src_dict["options"])

        return cls(
            id=id,
            version=version,
            options=options,
        )
