from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class NewToken(Model):
    """Another token for the same player. It is shown only now, so keep it.

    Attributes:
        token_id (str):
        token (str):
        label (None | str):
        created_at (datetime.datetime):
    """

    token_id: str
    token: str
    label: None | str
    created_at: datetime.datetime

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["token_id"] = self.token_id
        fields["token"] = self.token
        label: None | str
        label = self.label
        fields["label"] = label
        created_at = self.created_at.isoformat()
        fields["created_at"] = created_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        token_id = src_dict["token_id"]
        token = src_dict["token"]

        def _parse_label(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        label = _parse_label(src_dict["label"])

        created_at = datetime.datetime.fromisoformat(src_dict["created_at"])

        return cls(
            token_id=token_id,
            token=token,
            label=label,
            created_at=created_at,
        )
