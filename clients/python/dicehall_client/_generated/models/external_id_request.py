from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class ExternalIdRequest(Model):
    """

    Attributes:
        external_id (str): The app's own id for this user.
    """

    external_id: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["external_id"] = self.external_id
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        external_id = src_dict["external_id"]
        return cls(
            external_id=external_id,
        )
