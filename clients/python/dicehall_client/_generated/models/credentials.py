from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Credentials(Model):
    """A player. The `id` is public. The `token` is shown only now, so keep it.

    Attributes:
        id (str):
        token (str):
    """

    id: str
    token: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["token"] = self.token
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]
        token = src_dict["token"]
        return cls(
            id=id,
            token=token,
        )
