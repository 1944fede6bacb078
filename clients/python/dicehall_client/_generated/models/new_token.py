from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="NewToken")


@_attrs_define(repr=False)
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
        token_id = self.token_id

        token = self.token

        label: None | str
        label = self.label

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "token_id": token_id,
                "token": token,
                "label": label,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        token_id = d.pop("token_id")

        token = d.pop("token")

        def _parse_label(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        label = _parse_label(d.pop("label"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        new_token = cls(
            token_id=token_id,
            token=token,
            label=label,
            created_at=created_at,
        )

        return new_token
